/** x1, y1, x2, y2, each 0..127. */
export type Curve = readonly [x1: number, y1: number, x2: number, y2: number];

export const CURVE_MAX = 127;

const unit = (byte: number): number => (byte < CURVE_MAX ? byte / CURVE_MAX : 1);

/** One coordinate, at parameter `s`, of the cubic Bézier from 0 to 1 with control points `a` and `b`. */
export function bezier(a: number, b: number, s: number): number {
  return ((1 + 3 * (a - b)) * s * s + 3 * (b - 2 * a) * s + 3 * a) * s;
}

/** The arguments and result of `solve`, in a buffer because passing floats to a call can allocate them. */
const problem = new Float64Array(5);
const PRECISION = 1e-7;

/**
 * Replaces the guess in `problem` [a, b, value, guess, precision] with s. Newton's method, bracketed to survive flat
 * spots. It ends after a step that is smaller than the precision.
 */
function solve(): void {
  const a = problem[0];
  const value = problem[2];
  const cubic = 1 + 3 * (a - problem[1]);
  const square = 3 * (problem[1] - 2 * a);
  let low = 0;
  let high = 1;
  let s = problem[3];
  for (let step = 0; step < 40; step++) {
    const error = ((cubic * s + square) * s + 3 * a) * s - value;
    if (error === 0) break;
    if (error > 0) high = s;
    else low = s;
    const newton = s - error / ((3 * cubic * s + 2 * square) * s + 3 * a);
    const next = newton >= low && newton <= high ? newton : (low + high) / 2;
    const moved = Math.abs(next - s);
    s = next;
    if (moved < problem[4]) break;
  }
  problem[3] = s;
}

/** The s at which `bezier(a, b, s)` is `value`. A close `guess` or a coarse `precision` saves steps. */
export function solveBezier(a: number, b: number, value: number, guess = value, precision = PRECISION): number {
  problem[0] = a;
  problem[1] = b;
  problem[2] = value;
  problem[3] = guess;
  problem[4] = precision;
  solve();
  return problem[3];
}

/** `ease` without allocation: reads the time from `times[0]` and writes the result to `times[1]`. */
export function easeInto(curves: ArrayLike<number>, at: number, times: Float64Array): void {
  times[1] = times[0];
  if (curves[at] === curves[at + 1] && curves[at + 2] === curves[at + 3]) return;
  problem[0] = unit(curves[at]);
  problem[1] = unit(curves[at + 2]);
  problem[2] = problem[3] = times[0];
  problem[4] = PRECISION;
  solve();
  const a = unit(curves[at + 1]);
  const b = unit(curves[at + 3]);
  const s = problem[3];
  times[1] = ((1 + 3 * (a - b)) * s * s + 3 * (b - 2 * a) * s + 3 * a) * s;
}

const times = new Float64Array(2);

/** The eased fraction at time `t` in 0..1, for the curve whose four bytes start at `at`. */
export function ease(curves: ArrayLike<number>, at: number, t: number): number {
  times[0] = t;
  easeInto(curves, at, times);
  return times[1];
}

/** The curve whose four bytes start at `at`, clamped as playback clamps it. */
export function curveAt(curves: ArrayLike<number>, at: number): Curve {
  const byte = (offset: number): number => Math.min(curves[at + offset], CURVE_MAX);
  return [byte(0), byte(1), byte(2), byte(3)];
}
