import { STRAIGHT_CURVE } from '../../../formats/vmd/vmd.ts';
import { bezier, CURVE_MAX, solveBezier } from '../../math/curve.ts';
import { type CurveSamples, descend } from './least-squares-curve.ts';

/** In frames. Limits the time that one attempt at fitting can take. */
export const LONGEST_SEGMENT = 8192;

/** A curve with a larger mean squared error, in multiples of the slack, is not worth rounding. */
const CLOSE = 0.7;
const STARTS = Float64Array.of(1 / 3, 1 / 3, 2 / 3, 2 / 3, 0.6, 0.1, 0.4, 0.9);

/** The Bézier parameter that each frame had on the last curve tried, which is close to the next one's. */
const parameters = new Float64Array(LONGEST_SEGMENT + 1);
/** The largest error of the best curve so far, as a multiple of the slack, and the frame that has it. */
const least = new Float64Array(1);
let worstFrame = 1;

/** Whether the curve is better than the best so far, which it then becomes. Most fail where that one is worst. */
function improves({ length, wanted, slack }: CurveSamples, curve: Uint8Array, at: number): boolean {
  const x1 = curve[at] / CURVE_MAX;
  const x2 = curve[at + 2] / CURVE_MAX;
  let worst = 0;
  let where = worstFrame;
  for (let count = 1, frame = worstFrame; count < length; count++, frame = frame + 1 < length ? frame + 1 : 1) {
    const s = solveBezier(x1, x2, frame / length, parameters[frame], 1e-5);
    parameters[frame] = s;
    const miss =
      Math.abs(bezier(curve[at + 1] / CURVE_MAX, curve[at + 3] / CURVE_MAX, s) - wanted[frame]) / slack[frame];
    if (miss >= least[0]) return false;
    if (miss <= worst) continue;
    worst = miss;
    where = frame;
  }
  least[0] = worst;
  worstFrame = where;
  return true;
}

const handles = new Float64Array(5);

/** Rounds the handles to bytes, then tunes the bytes by local search if the curve narrowly misses. */
function roundInto(samples: CurveSamples, curve: Uint8Array, at: number): boolean {
  for (let i = 0; i < 4; i++) curve[at + i] = Math.round(handles[i] * CURVE_MAX);
  for (let frame = 1; frame < samples.length; frame++) parameters[frame] = frame / samples.length;
  least[0] = 2;
  worstFrame = 1;
  if (!improves(samples, curve, at)) return false;
  for (let move = 0, idle = 0; least[0] > 1 && idle < 8 && move < 64; move++, idle++) {
    const i = at + ((move >> 1) & 3);
    const old = curve[i];
    const next = old + (move & 1 ? 1 : -1);
    if (next < 0 || next > CURVE_MAX) continue;
    curve[i] = next;
    if (improves(samples, curve, at)) idle = -1;
    else curve[i] = old;
  }
  return least[0] <= 1;
}

export function fitsStraight({ length, wanted, slack }: CurveSamples): boolean {
  for (let frame = 1; frame < length; frame++)
    if (Math.abs(frame / length - wanted[frame]) > slack[frame]) return false;
  return true;
}

/**
 * Writes four bytes at `at` that stay within the slack on every frame. Returns false if it finds none. `nearest` has,
 * at the same place, the best handles for a segment much like this one, or NaN. They are replaced by this one's.
 */
export function fitCurve(samples: CurveSamples, curve: Uint8Array, nearest: Float64Array, at: number): boolean {
  for (let i = 0; i < 4; i++) curve[at + i] = STRAIGHT_CURVE[i];
  if (fitsStraight(samples)) return true;
  const isFirst = Number.isNaN(nearest[at]);
  for (let start = 0, cost = Infinity; start < STARTS.length; start += 4) {
    for (let i = 0; i < 4; i++) handles[i] = isFirst || start > 0 ? STARTS[start + i] : nearest[at + i];
    descend(samples, handles);
    if (handles[4] < cost) for (let i = 0; i < 4; i++) nearest[at + i] = handles[i];
    cost = handles[4];
    if (cost < CLOSE && roundInto(samples, curve, at)) return true;
    if (cost > (isFirst ? 4 : CLOSE)) break;
  }
  return false;
}
