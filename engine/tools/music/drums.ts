import { quantile } from '../../math/numbers.ts';
import { riseAt } from './envelope.ts';
import { blurredFold, folded, PHASES, periodOf, SEARCHED_BPM } from './find-tempo.ts';
import type { Spectrogram } from './spectrogram.ts';

const BASS_HERTZ = 160;
/** A drum has mostly died away after this many steps. */
const FADE_STEPS = 8;
/** The weight of a sustained note, where a drum hit has 1. */
const HELD_WEIGHT = 0.25;
/** A snare sounds as strong as a kick of about twice its amplitude. */
const HIGH_WEIGHT = 2.2;
const SAME_SOUND = 0.98;
/** Music slower than this is rare, so even weak evidence is enough to double its tempo. */
const RARELY_SLOWER_BPM = 68;
const RARELY_FASTER_BPM = 202;

/** The amplitude of drum hits on each step. Drums mark the beat, whereas sustained notes often fall between beats. */
export interface Drums {
  readonly low: Float32Array;
  readonly high: Float32Array;
  readonly both: Float32Array;
}

export function drumsOf(spectrogram: Spectrogram): Drums {
  const { steps, hertz, levels } = spectrogram;
  const [low, high] = [new Float32Array(steps), new Float32Array(steps)];
  for (let step = 0; step < steps; step++) {
    const [now, later] = [step * hertz.length, Math.min(steps - 1, step + FADE_STEPS) * hertz.length];
    for (let band = 0; band < hertz.length; band++) {
      const rise = riseAt(spectrogram, step, band);
      if (rise === 0) continue;
      const gone = Math.max(0, 1 - levels[later + band] / levels[now + band]);
      (hertz[band] < BASS_HERTZ ? low : high)[step] += (rise * (HELD_WEIGHT + (1 - HELD_WEIGHT) * gone)) ** 2;
    }
    low[step] = Math.sqrt(low[step]);
    high[step] = HIGH_WEIGHT * Math.sqrt(high[step]);
  }
  return { low, high, both: low.map((value, step) => Math.hypot(value, high[step])) };
}

/** The strength of the hit at each phase of the period, above the level between hits. */
function strokes(onsets: Float32Array, period: number): Float64Array {
  const sums = blurredFold(folded(onsets, period));
  const floor = quantile(Float32Array.from(sums), 0.2);
  return sums.map((sum) => Math.max(0, sum - floor));
}

/** Sums the low and high hits, so that alternating kick and snare both count. */
function accents({ low, high }: Drums, period: number): Float64Array {
  const upper = strokes(high, period);
  return strokes(low, period).map((value, phase) => value + upper[phase]);
}

function near(sums: Float64Array, phase: number): number {
  return Math.max(...[-1, 0, 1].map((by) => sums[(Math.round(phase) + by + PHASES) % PHASES]));
}

function peakOf(sums: Float64Array): number {
  const top = sums.indexOf(Math.max(...sums));
  const [before, after] = [sums[(top + PHASES - 1) % PHASES], sums[(top + 1) % PHASES]];
  return top + (after - before) / (2 * (2 * sums[top] - before - after) || 1);
}

/** The step within the first period on which the drums hit hardest. */
export function strongestStep(drums: Drums, period: number): number {
  return (peakOf(accents(drums, period)) / PHASES) * period;
}

/** The summed onset spectrum at a step, and at every `period` after it. */
function soundAt(spectrogram: Spectrogram, first: number, period: number): number[] {
  return spectrogram.hertz.map((hertz, band) => {
    let sum = 0;
    for (let step = first; step < spectrogram.steps - 1; step += period)
      sum += riseAt(spectrogram, Math.round(step), band);
    return hertz < BASS_HERTZ ? sum : sum * HIGH_WEIGHT;
  });
}

/** Cosine similarity: 1 for the same spectrum at any loudness. */
function likeness(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, level, band) => sum + level * b[band], 0) / (Math.hypot(...a) * Math.hypot(...b) || 1);
}

/** The period of the beat that a listener would tap. `found` may be half a beat, or two or three beats. */
export function beatPeriod(spectrogram: Spectrogram, drums: Drums, found: number): number {
  const period = 2 * found <= periodOf(SEARCHED_BPM.least) ? 2 * found : found;
  const [sums, low, high] = [accents(drums, period), strokes(drums.low, period), strokes(drums.high, period)];
  const peak = peakOf(sums);
  const top = near(sums, peak);
  const at = (of: Float64Array, part: number): number => near(of, peak + part * PHASES) / top;
  const fits = (count: number): boolean => period / count >= periodOf(SEARCHED_BPM.most);
  const tooSlow = period > periodOf(RARELY_SLOWER_BPM) ? 0.2 : 0;
  if (fits(3) && Math.min(at(sums, 1 / 3), at(sums, 2 / 3)) + tooSlow > 0.45) return period / 3;
  if (!fits(2) || at(sums, 0.5) < 0.2) return period;

  // The hit halfway is a beat if it is strong, is a snare, a kick or the same drum, and has off-beats of its own.
  const sounds = [0, 0.5, 1].map((part) => soundAt(spectrogram, (peak / PHASES + part) * period, 2 * period));
  const isEcho = Math.max(likeness(sounds[1], sounds[0]), likeness(sounds[1], sounds[2])) > SAME_SOUND;
  const isKick = at(low, 0.5) > Math.max(0.25, 0.85 * at(low, 0));
  const offBeat = (from: number): number => Math.max(...[0.25, 0.29, 0.335].map((part) => at(sums, from + part)));
  const strength = (part: number): number => Math.hypot(at(low, part), at(high, part));
  const faster =
    strength(0.5) / strength(0) +
    0.25 * at(high, 0.5) +
    (isEcho || isKick ? 0.3 : 0) +
    0.4 * Math.min(offBeat(0), offBeat(0.5));
  // The hit halfway is not a beat if kick and snare already alternate on the slower beat.
  const alternation = [drums.low, drums.high].reduce((sum, onsets) => {
    const pair = strokes(onsets, 2 * period);
    return sum + Math.abs(near(pair, peak / 2) - near(pair, (peak + PHASES) / 2)) / top;
  }, 0);
  const tooFast = period / 2 < periodOf(RARELY_FASTER_BPM) ? 0.2 : 0;
  return faster + tooSlow - tooFast - (isEcho ? 0 : 0.5 * alternation) > 0.63 ? period / 2 : period;
}
