import { BandMatrix } from '../../math/band-matrix.ts';
import { mix, ramp } from '../../math/numbers.ts';
import { ARM_ANGLES } from './arm-offsets.ts';
import { type ArmFrame, FRAME_ANGLES, type Residual, residualsOf } from './arm-residuals.ts';

/** What the square of each angle costs: about the square of how far it moves the hand, and more for the shoulder. */
const COSTS = [12, 12, 12, 5, 30, 30];
/** Differences between frames, and their weights: the angle itself, its speed and its acceleration. */
const SMOOTHNESS = [
  { taps: [1], weight: 1 },
  { taps: [-1, 1], weight: 6 },
  { taps: [1, -2, 1], weight: 30 },
] as const;
/** Beyond this, a miss pulls no harder. So an arm that is swept through the body stays smooth, instead of jumping. */
const SATURATED = 0.2;
const MAX_ROUNDS = 14;
/** In radians. */
const [LONGEST_STEP, SETTLED] = [0.35, 0.002];

const costOf = ({ miss, weight }: Residual): number =>
  weight * (Math.abs(miss) < SATURATED ? miss * miss : SATURATED * (2 * Math.abs(miss) - SATURATED));

interface Problem {
  readonly frames: readonly ArmFrame[];
  /** For each frame, and each arm: whether its angles may change. */
  readonly free: readonly (readonly boolean[])[];
}

interface Trial {
  readonly angles: Float64Array;
  readonly residuals: readonly (readonly Residual[])[];
  readonly cost: number;
}

/** Calls `visit` for each difference that smoothness counts, with the index of its first angle. */
function eachDifference(
  angles: Float64Array,
  visit: (first: number, taps: readonly number[], weight: number, value: number) => void,
): void {
  for (const { taps, weight } of SMOOTHNESS) {
    for (let first = 0; first + (taps.length - 1) * FRAME_ANGLES < angles.length; first++) {
      let value = 0;
      for (let tap = 0; tap < taps.length; tap++) value += taps[tap] * angles[first + tap * FRAME_ANGLES];
      visit(first, taps, weight * COSTS[first % ARM_ANGLES], value);
    }
  }
}

function tryOut({ frames }: Problem, angles: Float64Array): Trial {
  const residuals = frames.map((frame, at) => residualsOf(frame, angles, at * FRAME_ANGLES));
  let cost = 0;
  for (const own of residuals) for (const residual of own) cost += costOf(residual);
  eachDifference(angles, (_, __, weight, value) => {
    cost += weight * value * value;
  });
  return { angles, residuals, cost };
}

/** One step of Gauss-Newton for all frames at once. */
function stepFrom({ free }: Problem, { angles, residuals }: Trial): Float64Array {
  const [matrix, step] = [new BandMatrix(angles.length, 2 * FRAME_ANGLES), new Float64Array(angles.length)];
  const isFree = Uint8Array.from(angles, (_, at) =>
    Number(free[Math.floor(at / FRAME_ANGLES)][Math.floor(at / ARM_ANGLES) % 2]),
  );
  const addSquare = (first: number, stride: number, slopes: readonly number[], weight: number, miss: number): void => {
    for (let i = 0; i < slopes.length; i++) {
      const row = first + i * stride;
      if (slopes[i] === 0 || !isFree[row]) continue;
      step[row] -= weight * slopes[i] * miss;
      for (let j = 0; j <= i; j++)
        if (isFree[first + j * stride]) matrix.add(row, first + j * stride, weight * slopes[i] * slopes[j]);
    }
  };
  eachDifference(angles, (first, taps, weight, value) => addSquare(first, FRAME_ANGLES, taps, weight, value));
  residuals.forEach((own, frame) => {
    for (const { miss, weight, slopes } of own)
      addSquare(frame * FRAME_ANGLES, 1, slopes, weight * Math.min(1, SATURATED / Math.abs(miss)), miss);
  });
  for (let at = 0; at < isFree.length; at++) if (!isFree[at]) matrix.add(at, at, 1);
  matrix.solve(step);
  return step;
}

function descend(problem: Problem, start: Float64Array): Trial {
  let best = tryOut(problem, start);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const step = stepFrom(problem, best);
    const longest = step.reduce((most, angle) => Math.max(most, Math.abs(angle)), 0);
    if (!(longest > SETTLED)) break;
    const from = best;
    for (let part = Math.min(1, LONGEST_STEP / longest), tries = 0; best === from && tries < 3; part /= 3, tries++) {
      const next = tryOut(
        problem,
        from.angles.map((angle, at) => angle + part * step[at]),
      );
      if (next.cost < from.cost) best = next;
    }
    if (!(best.cost < 0.997 * from.cost)) break;
  }
  return best;
}

/** Other places to start from, for a left arm that is caught on the wrong side of a part: bent, forward, out and back. */
const DETOURS = [
  [-0.3, 0, 0, 0.9, 0, 0],
  [0.4, 0, 0, 0, 0, 0],
  [0, 0, 0.4, 0, 0, 0],
  [0, -0.5, 0, 0, 0, 0],
];
/** A frame that costs more than this after solving is caught. */
const CAUGHT = 4;
/** In frames: how far a detour reaches on either side. */
const DETOUR_REACH = 16;
const MAX_DETOURS = 3;

/** Solves the frames around one again from each detour, and returns all the angles with the best result in them. */
function withDetour({ frames, free }: Problem, angles: Float64Array, around: number): Float64Array {
  const [first, end] = [Math.max(0, around - DETOUR_REACH - 2), around + DETOUR_REACH + 3];
  const near: Problem = {
    frames: frames.slice(first, end),
    free: free
      .slice(first, end)
      .map((arms, at) => arms.map((isFree) => isFree && Math.abs(first + at - around) <= DETOUR_REACH)),
  };
  const own = angles.slice(first * FRAME_ANGLES, end * FRAME_ANGLES);
  let best = tryOut(near, own);
  for (const detour of DETOURS) {
    const start = own.map((angle, at) => {
      const [frame, side, axis] = [Math.floor(at / FRAME_ANGLES), Math.floor(at / ARM_ANGLES) % 2, at % ARM_ANGLES];
      const weight = near.free[frame][side] ? ramp(Math.abs(first + frame - around), DETOUR_REACH, 5) : 0;
      return mix(angle, detour[axis] * (side === 1 && (axis === 1 || axis === 2) ? -1 : 1), weight);
    });
    const trial = descend(near, start);
    if (trial.cost < 0.9 * best.cost) best = trial;
  }
  const result = angles.slice();
  result.set(best.angles, first * FRAME_ANGLES);
  return result;
}

/**
 * The smallest and smoothest corrections that keep the contacts and clear the body, `FRAME_ANGLES` for each frame.
 * Angles that are not free keep their values in `start`.
 */
export function solveArms(problem: Problem, start: Float64Array): Float64Array {
  const found = descend(problem, start);
  const costs = found.residuals.map((own) => own.reduce((sum, each) => sum + (each.isSkin ? costOf(each) : 0), 0));
  let { angles } = found;
  for (let count = 0; count < MAX_DETOURS && Math.max(...costs) > CAUGHT; count++) {
    const worst = costs.indexOf(Math.max(...costs));
    angles = withDetour(problem, angles, worst);
    costs.fill(0, Math.max(0, worst - DETOUR_REACH), worst + DETOUR_REACH);
  }
  return angles;
}
