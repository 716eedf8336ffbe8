/** x1, y1, x2, y2, each 0..127. */
export type Curve = readonly [x1: number, y1: number, x2: number, y2: number];

export const CURVE_MAX = 127;

const unit = (byte: number): number => (byte < CURVE_MAX ? byte / CURVE_MAX : 1);

/** One coordinate of the cubic that runs from 0 to 1 by way of `a` and `b`. */
export function bezier(a: number, b: number, s: number): number {
  return ((1 + 3 * (a - b)) * s * s + 3 * (b - 2 * a) * s + 3 * a) * s;
}

/** The s at which `bezier(a, b, s)` is `value`. Newton's steps, kept inside a bracket because of flat spots. */
export function solveBezier(a: number, b: number, value: number): number {
  const cubic = 1 + 3 * (a - b);
  const square = 3 * (b - 2 * a);
  let low = 0;
  let high = 1;
  let s = value;
  for (let step = 0; step < 40; step++) {
    const error = ((cubic * s + square) * s + 3 * a) * s - value;
    if (error === 0) break;
    if (error > 0) high = s;
    else low = s;
    const newton = s - error / ((3 * cubic * s + 2 * square) * s + 3 * a);
    const next = newton >= low && newton <= high ? newton : (low + high) / 2;
    const moved = Math.abs(next - s);
    s = next;
    if (moved < 1e-7) break;
  }
  return s;
}

/** The eased fraction at time `t` in 0..1, for the curve whose four bytes start at `at`. */
export function ease(curves: ArrayLike<number>, at: number, t: number): number {
  if (curves[at] === curves[at + 1] && curves[at + 2] === curves[at + 3]) return t;
  return bezier(unit(curves[at + 1]), unit(curves[at + 3]), solveBezier(unit(curves[at]), unit(curves[at + 2]), t));
}

/** The curve whose four bytes start at `at`, clamped as playback clamps it. */
export function curveAt(curves: ArrayLike<number>, at: number): Curve {
  const byte = (offset: number): number => Math.min(curves[at + offset], CURVE_MAX);
  return [byte(0), byte(1), byte(2), byte(3)];
}
