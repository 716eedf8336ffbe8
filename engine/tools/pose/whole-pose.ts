// A whole pose is held in a skeleton's keyed values, so that its IK can be solved and its root moved.
import type { Model } from '../../../formats/pmx/model.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { DEGREE } from '../../math/numbers.ts';
import { NO_ROTATION, normalized } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { distanceBetween, lengthOf, ORIGIN, vec3At } from '../../math/vectors.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { placeLine, putBone, rootOf } from '../../playback/mixing/root.ts';
import { createSolver, restSkeleton, skeletonFor } from '../../playback/sampling/motion.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { foldPose } from './fold-pose.ts';
import { poseOn } from './pose-edits.ts';
import type { BoneValue } from './pose-values.ts';

export function valueIn(values: Float64Array, bone: number): BoneValue {
  const at = bone * LOCAL_STRIDE;
  return { bone, translation: vec3At(values, at), rotation: quatAt(values, at + 3) };
}

export function setValue({ keyed }: Skeleton, { bone, translation, rotation }: BoneValue): void {
  keyed.set([...translation, ...normalized(rotation)], bone * LOCAL_STRIDE);
}

export function isAtRest({ translation, rotation }: BoneValue): boolean {
  return lengthOf(translation) < 1e-5 && lengthOf(vec3At(rotation, 0)) < 1e-5;
}

/** Every other bone is at rest, and all IK is on. */
export function skeletonWith(model: Model, bones: readonly BoneValue[]): Skeleton {
  const values = skeletonFor(model);
  restSkeleton(values);
  for (const value of bones) setValue(values, value);
  return values;
}

/** The bones above the centre, such as 全ての親, which say where the dancer stands. */
export function placingBones(model: Model): readonly number[] {
  const { chain, carriers } = rootOf(model);
  return chain.slice(0, Math.max(0, chain.indexOf(carriers[0])));
}

/** For each leg whose IK is off, moves its IK bones to the foot and switches them on, which keeps the leg as it is. */
export function switchLegsOn(model: Model, values: Skeleton): void {
  const solved = createSolver(model)(values);
  for (const { goal, ankle, toeGoal, toe } of bodyOf(model).legs) {
    if (goal < 0 || values.ikEnabled[goal]) continue;
    for (const [bone, end] of [
      [goal, ankle],
      [toeGoal, toe],
    ]) {
      if (bone < 0 || end < 0) continue;
      putBone(solved, bone, solved.positions.slice(end * 3), solved.rotations.slice(ankle * 4));
      setValue(values, valueIn(solved.keyed, bone));
      values.ikEnabled[bone] = 1;
    }
  }
}

/** A VPD does not store IK switches. A bent knee that takes the foot far from an untouched IK bone was posed with IK off. */
function switchOffUnusedIk(model: Model, values: Skeleton): void {
  const { legs } = bodyOf(model);
  const bent = legs.filter(({ hip, knee, ankle, goal }) => {
    if (Math.min(hip, knee, ankle, goal) < 0 || !isAtRest(valueIn(values.keyed, goal))) return false;
    return Math.abs(valueIn(values.keyed, knee).rotation[3]) < Math.cos(2.5 * DEGREE);
  });
  if (bent.length === 0) return;
  for (const { goal, toeGoal } of bent) values.ikEnabled[goal] = values.ikEnabled[toeGoal] = 0;
  const { positions } = createSolver(model)(values);
  for (const { hip, ankle, goal, toeGoal } of bent) {
    const leg = distanceBetween(model.bones[hip].position, model.bones[ankle].position);
    if (distanceBetween(vec3At(positions, ankle * 3), vec3At(positions, goal * 3)) < 0.15 * leg)
      values.ikEnabled[goal] = values.ikEnabled[toeGoal] = 1;
  }
}

/** The pose on this model, with all IK on. What it does to 全ての親 is done by the centre and the IK bones instead. */
export function wholePose(model: Model, pose: VpdPose, mirrored: boolean): Skeleton {
  const values = skeletonWith(model, poseOn(model, { pose: foldPose(model, pose), mirrored }).bones);
  switchOffUnusedIk(model, values);
  switchLegsOn(model, values);
  const [root, placing] = [rootOf(model), placingBones(model)];
  if (placing.every((bone) => isAtRest(valueIn(values.keyed, bone)))) return values;
  placeLine(root, values);
  const [positions, rotations] = [values.positions.slice(), values.rotations.slice()];
  for (const bone of placing) setValue(values, { bone, translation: ORIGIN, rotation: NO_ROTATION });
  placeLine(root, values);
  for (const bone of root.carriers) putBone(values, bone, positions.subarray(bone * 3), rotations.subarray(bone * 4));
  return values;
}
