import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { aboutAxis, inverse, multiply, NO_ROTATION } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { add, cross, dot, lengthOf, minus, unit, vec3At } from '../../math/vectors.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { hingeOf, type Limb } from '../limbs/limbs.ts';
import { WRIST } from './probes.ts';

/**
 * An arm is corrected by six angles: the upper arm's rotation (x, y, z), the elbow's bend, and the shoulder's swing
 * (y, z). The axes are the chest's, so the angles change slowly even in a spin. The hand keeps its orientation.
 */
export const ARM_ANGLES = 6;
export const BEND = 3;

/** An arm on one frame, before it is corrected. */
export interface ArmPose {
  readonly chest: Quat;
  /** The shoulder bone, or the arm's own joint on a model without one. */
  readonly collar: Vec3;
  readonly shoulder: Vec3;
  readonly hinge: Vec3;
  /** The elbow's angle in radians, 0 when straight. */
  readonly bend: number;
  readonly probes: readonly Vec3[];
  /** True while the model's own IK poses the arm, so that keys on its joints would do nothing. */
  readonly isDriven: boolean;
  /** The world rotations of the shoulder, arm, elbow and wrist bones. */
  readonly joints: readonly Quat[];
}

export const jointsOf = ({ collar, root, middle, end }: Limb): number[] => [collar, root, middle, end];

export function armPoseOf(skeleton: Skeleton, limb: Limb, chest: Quat, probes: readonly Vec3[]): ArmPose {
  const { positions, rotations } = skeleton;
  const joints = jointsOf(limb).map((bone) => (bone < 0 ? NO_ROTATION : quatAt(rotations, bone * 4)));
  const shoulder = vec3At(positions, limb.root * 3);
  const [upper, fore] = [unit(minus(probes[0], shoulder)), unit(minus(probes[WRIST], probes[0]))];
  const hinge = hingeOf(limb, upper, fore, quatAt(rotations, skeleton.parents[limb.middle] * 4));
  return {
    ...{ chest, shoulder, hinge, probes, joints },
    collar: limb.collar < 0 ? shoulder : vec3At(positions, limb.collar * 3),
    bend: Math.atan2(dot(cross(upper, fore), hinge), dot(upper, fore)),
    isDriven: skeleton.ikEnabled[limb.goal] === 1,
  };
}

/** The world rotations that the angles at `at` add to the shoulder, the upper arm and the forearm. */
function rotationsOf({ chest, hinge }: ArmPose, angles: Float64Array, at: number): Quat[] {
  const about = (vector: Vec3): Quat => aboutAxis(rotate(chest, vector), lengthOf(vector));
  const upper = about(vec3At(angles, at));
  return [about([0, angles[at + 4], angles[at + 5]]), upper, multiply(upper, aboutAxis(hinge, angles[at + BEND]))];
}

export interface MovedArm {
  readonly probes: readonly Vec3[];
  /** How fast the probe moves along a direction as each of the six angles grows. */
  slopes(probe: number, direction: Vec3): number[];
}

export function movedArm(arm: ArmPose, angles: Float64Array, at: number): MovedArm {
  const [ofCollar, ofUpper, ofFore] = rotationsOf(arm, angles, at);
  const clavicle = rotate(ofCollar, minus(arm.shoulder, arm.collar));
  const shoulder = add(arm.collar, clavicle);
  const elbow = add(shoulder, rotate(ofUpper, minus(arm.probes[0], arm.shoulder)));
  const onForearm = (point: Vec3): Vec3 => add(elbow, rotate(ofFore, minus(point, arm.probes[0])));
  const shift = minus(onForearm(arm.probes[WRIST]), arm.probes[WRIST]);
  const probes = arm.probes.map((point, probe) => (probe < WRIST ? onForearm(point) : add(point, shift)));
  const slopes = (probe: number, direction: Vec3): number[] => {
    const point = probes[Math.min(probe, WRIST)];
    const torque = (lever: Vec3): Vec3 => rotate(inverse(arm.chest), cross(lever, direction));
    const bending = dot(rotate(ofUpper, arm.hinge), cross(minus(point, elbow), direction));
    return [...torque(minus(point, shoulder)), bending, ...torque(clavicle).slice(1)];
  };
  return { probes, slopes };
}

/** For each of `jointsOf`, the rotation to multiply its key by, on the right. */
export function keyOffsets(arm: ArmPose, limb: Limb, angles: Float64Array, at: number): Quat[] {
  const [ofCollar, ...below] = rotationsOf(arm, angles, at);
  const added = [NO_ROTATION, limb.collar < 0 ? NO_ROTATION : ofCollar, ...below, NO_ROTATION];
  return arm.joints.map((own, joint) =>
    multiply(multiply(inverse(own), multiply(inverse(added[joint]), added[joint + 1])), own),
  );
}
