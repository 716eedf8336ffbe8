import type { Vec3 } from '../../../formats/base/vectors.ts';
import { DEGREE } from '../../math/numbers.ts';
import { add, dot, lengthOf, minus, unit, vec3Of } from '../../math/vectors.ts';

/** A convex shape: the space behind a set of planes. */
export interface Hull {
  readonly centre: Vec3;
  /** Half of its size along each axis. */
  readonly half: Vec3;
  /** Four numbers each: a unit normal, and the plane's distance from the origin. */
  readonly planes: Float64Array;
  /** Whether the bottom and the top are joined to another hull, so that they are no way out. */
  readonly joined: Ends;
}

export type Ends = readonly [bottom: boolean, top: boolean];

/** The elevation of each ring of normals, in degrees, and how many it has. A joined end has only the first three. */
const RINGS = [
  [0, 16],
  [8, 8],
  [24, 16],
  [50, 12],
  [72, 6],
  [90, 1],
] as const;

function normalsFor(joined: Ends): Vec3[] {
  return RINGS.flatMap(([degrees, count], ring) =>
    (ring === 0 ? [1] : [-1, 1])
      .filter((sign) => ring < 3 || !joined[sign < 0 ? 0 : 1])
      .flatMap((sign) =>
        Array.from({ length: count }, (_, step): Vec3 => {
          const [up, round] = [sign * degrees * DEGREE, (2 * Math.PI * step) / count];
          return [Math.cos(up) * Math.cos(round), Math.sin(up), Math.cos(up) * Math.sin(round)];
        }),
      ),
  );
}

/** `support` says how far the shape extends along a unit vector. */
export function hullOf(support: (normal: Vec3) => number, joined: Ends): Hull {
  const ends = (sign: number): Vec3 => vec3Of((axis) => sign * support(vec3Of((each) => (each === axis ? sign : 0))));
  const [low, high] = [ends(-1), ends(1)];
  return {
    centre: vec3Of((axis) => (low[axis] + high[axis]) / 2),
    half: vec3Of((axis) => Math.max(1e-3, (high[axis] - low[axis]) / 2)),
    planes: Float64Array.from(normalsFor(joined).flatMap((normal) => [...normal, support(normal)])),
    joined,
  };
}

export interface Surface {
  /** Negative inside. */
  readonly gap: number;
  readonly normal: Vec3;
}

/** Planes that are this much further away, as a fraction of the hull's size, have no part in the normal. */
const ROUNDING = 0.15;

/** The nearest surface, if it is within `reach`. Beyond a joined end, the next hull has the surface. */
export function surfaceNear({ centre, half, planes, joined }: Hull, point: Vec3, reach: number): Surface | undefined {
  const [x, y, z] = point;
  const rise = y - centre[1];
  if (Math.abs(rise) > half[1] + (joined[rise < 0 ? 0 : 1] ? 0 : reach)) return undefined;
  if (Math.abs(x - centre[0]) > half[0] + reach || Math.abs(z - centre[2]) > half[2] + reach) return undefined;
  let gap = -Infinity;
  for (let at = 0; at < planes.length; at += 4)
    gap = Math.max(gap, planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3]);
  if (gap > reach) return undefined;
  const from = gap - ROUNDING * Math.min(half[0], half[2]);
  const sum: [number, number, number] = [0, 0, 0];
  for (let at = 0; at < planes.length; at += 4) {
    const over = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3] - from;
    if (over > 0) for (let i = 0; i < 3; i++) sum[i] += planes[at + i] * over * over;
  }
  return { gap, normal: unit(sum) };
}

/** The point that lies by `to` as `point` lies by `from`: over the like spot, and `gap` from the surface. */
export function likePoint(from: Hull, to: Hull, point: Vec3, near: Surface, gap: number): Vec3 {
  const spot = minus(add(point, near.normal, -near.gap), from.centre);
  let like = add(
    vec3Of((axis) => to.centre[axis] + (spot[axis] * to.half[axis]) / from.half[axis]),
    near.normal,
    gap,
  );
  for (let step = 0; step < 2; step++) {
    const own = surfaceNear(to, like, lengthOf(to.half));
    if (own && dot(own.normal, near.normal) > 0) like = add(like, own.normal, gap - own.gap);
  }
  return like;
}
