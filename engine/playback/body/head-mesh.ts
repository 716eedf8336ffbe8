import type { Model } from '../../../formats/pmx/model.ts';
import { quantile } from '../../math/numbers.ts';

/** The height of the head's mesh above its bone, and its width, ignoring outliers such as a ribbon. */
export function headMesh({ vertices, bones }: Model, head: number): { rise: number; width: number } {
  const { count, positions, boneIndices, boneWeights } = vertices;
  const [x, y] = bones[head].position;
  const [heights, sideways]: number[][] = [[], []];
  for (let at = 0; at < count * 4; at++) {
    if (boneIndices[at] !== head || boneWeights[at] <= 0.5) continue;
    heights.push(positions[(at >> 2) * 3 + 1] - y);
    sideways.push(Math.abs(positions[(at >> 2) * 3] - x));
  }
  const rise = quantile(heights, 0.98);
  return { rise: rise > 0.08 * y ? rise : 0.18 * y, width: 2 * quantile(sideways, 0.85) };
}
