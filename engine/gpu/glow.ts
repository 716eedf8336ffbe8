import { memoize } from '../../formats/base/memoize.ts';
import type { Model } from '../../formats/pmx/model.ts';
import { MaterialColumn as Column } from '../playback/skeleton/material-morphs.ts';
import type { DrawnActor } from './scene.ts';

export const dimmersOf = memoize(({ morphs }: Model) =>
  ['LightUp', 'LightOff'].map((wanted) => morphs.findIndex(({ name }) => name === wanted)),
);

/** AutoLuminous's convention: a black specular colour marks a material that glows, and a power of 110 gives 1. */
export function markedGlow(specularLength: number, specularPower: number): number {
  return specularLength < 0.01 ? Math.max(0, (specularPower - 100) / 10) : 0;
}

/** How strongly a material glows, where `row` is its place in the morphed `values`. Two morphs are dimmers. */
export function glowStrength(
  { asset, pose, glowing }: DrawnActor,
  index: number,
  values: Float32Array,
  row: number,
): number {
  const at = row + Column.specular;
  const marked = markedGlow(Math.hypot(values[at], values[at + 1], values[at + 2]), values[row + Column.specularPower]);
  const strength = Math.max(marked, glowing?.includes(index) ? 1 : 0);
  if (strength === 0) return 0;
  const [up, off] = dimmersOf(asset.model);
  return Math.max(0, strength * (1 + 2 * (pose.morphWeights[up] ?? 0)) * (1 - (pose.morphWeights[off] ?? 0)));
}
