import type { Quat, Vec3 } from '../../formats/base/vectors.ts';
import { findExactName } from '../../formats/names/match-track-name.ts';
import type { Model, Named } from '../../formats/pmx/model.ts';
import { normalizeAt } from '../math/quaternions.ts';
import { quatAt } from '../math/transform.ts';
import { vec3At } from '../math/vectors.ts';
import { LOCAL_STRIDE } from '../playback/skeleton/pose.ts';
import type { Skeleton } from '../playback/skeleton/skeleton.ts';

/** The pose sampled from the clips, before morphs, append and IK. Bone values are local, as in a bone key. */
export interface SampledPose {
  bone(name: string): { readonly translation: Vec3; readonly rotation: Quat };
  setBone(name: string, values: { readonly translation?: Vec3; readonly rotation?: Quat }): void;
  morph(name: string): number;
  setMorph(name: string, weight: number): void;
  setIk(name: string, enabled: boolean): void;
}

function finder(items: readonly Named[], what: string): (name: string) => number {
  return (name) => {
    const index = findExactName(items, name);
    if (index === undefined) throw new RangeError(`The model has no ${what} called ${name}.`);
    return index;
  };
}

function checked(values: readonly number[], count: number): readonly number[] {
  if (values.length !== count || !values.every(Number.isFinite)) throw new RangeError(`Give ${count} finite numbers.`);
  return values;
}

export function sampledPose(model: Model, { keyed, pose, ikEnabled }: Skeleton): SampledPose {
  const [boneOf, morphOf] = [finder(model.bones, 'bone'), finder(model.morphs, 'morph')];
  return {
    bone(name) {
      const at = boneOf(name) * LOCAL_STRIDE;
      return { translation: vec3At(keyed, at), rotation: quatAt(keyed, at + 3) };
    },
    setBone(name, { translation, rotation }) {
      const at = boneOf(name) * LOCAL_STRIDE;
      if (translation) keyed.set(checked(translation, 3), at);
      if (rotation) keyed.set(checked(rotation, 4), at + 3);
      normalizeAt(keyed, at + 3);
    },
    morph: (name) => pose.morphWeights[morphOf(name)],
    setMorph: (name, weight) => pose.morphWeights.set(checked([weight], 1), morphOf(name)),
    setIk: (name, enabled) => ikEnabled.set([Number(enabled)], boneOf(name)),
  };
}
