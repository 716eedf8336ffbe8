import type { Model } from '../../../../formats/pmx/model.ts';
import type { BodyProxy } from './body-proxy.ts';

const known = new WeakMap<Model, Model>();

/** The model without the IK chains that cannot move the body proxy. Hair chains take most of the posing time. */
export function pruneSkeleton(model: Model, { parts }: BodyProxy): Model {
  const remembered = known.get(model);
  if (remembered) return remembered;
  const rotatedBy = model.bones.map((): number[] => []);
  model.bones.forEach(({ ik }, goal) => {
    for (const { bone } of ik?.links ?? []) rotatedBy[bone]?.push(goal);
  });
  const needed = new Set(parts.map(({ bone }) => bone));
  for (const index of needed) {
    const { parent, append, ik } = model.bones[index];
    for (const other of [parent, append?.source ?? -1, ik?.effector ?? -1, ...rotatedBy[index]]) {
      if (model.bones[other]) needed.add(other);
    }
  }
  const pruned = {
    ...model,
    bones: model.bones.map((bone, index) => (needed.has(index) ? bone : { ...bone, ik: undefined })),
  };
  known.set(model, pruned);
  return pruned;
}
