import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { inverse, multiply } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { minus, vec3At } from '../../math/vectors.ts';
import type { PlayedActor } from '../edit/played.ts';

/** What a bone's key holds: a translation and a rotation in its parent's axes. */
export interface BoneValue {
  readonly bone: number;
  readonly translation: Vec3;
  readonly rotation: Quat;
}

export interface MorphValue {
  readonly morph: number;
  readonly weight: number;
}

/** What plays at the frame, before morphs, append and IK. */
export function readBones(
  played: PlayedActor,
  frame: number,
  bones: Iterable<number> = played.model.bones.keys(),
): BoneValue[] {
  return Array.from(bones, (bone) => {
    const { values } = played.sample({ kind: 'bone', index: bone }, frame);
    return { bone, translation: vec3At(values, 0), rotation: quatAt(values, 3) };
  });
}

export function readMorphs(
  played: PlayedActor,
  frame: number,
  morphs: Iterable<number> = played.model.morphs.keys(),
): MorphValue[] {
  return Array.from(morphs, (morph) => ({
    morph,
    weight: played.sample({ kind: 'morph', index: morph }, frame).values[0],
  }));
}

export function isIkOn(played: PlayedActor, frame: number, bone: number): boolean {
  return played.sample({ kind: 'ik', index: bone }, frame).flags?.[0] !== 0;
}

/** Copies a pose by bone name, so that it can be pasted onto any model. */
export function copyPose(played: PlayedActor, frame: number, bones?: Iterable<number>): VpdPose {
  const { model } = played;
  const named = readBones(played, frame, bones).map(({ bone, ...value }) => ({
    name: model.bones[bone].name,
    ...value,
  }));
  return { modelName: model.name, bones: named, morphs: [] };
}

/** The offset from one bone value to another, in the form that `correctPose` takes. */
export function offsetBetween(from: BoneValue, to: BoneValue): BoneValue {
  const translation = minus(to.translation, from.translation);
  return { bone: to.bone, translation, rotation: multiply(to.rotation, inverse(from.rotation)) };
}
