import type { BeatGrid } from '../../document/project.ts';
import { median, quantile } from '../../math/numbers.ts';
import { beatPeriod, drumsOf, strongestStep } from './drums.ts';
import { type Envelope, smoothed } from './envelope.ts';
import { findBars } from './find-bars.ts';
import { exactPeriod, periodOf, roughPeriod } from './find-tempo.ts';
import { type Spectrogram, STEPS_PER_SECOND } from './spectrogram.ts';

export interface FoundBeats {
  readonly grid: BeatGrid;
  /** The time of each beat in seconds, from the start of the music to its end, including rests. */
  readonly beats: readonly number[];
  /** Those of the beats that start a bar. */
  readonly bars: readonly number[];
}

/** How many steps an onset's peak lags behind the hit. */
const ONSET_DELAY = 0.45;
/** Below this fraction of the loudness, onsets are only the ripple of a held tone. */
const MIN_ONSET_FRACTION = 0.05;
const SILENT = 1e-4;
/** Rounding the tempo may shift the song's ends by at most this many steps. */
const ROUNDING_SLACK = 0.2;

export const roundedTime = (seconds: number): number => Math.round(seconds * 1e4) / 1e4 + 0;

/** Removes the onsets' running mean and evens out loud passages, so that one crash does not outweigh the song. */
function pulseOf(onsets: Float32Array): Float32Array {
  const [mean, level] = [smoothed(onsets, STEPS_PER_SECOND / 2), smoothed(onsets, 2 * STEPS_PER_SECOND)];
  const floor = quantile(level, 0.75) || quantile(level, 1);
  return onsets.map((value, step) => (value - mean[step]) / (level[step] + floor));
}

/** Picks the roundest tempo that still fits, since most songs are made at a whole BPM. */
function roundedBpm(period: number, steps: number): number {
  const bpm = periodOf(period);
  const tried = [1, 10, 100, 1000].map((scale) => Math.round(bpm * scale) / scale);
  return tried.find((round) => (Math.abs(round / bpm - 1) * steps) / 2 < ROUNDING_SLACK) ?? bpm;
}

/** One steady tempo for the whole song. Undefined where nothing repeats, as in silence, noise or speech. */
export function findBeats(spectrogram: Spectrogram, { loudness, onsets }: Envelope): FoundBeats | undefined {
  const loudest = quantile(loudness, 0.99);
  if (loudest < SILENT || quantile(onsets, 0.995) < MIN_ONSET_FRACTION * loudest) return undefined;
  const drums = drumsOf(spectrogram);
  const pulse = pulseOf(drums.both);
  const rough = roughPeriod(pulse);
  if (rough === undefined) return undefined;
  const exact = exactPeriod(pulse, rough);
  const bpm = roundedBpm(beatPeriod(spectrogram, drums, exact), pulse.length);
  const period = periodOf(bpm);
  const phase = strongestStep(drums, period);

  const every = Array.from({ length: Math.ceil(pulse.length / period) + 1 }, (_, i) => phase + (i - 1) * period);
  const inside = every.filter((step) => step > -1 && step < pulse.length);
  const struck = Float32Array.from(inside, (step) =>
    Math.max(...drums.both.subarray(Math.max(0, Math.round(step) - 2), Math.round(step) + 3)),
  );
  const background = median(drums.both);
  const threshold = background + 0.25 * (quantile(struck, 0.75) - background);
  const isHeard = (value: number): boolean => value >= threshold;
  const steps = inside.slice(struck.findIndex(isHeard), struck.findLastIndex(isHeard) + 1);
  if (steps.length < 4) return undefined;
  const { downbeat, beatsPerBar } = findBars(spectrogram, steps, period);
  const first = roundedTime((steps[downbeat] - ONSET_DELAY) / STEPS_PER_SECOND);
  const beats = steps.map((_, beat) => Math.max(0, roundedTime(first + ((beat - downbeat) * 60) / bpm)));
  return { grid: { bpm, first, beatsPerBar }, beats, bars: beats.filter((_, beat) => beat % beatsPerBar === downbeat) };
}
