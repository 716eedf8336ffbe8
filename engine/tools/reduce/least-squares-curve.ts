import { solveBezier } from '../../math/curve.ts';

/** A curve's wanted value on each frame of a segment, and the allowed error. Uses entries 1 to `length - 1`. */
export interface CurveSamples {
  length: number;
  readonly wanted: Float64Array;
  readonly slack: Float64Array;
}

/** A long segment is fitted on this many of its frames, from the first to the last. */
const FIT_POINTS = 12;
/** Enough to steer by, since Newton's last step leaves about the square of this. */
const ROUGH = 1e-2;

/** For each point: its time, its wanted value, one over its slack, and the Bézier parameter that it last had. */
const [times, values, weights, parameters] = [0, 1, 2, 3].map(() => new Float64Array(FIT_POINTS));
let points = 0;

/** Two sets of x1, y1, x2, y2, then their Gauss-Newton equations' upper triangle and right-hand side, then their cost. */
const SET = 19;
const [MATRIX, SIDE, COST] = [4, 14, 18];
const sets = new Float64Array(2 * SET);
const damping = new Float64Array(1);

/** Fills in the equations of the handles at `at`, and their mean squared error in multiples of the slack. */
function linearise(at: number): void {
  const x1 = sets[at];
  const y1 = sets[at + 1];
  const x2 = sets[at + 2];
  const y2 = sets[at + 3];
  // Plain variables stay in registers. The digit is the power of the curve's slope.
  let aa0 = 0;
  let aa1 = 0;
  let aa2 = 0;
  let ab0 = 0;
  let ab1 = 0;
  let ab2 = 0;
  let bb0 = 0;
  let bb1 = 0;
  let bb2 = 0;
  let a0 = 0;
  let a1 = 0;
  let b0 = 0;
  let b1 = 0;
  let cost = 0;
  for (let point = 0; point < points; point++) {
    const s = solveBezier(x1, x2, times[point], parameters[point], ROUGH);
    const r = 1 - s;
    parameters[point] = s;
    const run = r * r * x1 + 2 * r * s * (x2 - x1) + s * s * (1 - x2);
    const slope = -(r * r * y1 + 2 * r * s * (y2 - y1) + s * s * (1 - y2)) / Math.max(run, 1e-3);
    const a = 3 * r * r * s * weights[point];
    const b = 3 * r * s * s * weights[point];
    const error = (values[point] - s * s * s) * weights[point] - a * y1 - b * y2;
    aa0 += a * a;
    aa1 += a * a * slope;
    aa2 += a * a * slope * slope;
    ab0 += a * b;
    ab1 += a * b * slope;
    ab2 += a * b * slope * slope;
    bb0 += b * b;
    bb1 += b * b * slope;
    bb2 += b * b * slope * slope;
    a0 += a * error;
    a1 += a * error * slope;
    b0 += b * error;
    b1 += b * error * slope;
    cost += error * error;
  }
  const m = at + MATRIX;
  sets[m] = aa2;
  sets[m + 1] = aa1;
  sets[m + 2] = ab2;
  sets[m + 3] = sets[m + 5] = ab1;
  sets[m + 4] = aa0;
  sets[m + 6] = ab0;
  sets[m + 7] = bb2;
  sets[m + 8] = bb1;
  sets[m + 9] = bb0;
  sets[at + SIDE] = a1;
  sets[at + SIDE + 1] = a0;
  sets[at + SIDE + 2] = b1;
  sets[at + SIDE + 3] = b0;
  sets[at + COST] = cost / points;
}

const change = new Float64Array(4);

/** One damped step from the handles at `at` to those at `to`. A handle that is pushed against 0 or 1 stays there. */
function step(at: number, to: number): void {
  const m = at + MATRIX;
  const size = (sets[m] + sets[m + 4] + sets[m + 7] + sets[m + 9]) / 4;
  for (let i = 0; i < 4; i++)
    change[i] = size * (sets[at + i] === (sets[at + SIDE + i] < 0 ? 0 : 1) ? 1e12 : damping[0]);
  // The matrix is factored as L D Lᵀ.
  const over0 = 1 / (sets[m] + change[0]);
  const l10 = sets[m + 1] * over0;
  const l20 = sets[m + 2] * over0;
  const l30 = sets[m + 3] * over0;
  const over1 = 1 / (sets[m + 4] + change[1] - l10 * sets[m + 1]);
  const m21 = sets[m + 5] - l20 * sets[m + 1];
  const m31 = sets[m + 6] - l30 * sets[m + 1];
  const l21 = m21 * over1;
  const l31 = m31 * over1;
  const over2 = 1 / (sets[m + 7] + change[2] - l20 * sets[m + 2] - l21 * m21);
  const m32 = sets[m + 8] - l30 * sets[m + 2] - l31 * m21;
  const l32 = m32 * over2;
  const z0 = sets[at + SIDE];
  const z1 = sets[at + SIDE + 1] - l10 * z0;
  const z2 = sets[at + SIDE + 2] - l20 * z0 - l21 * z1;
  const z3 = sets[at + SIDE + 3] - l30 * z0 - l31 * z1 - l32 * z2;
  change[3] = z3 / (sets[m + 9] + change[3] - l30 * sets[m + 3] - l31 * m31 - l32 * m32);
  change[2] = z2 * over2 - l32 * change[3];
  change[1] = z1 * over1 - l21 * change[2] - l31 * change[3];
  change[0] = z0 * over0 - l10 * change[1] - l20 * change[2] - l30 * change[3];
  for (let i = 0; i < 4; i++) {
    const moved = sets[at + i] + change[i];
    sets[to + i] = moved > 1 ? 1 : Math.max(moved, 0);
  }
}

/**
 * Moves `handles` (x1, y1, x2, y2, each 0 to 1) towards the least squared error, by Levenberg-Marquardt. Writes that
 * error's mean after them, in multiples of the slack.
 */
export function descend({ length, wanted, slack }: CurveSamples, handles: Float64Array): void {
  points = Math.min(length - 1, FIT_POINTS);
  for (let point = 0; point < points; point++) {
    const frame = 1 + Math.round((point * (length - 2)) / Math.max(1, points - 1));
    times[point] = parameters[point] = frame / length;
    values[point] = wanted[frame];
    weights[point] = 1 / slack[frame];
  }
  for (let i = 0; i < 4; i++) sets[i] = handles[i];
  linearise(0);
  damping[0] = 0.05;
  let best = 0;
  for (let round = 0; round < 20 && sets[best + COST] > 0.01 && damping[0] < 100; round++) {
    const trial = SET - best;
    step(best, trial);
    linearise(trial);
    const left = sets[trial + COST] / sets[best + COST];
    damping[0] *= left < 1 ? 0.2 : 10;
    if (left < 1) best = trial;
    // Slow progress is worth waiting for only if the curve nearly fits.
    if (left < 1 && left > (sets[best + COST] < 1.5 ? 0.97 : 0.85)) break;
  }
  for (let i = 0; i < 4; i++) handles[i] = sets[best + i];
  handles[4] = sets[best + COST];
}
