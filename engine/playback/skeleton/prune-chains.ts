import type { Model } from '../../../formats/pmx/model.ts';

/** The model without the IK chains that cannot move these bones. Hair chains take most of the posing time. */
export function pruneChains(model: Model, bones: Iterable<number>): Model {
  const rotatedBy = model.bones.map((): number[] => []);
  model.bones.forEach(({ ik }, goal) => {
    for (const { bone } of ik?.links ?? []) rotatedBy[bone]?.push(goal);
  });
  const needed = new Set(bones);
  for (const index of needed) {
    const { parent, append, ik } = model.bones[index];
    for (const other of [parent, append?.source ?? -1, ik?.effector ?? -1, ...rotatedBy[index]]) {
      if (model.bones[other]) needed.add(other);
    }
  }
  return {
    ...model,
    bones: model.bones.map((bone, index) => (needed.has(index) ? bone : { ...bone, ik: undefined })),
    ikChains: model.ikChains?.filter(({ bone }) => needed.has(bone)),
  };
}
