import { BoneFlag, type Model } from '../../../formats/pmx/model.ts';

const NEEDED = BoneFlag.movable | BoneFlag.visible;

/**
 * For each bone, whether MMD keeps a key's translation. It drops the translation of bones that are not movable, are
 * hidden, have a fixed axis, or are part of an IK chain.
 */
export function movableInMmd({ bones }: Model): boolean[] {
  const inChains = new Set(bones.flatMap(({ ik }) => (ik ? [ik.effector, ...ik.links.map(({ bone }) => bone)] : [])));
  return bones.map(({ flags, fixedAxis }, bone) => (flags & NEEDED) === NEEDED && !fixedAxis && !inChains.has(bone));
}
