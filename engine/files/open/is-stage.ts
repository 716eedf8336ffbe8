import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Actor } from '../../document/project.ts';
import { isDancer } from './is-dancer.ts';
import type { OpenedModel } from './opened.ts';

/** In model units: a floor of two metres each way, or a backdrop of five metres. */
const [MIN_FLOOR, MIN_BACKDROP] = [25, 60];
const AS_IT_IS = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** The mesh's extent along X and Z. Each instance of an instanced part counts as its bounding box. */
function footprintOf({ vertices, indices, materials, scenery }: Model): number[] {
  const [low, high] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  let end = 0;
  materials.forEach(({ indexCount }, material) => {
    const box = [0, 1, 2].map(() => [Infinity, -Infinity]);
    for (const vertex of indices.subarray(end, end + indexCount)) {
      box.forEach((range, axis) => {
        range[0] = Math.min(range[0], vertices.positions[vertex * 3 + axis]);
        range[1] = Math.max(range[1], vertices.positions[vertex * 3 + axis]);
      });
    }
    end += indexCount;
    const { first = 0, count = 1 } = scenery?.runs[material] ?? {};
    for (let copy = first; indexCount > 0 && copy < first + count; copy++) {
      const matrix = scenery?.placements.subarray(copy * 16, copy * 16 + 16) ?? AS_IT_IS;
      [0, 2].forEach((row, at) => {
        const reach = (pick: (...ends: number[]) => number): number =>
          box.reduce(
            (sum, range, axis) => sum + pick(...range.map((value) => value * matrix[axis * 4 + row])),
            matrix[12 + row],
          );
        low[at] = Math.min(low[at], reach(Math.min));
        high[at] = Math.max(high[at], reach(Math.max));
      });
    }
  });
  return high.map((value, at) => value - low[at]);
}

/** Cached, since the open dialog plans again after each choice, and a stage may have millions of vertices. */
const cachedFootprintOf = memoize(footprintOf);

/** Whether the model is a stage, a room or a sky, rather than a dancer or a prop. */
export function isStage(model: Model, scale = 1): boolean {
  if (isDancer(model)) return false;
  const sides = cachedFootprintOf(model).map((side) => side * Math.abs(scale));
  return Math.min(...sides) >= MIN_FLOOR || Math.max(...sides) >= MIN_BACKDROP;
}

/** A stage starts without a ground shadow, since its walls and roof would grey its whole floor. */
export function groundShadowOf({ asset, vac }: OpenedModel): Pick<Actor, 'groundShadow'> {
  return isStage(asset.model, vac?.scale) ? { groundShadow: false } : {};
}
