import { memoize } from '../../../../formats/base/memoize.ts';
import type { Model } from '../../../../formats/pmx/model.ts';
import { bodyProxyOf } from './body-proxy.ts';

/** The model without the IK chains that cannot move the body proxy. Hair chains take most of the posing time. */
export const pruneSkeleton = memoize((model: Model): Model => {
  const rotatedBy = model.bones.map((): number[] => []);
  model.bones.forEach(({ ik }, goal) => {
    for (const { bone } of ik?.links ?? []) rotatedBy[bone]?.push(goal);
  });
  const needed = new Set(bodyProxyOf(model)?.parts.map(({ bone }) => bone));
  for (const index of needed) {
    const { parent, append, ik } = model.bones[index];
    for (const other of [parent, append?.source ?? -1, ik?.effector ?? -1, ...rotatedBy[index]]) {
      if (model.bones[other]) needed.add(other);
    }
  }
  return {
    ...model,
    bones: model.bones.map((bone, index) => (needed.has(index) ? bone : { ...bone, ik: undefined })),
  };
});
