import { quantile } from '../../math/numbers.ts';
import { smoothed } from './envelope.ts';
import { STEPS_PER_SECOND } from './spectrogram.ts';

/** How many steps an onset's peak lags behind the hit. */
export const ONSET_DELAY = 0.45;
/** A passage whose hits are weaker than this share of the song's usual hits is not turned up any further. */
const QUIETEST = 0.15;
const STRONGEST = 1.5;

/** Removes the onsets' running mean and evens out loud passages, so that one crash does not outweigh the song. */
export function pulseOf(onsets: Float32Array): Float32Array {
  const [mean, level] = [smoothed(onsets, STEPS_PER_SECOND / 2), smoothed(onsets, 2 * STEPS_PER_SECOND)];
  const floor = quantile(level, 0.75) || quantile(level, 1);
  return onsets.map((value, step) => (value - mean[step]) / (level[step] + floor));
}

/** The strength of the hit on each step: about 1 for the strong hits of its passage, and 0 between hits. */
export function accentsOf(onsets: Float32Array): Float32Array {
  const mean = smoothed(onsets, STEPS_PER_SECOND / 2);
  const hits = smoothed(onsets, 1).map((value, step) => Math.max(0, value - mean[step]));
  const reach = STEPS_PER_SECOND / 2;
  const peaks = Float32Array.from({ length: Math.ceil(hits.length / reach) }, (_, piece) =>
    Math.max(...hits.subarray(piece * reach, (piece + 1) * reach)),
  );
  const [levels, usual] = [smoothed(peaks, 3), quantile(peaks, 0.75) || quantile(peaks, 1) || 1];
  return hits.map((hit, step) =>
    Math.min(STRONGEST, hit / Math.hypot(levels[Math.floor(step / reach)], QUIETEST * usual)),
  );
}

/** The strongest accent within a step or two of `step`, which may be fractional or outside the song. */
export function accentNear(accents: Float32Array, step: number, reach = 1): number {
  let most = 0;
  for (let at = Math.round(step) - reach; at <= Math.round(step) + reach; at++) most = Math.max(most, accents[at] ?? 0);
  return most;
}
