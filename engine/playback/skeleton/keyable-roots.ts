import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { findBone } from './bind.ts';

/** Tracks bind by name, so none can reach a bone that has no name, or the name of an earlier bone. */
export function canBeKeyed(model: Pick<Model, 'bones'>, bone: number): boolean {
  const { name } = model.bones[bone];
  return name !== '' && findBone(model, name) === bone;
}

/**
 * The bones whose keys move the whole model: its roots, or the children of one that cannot be keyed. Those that are
 * `passed` over in that way stay at rest.
 */
export const keyableRoots = memoize((model: Model): { roots: number[]; passed: number[] } => {
  const children = new Map<number, number[]>();
  for (const [bone, { parent }] of model.bones.entries()) {
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)?.push(bone);
  }
  const tops = new Set(children.get(-1));
  for (const bone of tops) if (!canBeKeyed(model, bone)) for (const child of children.get(bone) ?? []) tops.add(child);
  return {
    roots: [...tops].filter((bone) => canBeKeyed(model, bone)),
    passed: [...tops].filter((bone) => !canBeKeyed(model, bone)),
  };
});
