import type { Vec3 } from '../../../formats/base/vectors.ts';
import { ORIGIN_AT } from '../rigid-bodies/body-matrix.ts';
import type { World } from './world.ts';

/** The largest gap that the solver may leave in a tether's joint. A larger one would show as torn hair. */
const MAX_GAP = 0.3;
const gap = new Float64Array(3);

function coordinate(heap: Float32Array, transform: number, axis: number, point: Vec3): number {
  const row = transform + 4 * axis;
  return (
    heap[row] * point[0] + heap[row + 1] * point[1] + heap[row + 2] * point[2] + heap[transform + ORIGIN_AT + axis]
  );
}

export function closeGaps({ bullet, bodies, rig }: World, following: Uint8Array): void {
  const heap = bullet.HEAPF32;
  for (const { holder, body, inHolder, inBody } of rig.tethers) {
    if (following[body]) continue;
    const { transform } = bodies[body];
    for (let i = 0; i < 3; i++)
      gap[i] = coordinate(heap, transform, i, inBody) - coordinate(heap, bodies[holder].transform, i, inHolder);
    const length = Math.sqrt(gap[0] * gap[0] + gap[1] * gap[1] + gap[2] * gap[2]);
    if (length > MAX_GAP)
      for (let i = 0; i < 3; i++) heap[transform + ORIGIN_AT + i] -= gap[i] * (1 - MAX_GAP / length);
  }
}
