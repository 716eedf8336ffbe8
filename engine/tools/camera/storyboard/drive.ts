// Drive is the intensity of the music and the movement, from 0 to 1, where 0.5 is typical.

import type { FrameRange } from '../../../document/ranges.ts';
import { clamp, mean, quantile } from '../../../math/numbers.ts';
import { blurred } from '../../../math/signals.ts';
import type { Passage } from './passages.ts';

/** In body heights a second. A dancer slower than this counts as still. */
const STILL = 0.06;
/** The speed that a lively dance exceeds for a quarter of its length. */
const LIVELY = 0.4;
/** What the first chorus adds to the drive, what each return adds to that, and what every other passage takes off. */
const [CHORUS, RETURN, VERSE] = [0.12, 0.06, 0.1];

export const within = (signal: Float64Array, [first, last]: FrameRange): Float64Array =>
  signal.subarray(first, last + 1);

/** The factor on the length of shots for a dance that is even faster than a lively one. */
export function hasteOf(energy: Float64Array): number {
  return clamp(Math.sqrt((1.5 * LIVELY) / quantile(energy, 0.75)), 0.75, 1);
}

/** From 0 for a lively dance to 1 for a ballad's. `energy` has a value for each frame. */
export function gentlenessOf(energy: Float64Array): number {
  return clamp(Math.log2(LIVELY / quantile(energy, 0.75)) / 1.5, 0, 1);
}

/** The drive on each frame, from the dancer's `energy`, the song's `strength` and its form. */
export function driveOf(
  energy: Float64Array,
  danced: FrameRange,
  gentleness: number,
  passages: readonly Passage[],
  strength?: ArrayLike<number>,
): Float64Array {
  const against = (values: Float64Array, floor: number, gain: number): Float64Array => {
    const [low, high] = [0.25, 0.75].map((share) => quantile(within(values, danced), share) + floor);
    const usual = Math.sqrt(low * high);
    return values.map((value) => clamp(gain * Math.log2((value + floor) / usual), -0.5, 0.5));
  };
  const moving = against(blurred(energy, 20), STILL, 0.5);
  const sounding =
    strength &&
    against(
      Float64Array.from(energy, (_, frame) => strength[frame] ?? 0),
      0.1,
      0.8,
    );
  const form = new Float64Array(energy.length);
  if (passages.some(({ isChorus }) => isChorus)) form.fill(-VERSE);
  for (const { range, isChorus, returns } of passages) {
    if (isChorus) form.fill(CHORUS + RETURN * Math.min(2, returns), range[0], range[1] + 1);
  }
  const usual = 0.5 - (sounding ? 0.15 : 0.3) * gentleness;
  return moving.map((value, frame) =>
    clamp(usual + form[frame] + (sounding ? 0.45 * value + 0.6 * sounding[frame] : 0.8 * value), 0, 1),
  );
}

/** The mean of a signal over some frames, which may reach past its ends. */
export function levelOver(signal: Float64Array, first: number, last: number): number {
  const [from, to] = [first, last].map((frame) => clamp(Math.round(frame), 0, signal.length - 1));
  return mean(signal.subarray(from, to + 1));
}
