import type { Model } from '../../../formats/pmx/model.ts';
import { influencesOn } from './influences.ts';

/** The model without the IK chains that cannot move these bones. Hair chains take most of the posing time. */
export function pruneChains(model: Model, bones: Iterable<number>): Model {
  const needed = influencesOn(model, bones).bones;
  return {
    ...model,
    bones: model.bones.map((bone, index) => (needed.has(index) ? bone : { ...bone, ik: undefined })),
    ikChains: model.ikChains?.filter(({ bone }) => needed.has(bone)),
  };
}
