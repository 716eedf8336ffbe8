import { BoneFlag } from '../../../formats/pmx/model.ts';
import { multiplyInto, powerInto } from '../../math/quaternions.ts';
import { LOCAL_STRIDE, type Pose } from './pose.ts';
import type { Rig } from './rig.ts';

/** One actor's working buffers. */
export interface Skeleton {
  readonly rig: Rig;
  /** Each bone's keyed and morphed values, `LOCAL_STRIDE` a bone. */
  readonly keyed: Float64Array;
  /** `keyed` after append and IK. */
  readonly locals: Float64Array;
  /**
   * World transforms: the bones', then the placement's, then one for each outside parent. The pose is a view of the
   * bones' part.
   */
  readonly positions: Float64Array;
  readonly rotations: Float64Array;
  /** The rig's parents, except that roots point to the placement, and bones with an outside parent point to that. */
  readonly parents: Int32Array;
  readonly offsets: Float64Array;
  /** For each IK bone: 0 switches its chains off. */
  readonly ikEnabled: Uint8Array;
  /** For each bone: nonzero while physics sets its local values, so that append and IK leave it alone. */
  readonly simulated: Uint8Array;
  readonly pose: Pose;
}

export function createSkeleton(rig: Rig, morphCount: number, outsideParents: number): Skeleton {
  const count = rig.parents.length;
  const positions = new Float64Array((count + 1 + outsideParents) * 3);
  const rotations = new Float64Array((count + 1 + outsideParents) * 4);
  for (let at = 3; at < rotations.length; at += 4) rotations[at] = 1;
  return {
    rig,
    keyed: new Float64Array(count * LOCAL_STRIDE),
    locals: new Float64Array(count * LOCAL_STRIDE),
    positions,
    rotations,
    parents: rig.parents.map((parent) => (parent < 0 ? count : parent)),
    offsets: rig.offsets.slice(),
    ikEnabled: new Uint8Array(count).fill(1),
    simulated: new Uint8Array(count),
    pose: {
      positions: positions.subarray(0, count * 3),
      rotations: rotations.subarray(0, count * 4),
      morphWeights: new Float32Array(morphCount),
      visible: true,
      scale: 1,
      opacity: 1,
      castsShadow: true,
    },
  };
}

const appended = new Float64Array(4);

/** Applies a bone's append (付与). It reads the source's final values: key, morph, its own append and IK. */
export function applyAppend({ rig, keyed, locals, simulated }: Skeleton, bone: number): void {
  if (simulated[bone]) return;
  const at = bone * LOCAL_STRIDE;
  const source = rig.appendSources[bone] * LOCAL_STRIDE;
  const ratio = rig.appendRatios[bone];
  if (rig.flags[bone] & BoneFlag.appendTranslation) {
    for (let i = 0; i < 3; i++) locals[at + i] = keyed[at + i] + ratio * locals[source + i];
  }
  if (rig.flags[bone] & BoneFlag.appendRotation) {
    powerInto(appended, locals, source + 3, ratio);
    multiplyInto(locals, at + 3, keyed, at + 3, appended, 0);
  }
}

export function updatePosition({ locals, positions, rotations, parents, offsets }: Skeleton, bone: number): void {
  const at = bone * LOCAL_STRIDE;
  const parent = parents[bone];
  const x = offsets[bone * 3] + locals[at];
  const y = offsets[bone * 3 + 1] + locals[at + 1];
  const z = offsets[bone * 3 + 2] + locals[at + 2];
  const qx = rotations[parent * 4];
  const qy = rotations[parent * 4 + 1];
  const qz = rotations[parent * 4 + 2];
  const qw = rotations[parent * 4 + 3];
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  positions[bone * 3] = positions[parent * 3] + x + qw * tx + qy * tz - qz * ty;
  positions[bone * 3 + 1] = positions[parent * 3 + 1] + y + qw * ty + qz * tx - qx * tz;
  positions[bone * 3 + 2] = positions[parent * 3 + 2] + z + qw * tz + qx * ty - qy * tx;
}

export function updateRotation({ locals, rotations, parents }: Skeleton, bone: number): void {
  multiplyInto(rotations, bone * 4, rotations, parents[bone] * 4, locals, bone * LOCAL_STRIDE + 3);
}

export function updateWorld(skeleton: Skeleton, bone: number): void {
  updatePosition(skeleton, bone);
  updateRotation(skeleton, bone);
}
