import type { Model } from '../../../formats/pmx/model.ts';
import { BoneFlag } from '../../../formats/pmx/model.ts';

const NEEDED = BoneFlag.movable | BoneFlag.visible;

/** By bone: whether MMD keeps a key's translation. It drops that of bones that are not movable, hidden, fixed-axis, or part of an IK chain. */
export function movableInMmd({ bones }: Model): boolean[] {
  const inChains = new Set(bones.flatMap(({ ik }) => (ik ? [ik.effector, ...ik.links.map(({ bone }) => bone)] : [])));
  return bones.map(({ flags, fixedAxis }, bone) => (flags & NEEDED) === NEEDED && !fixedAxis && !inChains.has(bone));
}
