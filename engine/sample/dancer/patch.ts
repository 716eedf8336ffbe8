import type { Vec3 } from '../../../formats/base/vectors.ts';
import { ramp } from '../../math/numbers.ts';
import { cross, minus } from '../../math/vectors.ts';
import { mirror, unitOrUp } from './geometry.ts';
import { otherSide } from './landmarks.ts';
import type { MaterialName } from './materials.ts';

/** Weights by bone name, which add up to 1. */
export type Skin = Readonly<Record<string, number>>;

export interface Point {
  readonly position: Vec3;
  readonly skin: Skin;
  readonly uv?: readonly [number, number];
  /** By default, computed from the surface. */
  readonly normal?: Vec3;
  /** Scales the outline; 1 by default. */
  readonly edge?: number;
}

/**
 * A grid of points. Seen from outside, columns run to the right and rows downwards. The patch is smooth within
 * itself, and closed where its first and last columns meet.
 */
export interface Surface {
  readonly material: MaterialName;
  readonly rows: readonly (readonly Point[])[];
  /** Leaves out the cell whose top left corner this is. */
  readonly hole?: (row: number, column: number) => boolean;
}

export function patch<Row, Column>(
  material: MaterialName,
  rows: readonly Row[],
  columns: readonly Column[],
  point: (row: Row, column: Column) => Point,
): Surface {
  return { material, rows: rows.map((row) => columns.map((column) => point(row, column))) };
}

export function mirrored({ material, rows }: Surface): Surface {
  const skins = new Map<Skin, Skin>();
  const flipSkin = (skin: Skin): Skin => {
    const flipped =
      skins.get(skin) ?? Object.fromEntries(Object.entries(skin).map(([bone, w]) => [otherSide(bone), w]));
    skins.set(skin, flipped);
    return flipped;
  };
  const flip = ({ position, normal, skin, uv, edge }: Point): Point => {
    return { position: mirror(position), skin: flipSkin(skin), uv, normal: normal && mirror(normal), edge };
  };
  return { material, rows: rows.map((row) => row.map(flip).reverse()) };
}

export function paired(left: readonly Surface[]): Surface[] {
  return [...left, ...left.map(mirrored)];
}

export function blend(a: Skin, b: Skin, t: number): Skin {
  if (t <= 0) return a;
  if (t >= 1) return b;
  const skin: Record<string, number> = {};
  for (const bone in a) skin[bone] = a[bone] * (1 - t);
  for (const bone in b) skin[bone] = (skin[bone] ?? 0) + b[bone] * t;
  return skin;
}

/** Skin weights along a limb: each later bone fades in between its two distances. */
export function handOver(at: number, first: string, later: readonly (readonly [string, number, number])[]): Skin {
  return later.reduce<Skin>((skin, [bone, from, to]) => blend(skin, { [bone]: 1 }, ramp(at, from, to)), { [first]: 1 });
}

function meet({ position: p }: Point, { position: q }: Point): boolean {
  return Math.abs(p[0] - q[0]) + Math.abs(p[1] - q[1]) + Math.abs(p[2] - q[2]) < 1e-6;
}

export function normalAt({ rows }: Surface, row: number, column: number): Vec3 {
  const above = rows[Math.max(0, row - 1)];
  const below = rows[Math.min(rows.length - 1, row + 1)];
  // A row that has shrunk to a point has no direction of its own.
  const line = meet(rows[row][0], rows[row][1]) ? (row === 0 ? below : above) : rows[row];
  const last = line.length - 1;
  const closed = (column === 0 || column === last) && meet(line[0], line[last]);
  const left = line[column > 0 ? column - 1 : closed ? last - 1 : 0];
  const right = line[column < last ? column + 1 : closed ? 1 : last];
  return unitOrUp(cross(minus(right.position, left.position), minus(below[column].position, above[column].position)));
}
