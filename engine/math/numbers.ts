/** One degree, in radians. */
export const DEGREE = Math.PI / 180;
/** Degrees per radian. Angles are stored in radians and shown in degrees. */
export const DEGREES = 1 / DEGREE;

/** The largest value that a key's 32-bit float can hold. */
export const FLOAT_MAX = 3.4e38;

export function mix(a: number, b: number, fraction: number): number {
  return a + (b - a) * fraction;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Eases in and out: 0 at t = 0, and 1 at t = 1. */
export const smoothstep = (t: number): number => t * t * (3 - 2 * t);

/** Smoothstep: rises from 0 at `from` to 1 at `to`. `to` may be less than `from`. */
export function ramp(value: number, from: number, to: number): number {
  return smoothstep(clamp((value - from) / (to - from), 0, 1));
}

/** The equivalent angle within 180° of `near`. Keys store unwrapped angles, and would otherwise spin around. */
export function nearAngle(angle: number, near: number): number {
  return angle - Math.round((angle - near) / (2 * Math.PI)) * 2 * Math.PI;
}

/** Wraps an angle to ±π. */
export const shorterArc = (radians: number): number => nearAngle(radians, 0);

/** The value that is nearest to `to`, and at most `reach` from it. Of two that are as near, the first. */
export function nearestTo(values: Iterable<number>, to: number, reach = Infinity): number | undefined {
  let nearest: number | undefined;
  for (const value of values) {
    const away = Math.abs(value - to);
    if (away <= reach && (nearest === undefined || away < Math.abs(nearest - to))) nearest = value;
  }
  return nearest;
}

/** Returns 0 for an empty list. */
export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return values.length > 0 ? sum / values.length : 0;
}

/** The value below which `fraction` (0 to 1) of the entries lie. Returns 0 for an empty list. */
export function quantile(values: ArrayLike<number>, fraction: number): number {
  return Float64Array.from(values).sort()[Math.round(fraction * (values.length - 1))] ?? 0;
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** Binary search: how many items, which must be sorted by `keyOf`, have a key below `limit`. */
export function countBelow<T>(items: readonly T[], keyOf: (item: T) => number, limit: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(items[middle]) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
