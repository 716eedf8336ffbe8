import type { Vec3 } from '../../../formats/base/vectors.ts';
import { clamp, mix, smoothstep } from '../../math/numbers.ts';
import { add, dot, lengthOf, level, minus } from '../../math/vectors.ts';
import type { Footwork } from './footwork.ts';

/** How one foot covers a path. Both lists have a value for each frame of the walk. */
export interface Steps {
  /** How far along the path the foot is, in units. It changes only while the foot is off the floor. */
  readonly done: Float64Array;
  /** How far a step that the dance does not have raises the foot. */
  readonly lift: Float64Array;
}

/** In frames: the length of an added step, and the shortest and the longest step of the dance that is used. */
export const [STEP, SHORTEST, LONGEST] = [8, 3, 14];
/** A dancer in a hurry takes quicker steps, down to this many frames, to keep them within this many units. */
const [QUICKEST, STRIDE] = [4, 3];
/** In units, for legs of Miku's length. A step is added for a foot that lags this far, and even a hop for one this far. */
const [LAG, HOP_LAG] = [1.8, 4.5];
/** The height of a full step, the most that a lifted foot gains in a frame, and the least gap between feet that are in line. */
const [LIFT, FASTEST, FOOT_ROOM] = [0.7, 0.55, 1.2];

/** For each frame, how many frames in a row from there on have the flag `wanted`. */
function runsOf(flags: readonly boolean[], wanted: boolean): number[] {
  const runs = [...flags.map(() => 0), 0];
  for (let at = flags.length - 1; at >= 0; at--) runs[at] = flags[at] === wanted ? runs[at + 1] + 1 : 0;
  return runs;
}

/**
 * Shares a path out among the steps of two feet. A foot goes on while the dance has it lifted, and takes a step of its
 * own where it would otherwise be left behind. `heading` is the path's direction in the model's space.
 */
export function planSteps(feet: readonly Footwork[], length: number, heading: Vec3, size: number): Steps[] {
  const count = feet[0].isFree.length;
  const step = Math.min(Math.floor(count / 2), clamp(Math.floor((STRIDE * size * count) / length), QUICKEST, STEP));
  const plans = feet.map(({ isFree }) => ({
    done: new Float64Array(count + 1),
    lift: new Float64Array(count + 1),
    free: runsOf(isFree, true),
    down: runsOf(isFree, false),
    /** The frame on which its last step ends, and whether that step was added. */
    lands: 0,
    isAdded: false,
  }));
  // A foot lands ahead of the body, by as far as the body goes in half a step.
  const dueAt = (landing: number): number => length * clamp(landing / (count - step), 0, 1);
  const take = (side: number, from: number, frames: number, to: number, height: number): void => {
    const plan = plans[side];
    const start = plan.done[from];
    for (let at = 1; at <= frames; at++) {
      plan.done[from + at] = mix(start, to, smoothstep(at / frames));
      plan.lift[from + at] = height * Math.sin((Math.PI * at) / frames);
    }
    plan.lift[from + frames] = 0;
    [plan.lands, plan.isAdded] = [from + frames, height > 0];
  };
  /** How far a foot may go without stepping onto the other one. */
  const limitOf = (side: number, at: number): number => {
    const [other, landing] = [plans[1 - side], Math.min(count, at + step)];
    const gap = level(minus(feet[1 - side].ankles[landing], feet[side].ankles[landing]));
    const ahead = dot(gap, heading);
    if (ahead <= 0 || lengthOf(add(gap, heading, -ahead)) > FOOT_ROOM * size) return length;
    return other.done[Math.max(at, other.lands)] + Math.max(0, ahead - FOOT_ROOM * size);
  };
  const addStep = (side: number, at: number, to: number): void =>
    take(side, at, step, to, LIFT * size * clamp((to - plans[side].done[at]) / (LAG * size), 0.5, 1));

  for (let at = 0; at < count; at++) {
    const gainOf = (side: number): number => Math.min(dueAt(at + step), limitOf(side, at)) - plans[side].done[at];
    for (const side of gainOf(0) >= gainOf(1) ? [0, 1] : [1, 0]) {
      const [plan, other, left] = [plans[side], plans[1 - side], count - at];
      if (plan.lands > at) continue;
      const [done, lifted] = [plan.done[at], Math.min(LONGEST, plan.free[at])];
      plan.done[at + 1] = done;
      if (done >= length) continue;
      // Each foot has a last turn, in which it covers all that is left.
      const isAlone = other.done[Math.max(at, other.lands)] >= length;
      const isOtherStepping = other.isAdded && other.lands > at;
      const isLast = left <= step || (left <= 2 * step && !isOtherStepping && !isAlone);
      if (isLast) {
        const frames = Math.min(left, step);
        take(
          side,
          at,
          frames,
          length,
          lifted >= frames ? 0 : LIFT * size * clamp((length - done) / LAG / size, 0.5, 1),
        );
        plan.isAdded = true;
      } else if (lifted >= SHORTEST) {
        const frames = Math.min(lifted, left - step);
        take(side, at, frames, clamp(dueAt(at + frames), done, done + frames * FASTEST * size), 0);
      } else if (left >= 2 * step && !isOtherStepping) {
        const [gain, waits] = [gainOf(side), plan.down[at] < step / 2 && plan.free[at + plan.down[at]] >= SHORTEST];
        const isSupported = other.down[at] >= step - 2;
        if (gain > (isSupported && !waits ? LAG : HOP_LAG) * size) addStep(side, at, done + gain);
      }
    }
  }
  return plans;
}
