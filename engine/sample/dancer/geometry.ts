import type { Vec3 } from '../../../formats/base/vectors.ts';
import { clamp, mix } from '../../math/numbers.ts';
import { dot } from '../../math/vectors.ts';

export const FULL_CIRCLE = 2 * Math.PI;

/** Normalises a vector. A zero vector becomes +Y, so that a degenerate patch still gets a valid normal. */
export function unitOrUp(a: Vec3): Vec3 {
  const length = Math.sqrt(dot(a, a));
  return length > 1e-12 ? [a[0] / length, a[1] / length, a[2] / length] : [0, 1, 0];
}

export function mirror(a: Vec3): Vec3 {
  return [-a[0], a[1], a[2]];
}

/** `count + 1` even steps, both ends included. */
export function steps(count: number, from = 0, to = 1): number[] {
  const values: number[] = [];
  for (let index = 0; index <= count; index++) values.push(mix(from, to, index / count));
  return values;
}

export type Table = readonly (readonly number[])[];

/** A smooth curve through the rows of a table: `t` runs from 0 at the first to 1 at the last. */
export function through(rows: Table, t: number): number[] {
  const last = rows.length - 1;
  const index = Math.max(0, Math.min(last - 1, Math.floor(t * last)));
  const s = t * last - index;
  return rows[index].map((b, column) => {
    const c = rows[index + 1][column];
    const leave = index > 0 ? (c - rows[index - 1][column]) / 2 : c - b;
    const arrive = index + 2 <= last ? (rows[index + 2][column] - b) / 2 : c - b;
    return b + s * (leave + s * (3 * (c - b) - 2 * leave - arrive + s * (2 * (b - c) + leave + arrive)));
  });
}

export function pointThrough(points: Table, t: number): Vec3 {
  const [x, y, z] = through(points, t);
  return [x, y, z];
}

/** The curve through a table, `density` samples for each of its rows. */
export function refine(rows: Table, density: number): number[][] {
  return steps((rows.length - 1) * density).map((t) => through(rows, t));
}

/** Interpolates the row whose first column, which must be descending, equals `key`. Clamped at both ends. */
export function rowWithKey(rows: Table, key: number): number[] {
  let index = 0;
  while (index < rows.length - 2 && rows[index + 1][0] > key) index++;
  const a = rows[index];
  const b = rows[index + 1];
  const t = clamp((key - a[0]) / (b[0] - a[0]), 0, 1);
  return a.map((value, column) => mix(value, b[column], t));
}
