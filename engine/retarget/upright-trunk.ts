import { mat4d } from 'wgpu-matrix';
import type { Capture } from '../../formats/capture/capture.ts';
import type { Quat, Vec3 } from '../../formats/vectors.ts';
import { cross, rotate } from '../animation/transform.ts';
import { DEGREE } from '../math/numbers.ts';
import { lengthOf, minus, scaled } from '../math/vectors.ts';
import { inverse, multiply } from '../posing/rotations.ts';
import { unit } from '../sample/geometry.ts';
import type { Worlds } from './play-nodes.ts';
import { transformOfMatrix, withAncestors } from './play-nodes.ts';
import type { Role } from './roles.ts';
import { type Mapping, TRUNK } from './roles.ts';
import type { Stance } from './stance.ts';
import { snapped, turnOfAxes } from './turns.ts';

/** A joint whose usual direction is this near to one of its own axes was built along that axis. */
const ALONG_AXIS = Math.cos(25 * DEGREE);

/** The median of some directions. */
function usualOf(directions: readonly Vec3[]): Vec3 {
  const middle = (axis: number): number =>
    directions.map((each) => each[axis]).sort((a, b) => a - b)[directions.length >> 1];
  return unit([middle(0), middle(1), middle(2)]);
}

/** The rotation that a joint has when it faces straight ahead, by where the body's left and up usually are in its own axes. */
function uprightRotation(role: Role, glances: readonly Stance[]): Quat | undefined {
  const inJoint = (directionOf: (stance: Stance) => Vec3): Vec3 =>
    snapped(
      usualOf(glances.map((stance) => rotate(inverse(stance.of(role).rotation), directionOf(stance)))),
      ALONG_AXIS,
    );
  const left = inJoint((stance) => stance.left);
  const up = inJoint((stance) => unit(minus(stance.middle('UpperArm'), stance.middle('UpperLeg'))));
  return lengthOf(cross(left, up)) > 0.5 ? inverse(turnOfAxes(left, up)) : undefined;
}

/**
 * Straightens the hips, back, neck and head of a frame that stands in for a rest pose. Whatever they did in that frame would
 * otherwise be taken off every other. `pose` and `glances`, a sample of the whole motion, are in MMD's space.
 */
export function withUprightTrunk(capture: Capture, mapping: Mapping, pose: Worlds, glances: readonly Stance[]): Worlds {
  const worlds = new Map(pose);
  const chains = new Map(Array.from(pose.keys(), (node) => [node, new Set(withAncestors(capture, [node]))]));
  for (const role of TRUNK) {
    const joint = mapping[role] ?? -1;
    const [world, upright] = [worlds.get(joint), worlds.has(joint) && uprightRotation(role, glances)];
    if (!world || !upright) continue;
    const { position, rotation } = transformOfMatrix(world);
    const turn = mat4d.fromQuat([...multiply(upright, inverse(rotation))]);
    const fix = mat4d.translate(mat4d.multiply(mat4d.translation([...position]), turn), [...scaled(position, -1)]);
    for (const [node, matrix] of worlds) {
      // The legs stay as they stand.
      if (role === 'hips' ? node === joint : chains.get(node)?.has(joint))
        worlds.set(node, mat4d.multiply(fix, matrix));
    }
  }
  return worlds;
}
