import type { Vec3 } from '../../../formats/base/vectors.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import { ramp } from '../../math/numbers.ts';
import { add, between, lengthOf, level, minus, ORIGIN, scaled } from '../../math/vectors.ts';

/** One foot on one frame, in model units. */
export interface FootSample {
  /** The performer's ankle and toe. */
  readonly heel: Vec3;
  readonly toe: Vec3;
  /** The height of each above its place in the reference pose, whose floor is not yet known. */
  readonly heelRise: number;
  readonly toeRise: number;
  readonly isFlat: boolean;
  /** The model's ankle, if its leg simply copies the performer's directions. */
  readonly ankle: Vec3;
  /** The offset from `ankle` to the model's toe. */
  readonly foot: Vec3;
  /** The height of the model's ankle with the foot at this angle on the floor. */
  readonly standing: number;
}

/** Heights in leg lengths, and speeds in leg lengths a second. */
const ON_FLOOR = 0.015;
const DOWN = 0.05;
const STEP_DOWN = 0.12;
const [LOCKED, CREEPING, STEPPING] = [0.06, 0.25, 0.6];

const riseOf = ({ heelRise, toeRise }: FootSample): number => Math.min(heelRise, toeRise);

/** How the foot's contact point has moved since the previous frame, on the performer and on the model. */
function stepOf(
  samples: readonly FootSample[],
  frame: number,
  leg: number,
): { slide: Vec3; roll: Vec3; speed: number } {
  const [before, now] = frame > 0 ? [samples[frame - 1], samples[frame]] : [samples[0], samples[1] ?? samples[0]];
  const onToe = ramp(now.heelRise - now.toeRise, 0, ON_FLOOR * 2 * leg);
  const slide = level(between(minus(now.heel, before.heel), minus(now.toe, before.toe), onToe));
  const roll = level(scaled(minus(now.foot, before.foot), onToe));
  return { slide, roll, speed: (lengthOf(slide) * FRAMES_PER_SECOND) / leg };
}

const lowOf = (values: readonly number[], fraction: number): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * fraction)];

/** The rise at which each foot touches the floor. Captures often have one foot a little higher than the other. */
export function floorsOf(feet: readonly (readonly FootSample[])[], leg: number): number[] {
  const planted = feet.map((samples) =>
    samples.filter((sample, frame) => sample.isFlat && stepOf(samples, frame, leg).speed < STEPPING).map(riseOf),
  );
  const lowest =
    lowOf(
      feet[0].map((sample, frame) => Math.min(riseOf(sample), riseOf(feet[1][frame]))),
      0.1,
    ) ?? 0;
  const standing = lowOf(planted.flat(), 0.1) ?? lowest;
  const floor = standing - lowest < STEP_DOWN * leg ? standing : lowest;
  return planted.map(
    (rises) =>
      lowOf(
        rises.filter((rise) => rise < floor + DOWN * leg),
        0.5,
      ) ?? floor,
  );
}

/** Fills the gaps by linear interpolation, and holds the first and last values. */
function bridged(known: readonly (Vec3 | undefined)[], otherwise: Vec3): Vec3[] {
  const filled: Vec3[] = [];
  known.forEach((value, frame) => {
    if (!value) return;
    const [start, from] = [filled.length - 1, filled.at(-1) ?? value];
    while (filled.length <= frame) filled.push(between(from, value, (filled.length - start) / (frame - start)));
  });
  while (filled.length < known.length) filled.push(filled.at(-1) ?? otherwise);
  return filled;
}

export interface Footing {
  /** From `FootSample.ankle` to where the ankle should be. */
  readonly shift: Vec3;
  /** How confidently the foot carries the body's weight, from 0 to 1. */
  readonly weight: number;
}

/** Puts the model's foot on the floor while the performer's is down, and holds it still while that one is still. */
export function footingOf(samples: readonly FootSample[], floor: number, leg: number): Footing[] {
  const heights = samples.map((sample) => (riseOf(sample) - floor) / leg);
  const lifts = samples.map(({ standing, ankle }, frame): Vec3 => {
    const height = heights[frame];
    const clear = height > 0 ? height * ramp(height, ON_FLOOR, DOWN) : Math.min(0, height + STEP_DOWN);
    return [0, standing + clear * leg - ankle[1], 0];
  });
  const slips: (Vec3 | undefined)[] = samples.map(() => undefined);
  let run: Vec3[] = [];
  for (let frame = 0, place = ORIGIN; frame <= samples.length; frame++) {
    const step = heights[frame] < DOWN ? stepOf(samples, frame, leg) : undefined;
    if (step && step.speed < STEPPING) {
      place = minus(add(place, step.slide, ramp(step.speed, LOCKED, CREEPING)), step.roll);
      run.push(level(minus(place, samples[frame].ankle)));
      continue;
    }
    // Plant the foot at the mean of the positions that it would have slid through.
    const mean = run.reduce((sum, slip) => add(sum, slip, 1 / run.length), ORIGIN);
    for (const [at, slip] of run.entries()) slips[frame - run.length + at] = minus(slip, mean);
    run = [];
  }
  const vertical = bridged(
    lifts.map((lift, frame) => (heights[frame] < DOWN ? lift : undefined)),
    lifts[0],
  );
  return bridged(slips, ORIGIN).map((slip, frame) => {
    // An airborne foot moves freely, but not below the floor.
    const lowest = lifts[frame][1] - Math.max(0, heights[frame] - DOWN) * leg;
    return {
      shift: [slip[0], Math.max(vertical[frame][1], lowest), slip[2]],
      weight: 1 - ramp(heights[frame], ON_FLOOR, 2 * DOWN),
    };
  });
}
