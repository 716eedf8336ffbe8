import { shorterArc } from '../../math/numbers.ts';
import { multiplyInto, slerpInto } from '../../math/quaternions.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import { poseAllBones } from '../skeleton/pose-bones.ts';
import type { RigStep } from '../skeleton/rig.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { setYaw, UP } from './ground.ts';
import { placeLine, putBone, type Root, yawOf } from './root.ts';

/** Computes the world pose from the keyed values, without applying morphs. A pruned `rig` poses only its bones. */
export function solveKeyed(values: Skeleton, rig = values.rig): void {
  values.locals.set(values.keyed);
  poseAllBones(values, rig);
}

function keyLinks(values: Skeleton, steps: readonly RigStep[], wanted: Uint8Array): void {
  for (const { chain } of steps) {
    if (!chain || !values.ikEnabled[chain.goal] || wanted[chain.goal]) continue;
    for (const { bone } of chain.links) {
      for (let at = bone * LOCAL_STRIDE + 3; at < (bone + 1) * LOCAL_STRIDE; at++) values.keyed[at] = values.locals[at];
    }
  }
}

/** Switches off each IK chain that is off in `wanted`, after baking its solved rotations into the keyed values. */
export function bakeIk(values: Skeleton, wanted: Uint8Array): void {
  const { ikEnabled, rig } = values;
  let differs = false;
  for (let bone = 0; bone < ikEnabled.length; bone++) differs ||= ikEnabled[bone] > wanted[bone];
  if (!differs) return;
  solveKeyed(values);
  keyLinks(values, rig.beforePhysics, wanted);
  keyLinks(values, rig.afterPhysics, wanted);
  for (let bone = 0; bone < ikEnabled.length; bone++) ikEnabled[bone] &= wanted[bone];
}

function differ(a: Float64Array, b: Float64Array, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (a[at] !== b[at]) return true;
  return false;
}

const [position, rotation, yaw] = [0, 1, 2].map(() => new Float64Array(4));

/**
 * Blends the root bones in model space, since one clip may travel on 全ての親 and another on センター. All rotate in the same
 * direction as the hips, or the body would twist when the clips face nearly opposite ways.
 */
function blendLine(root: Root, into: Skeleton, other: Skeleton, weight: number): void {
  placeLine(root, into);
  placeLine(root, other);
  const yawChange = yawOf(other, root.hips, UP) - yawOf(into, root.hips, UP);
  setYaw(yaw, shorterArc(yawChange), UP);
  for (const bone of root.line) {
    const at = bone * LOCAL_STRIDE;
    const travels = root.chain.includes(bone) || root.goals.includes(bone);
    const moves = differ(into.keyed, other.keyed, at, at + 3);
    const rotates = differ(into.keyed, other.keyed, at + 3, at + LOCAL_STRIDE);
    for (let i = 0; i < 3; i++) {
      position[i] = into.positions[bone * 3 + i] * (1 - weight) + other.positions[bone * 3 + i] * weight;
      into.keyed[at + i] += (other.keyed[at + i] - into.keyed[at + i]) * weight;
    }
    multiplyInto(rotation, 0, yaw, 0, into.rotations, bone * 4);
    let [direct, viaYaw] = [0, 0];
    for (let i = 0; i < 4; i++) {
      direct += into.rotations[bone * 4 + i] * other.rotations[bone * 4 + i];
      viaYaw += rotation[i] * other.rotations[bone * 4 + i];
    }
    const side = Math.abs(viaYaw) > Math.abs(direct) ? viaYaw : direct;
    slerpInto(rotation, 0, into.rotations, bone * 4, other.rotations, bone * 4, weight, side < 0 ? -1 : 1);
    putBone(into, bone, moves && travels ? position : undefined, rotates ? rotation : undefined);
  }
  for (const bone of root.line) {
    for (let at = bone * LOCAL_STRIDE; at < (bone + 1) * LOCAL_STRIDE; at++) other.keyed[at] = into.keyed[at];
  }
}

/**
 * Blends `into` towards `other` by `weight` (0 to 1), overwriting `other`. An IK chain that is on in only one of the
 * two is baked and blended as plain rotations, so that the switch does not pop.
 */
export function blendInto(root: Root, into: Skeleton, other: Skeleton, weight: number): void {
  bakeIk(into, other.ikEnabled);
  bakeIk(other, into.ikEnabled);
  blendLine(root, into, other, weight);
  const { keyed, pose } = into;
  for (let at = 0; at < keyed.length; at += LOCAL_STRIDE) {
    for (let i = at; i < at + 3; i++) keyed[i] += (other.keyed[i] - keyed[i]) * weight;
    if (differ(keyed, other.keyed, at + 3, at + LOCAL_STRIDE))
      slerpInto(keyed, at + 3, keyed, at + 3, other.keyed, at + 3, weight);
  }
  const weights = pose.morphWeights;
  for (let i = 0; i < weights.length; i++) weights[i] += (other.pose.morphWeights[i] - weights[i]) * weight;
  if (weight >= 0.5) pose.visible = other.pose.visible;
}
