import { STRAIGHT_CURVE } from '../../../formats/vmd/vmd.ts';
import { bezier, CURVE_MAX, ease, solveBezier } from '../../math/curve.ts';

/** A curve's wanted value on each frame of a segment, and the allowed error. Uses entries 1 to `length - 1`. */
export interface CurveSamples {
  length: number;
  readonly wanted: Float64Array;
  readonly slack: Float64Array;
}

/** A long segment is fitted on this many of its frames, and checked on all. */
const FIT_POINTS = 16;
const STARTS = [
  [1 / 3, 1 / 3, 2 / 3, 2 / 3],
  [0.6, 0.1, 0.4, 0.9],
];

/** The largest error, as a multiple of the slack. Stops early once it reaches `enough`. */
function missOf({ length, wanted, slack }: CurveSamples, curve: ArrayLike<number>, enough: number): number {
  let worst = 0;
  for (let frame = 1; frame < length && worst < enough; frame++) {
    worst = Math.max(worst, Math.abs(ease(curve, 0, frame / length) - wanted[frame]) / slack[frame]);
  }
  return worst;
}

/** Whether any VMD curve could fit: such a curve never reverses, and stays between its keys. */
function canRise({ length, wanted, slack }: CurveSamples): boolean {
  let floor = 0;
  for (let frame = 1; frame < length; frame++) {
    floor = Math.max(floor, wanted[frame] - slack[frame]);
    if (floor > Math.min(1, wanted[frame] + slack[frame])) return false;
  }
  return true;
}

/** Four rows of normal equations, each with its right-hand side. */
const [normal, trial, work] = [new Float64Array(20), new Float64Array(20), new Float64Array(20)];
const [handles, moved, slopes] = [new Float64Array(4), new Float64Array(4), new Float64Array(5)];

/** The mean squared error, in multiples of the slack. Writes its Gauss-Newton equations into `equations`. */
function linearise({ length, wanted, slack }: CurveSamples, at: Float64Array, equations: Float64Array): number {
  const x1 = at[0];
  const y1 = at[1];
  const x2 = at[2];
  const y2 = at[3];
  const points = Math.min(length - 1, FIT_POINTS);
  let cost = 0;
  equations.fill(0);
  for (let point = 1; point <= points; point++) {
    const frame = Math.round((point * length) / (points + 1));
    const s = solveBezier(x1, x2, frame / length);
    const r = 1 - s;
    const run = r * r * x1 + 2 * r * s * (x2 - x1) + s * s * (1 - x2);
    const rise = (r * r * y1 + 2 * r * s * (y2 - y1) + s * s * (1 - y2)) / Math.max(run, 1e-3);
    slopes[1] = (3 * r * r * s) / slack[frame];
    slopes[3] = (3 * r * s * s) / slack[frame];
    slopes[0] = -rise * slopes[1];
    slopes[2] = -rise * slopes[3];
    slopes[4] = (wanted[frame] - bezier(y1, y2, s)) / slack[frame];
    cost += slopes[4] * slopes[4];
    for (let row = 0; row < 4; row++) for (let i = row; i < 5; i++) equations[row * 5 + i] += slopes[row] * slopes[i];
  }
  for (let row = 1; row < 4; row++) for (let i = 0; i < row; i++) equations[row * 5 + i] = equations[i * 5 + row];
  return cost / points;
}

/** One damped step from `handles` into `moved`. A handle that is pushed against 0 or 1 stays there. */
function step(damping: number): void {
  work.set(normal);
  const size = (normal[0] + normal[6] + normal[12] + normal[18]) / 4;
  for (let i = 0; i < 4; i++) {
    const pressed = normal[i * 5 + 4] < 0 ? handles[i] === 0 : handles[i] === 1;
    work[i * 6] += size * (pressed ? 1e12 : damping);
  }
  for (let pivot = 0; pivot < 4; pivot++) {
    for (let row = 0; row < 4; row++) {
      const factor = row === pivot ? 0 : work[row * 5 + pivot] / work[pivot * 6];
      for (let i = pivot; i < 5; i++) work[row * 5 + i] -= factor * work[pivot * 5 + i];
    }
  }
  for (let i = 0; i < 4; i++) moved[i] = Math.min(1, Math.max(0, handles[i] + work[i * 5 + 4] / work[i * 6]));
}

/** Levenberg-Marquardt on `handles`. Returns the mean squared error. */
function descend(samples: CurveSamples): number {
  let cost = linearise(samples, handles, normal);
  for (let round = 0, damping = 0.01; round < 12 && cost > 0.1 && damping < 100; round++) {
    step(damping);
    const next = linearise(samples, moved, trial);
    if (!(next < cost)) {
      damping *= 10;
      continue;
    }
    const stalled = next > cost * 0.9;
    handles.set(moved);
    normal.set(trial);
    cost = next;
    damping /= 5;
    if (stalled) break;
  }
  return cost;
}

/** Rounds the handles to bytes, then tunes the bytes by local search if the curve narrowly misses. */
function roundInto(samples: CurveSamples, curve: Uint8Array): boolean {
  for (let i = 0; i < 4; i++) curve[i] = Math.round(handles[i] * CURVE_MAX);
  let miss = missOf(samples, curve, 2);
  for (let move = 0, idle = 0; miss > 1 && miss < 2 && idle < 8 && move < 64; move++, idle++) {
    const i = (move >> 1) & 3;
    const old = curve[i];
    curve[i] = Math.min(CURVE_MAX, Math.max(0, old + (move & 1 ? 1 : -1)));
    const next = missOf(samples, curve, miss);
    if (next < miss) [miss, idle] = [next, -1];
    else curve[i] = old;
  }
  return miss <= 1;
}

export function fitsStraight(samples: CurveSamples): boolean {
  return missOf(samples, STRAIGHT_CURVE, 1.001) <= 1;
}

/** Writes into `curve` four bytes that stay within the slack on every frame. Returns false if it finds none. */
export function fitCurve(samples: CurveSamples, curve: Uint8Array): boolean {
  curve.set(STRAIGHT_CURVE);
  if (fitsStraight(samples)) return true;
  if (!canRise(samples)) return false;
  for (const start of STARTS) {
    handles.set(start);
    const cost = descend(samples);
    if (cost < 0.7 && roundInto(samples, curve)) return true;
    if (cost > 4) break;
  }
  return false;
}
