import { RIGID } from '../../math/rigid.ts';

/** Where a transform's origin starts in Bullet's heap, after three matrix rows of four floats. */
export const ORIGIN_AT = 12;

const SNAP = 1.5 * 2 ** 28;

/**
 * Rounds to a multiple of 2^-24. JavaScript engines differ in the last bit of a sine, which near zero would reach a
 * 32-bit float, and a simulation magnifies any difference.
 */
export function snap(value: number): number {
  return value + SNAP - SNAP;
}

export function writeMatrix(heap: Float32Array, at: number, rigid: Float64Array): void {
  const x = rigid[3];
  const y = rigid[4];
  const z = rigid[5];
  const w = rigid[6];
  heap[at] = snap(1 - 2 * (y * y + z * z));
  heap[at + 1] = snap(2 * (x * y - z * w));
  heap[at + 2] = snap(2 * (x * z + y * w));
  heap[at + 4] = snap(2 * (x * y + z * w));
  heap[at + 5] = snap(1 - 2 * (x * x + z * z));
  heap[at + 6] = snap(2 * (y * z - x * w));
  heap[at + 8] = snap(2 * (x * z - y * w));
  heap[at + 9] = snap(2 * (y * z + x * w));
  heap[at + 10] = snap(1 - 2 * (x * x + y * y));
  for (let i = 0; i < 3; i++) heap[at + ORIGIN_AT + i] = snap(rigid[i]);
}

export function readMatrix(out: Float64Array, heap: Float32Array, at: number): void {
  const trace = heap[at] + heap[at + 5] + heap[at + 10];
  if (trace > 0) {
    out[3] = heap[at + 9] - heap[at + 6];
    out[4] = heap[at + 2] - heap[at + 8];
    out[5] = heap[at + 4] - heap[at + 1];
    out[6] = 1 + trace;
  } else {
    const i = heap[at] > heap[at + 5] && heap[at] > heap[at + 10] ? 0 : heap[at + 5] > heap[at + 10] ? 1 : 2;
    const j = (i + 1) % 3;
    const k = (i + 2) % 3;
    out[3 + i] = 1 + 2 * heap[at + 5 * i] - trace;
    out[3 + j] = heap[at + 4 * j + i] + heap[at + 4 * i + j];
    out[3 + k] = heap[at + 4 * k + i] + heap[at + 4 * i + k];
    out[6] = heap[at + 4 * k + j] - heap[at + 4 * j + k];
  }
  const scale = 1 / Math.sqrt(out[3] * out[3] + out[4] * out[4] + out[5] * out[5] + out[6] * out[6]);
  for (let i = 3; i < RIGID; i++) out[i] *= scale;
  for (let i = 0; i < 3; i++) out[i] = heap[at + ORIGIN_AT + i];
}
