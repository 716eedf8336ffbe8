import { STRAIGHT_CURVE } from '../../formats/vmd/vmd.ts';
import { CURVE_MAX, type Curve, ease, solveBezier } from './curve.ts';
import { clamp } from './numbers.ts';

const SAMPLE_TIMES = Array.from({ length: 15 }, (_, index) => (index + 1) / 16);

/** The blossom (polar form) of one coordinate. (s, s, t) and (s, t, t) give the control points of piece s..t. */
function blossom(a: number, b: number, u: number, v: number, w: number): number {
  const once = u * (1 - v) * (1 - w) + (1 - u) * v * (1 - w) + (1 - u) * (1 - v) * w;
  const twice = u * v * (1 - w) + u * (1 - v) * w + (1 - u) * v * w;
  return a * once + b * twice + u * v * w;
}

function innerPoints(a: number, b: number, s: number, t: number): [number, number] {
  const [start, end] = [blossom(a, b, s, s, s), blossom(a, b, t, t, t)];
  const toByte = (value: number): number =>
    clamp(Math.round(((value - start) / (end - start)) * CURVE_MAX), 0, CURVE_MAX);
  return [toByte(blossom(a, b, s, s, t)), toByte(blossom(a, b, s, t, t))];
}

/** Tunes the four bytes by local search, since the exact control points may be fractional or outside 0..127. */
function refine(start: Curve, wanted: readonly number[], keepsTimes: boolean): Curve {
  const errorOf = (curve: Curve): number =>
    SAMPLE_TIMES.reduce((sum, t, index) => sum + (ease(curve, 0, t) - wanted[index]) ** 2, 0);
  let [best, bestError] = [start, errorOf(start)];
  for (let stride = 16; stride >= 1 && bestError > 1e-5; ) {
    const from = best;
    for (let move = 0; move < 8; move++) {
      if (keepsTimes && !(move & 2)) continue;
      const curve: [number, number, number, number] = [...best];
      curve[move >> 1] = clamp(curve[move >> 1] + (move & 1 ? stride : -stride), 0, CURVE_MAX);
      const error = errorOf(curve);
      if (error < bestError) [best, bestError] = [curve, error];
    }
    if (best === from) stride >>= 1;
  }
  return best;
}

/**
 * The four-byte curve that best matches the part of `curve` between the times `from` and `to` (0 to 1). With
 * `keepsTimes`, it has the same x1 and x2.
 */
export function cutCurve(curve: Curve, from: number, to: number, keepsTimes = false): Curve {
  if (curve[0] === curve[1] && curve[2] === curve[3]) return curve;
  const [start, end] = [ease(curve, 0, from), ease(curve, 0, to)];
  if (end - start < 1e-9) return keepsTimes ? curve : STRAIGHT_CURVE;
  const [x1, y1, x2, y2] = curve.map((byte) => byte / CURVE_MAX);
  const [s, t] = [solveBezier(x1, x2, from), solveBezier(x1, x2, to)];
  const [xs, ys] = [keepsTimes ? [curve[0], curve[2]] : innerPoints(x1, x2, s, t), innerPoints(y1, y2, s, t)];
  const wanted = SAMPLE_TIMES.map((time) => (ease(curve, 0, from + time * (to - from)) - start) / (end - start));
  return refine([xs[0], ys[0], xs[1], ys[1]], wanted, keepsTimes);
}
