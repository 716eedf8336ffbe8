import { quantile } from '../../math/numbers.ts';
import { type Spectrogram, STEPS_PER_SECOND } from './spectrogram.ts';

/** A song's loudness and onsets over time. Entry i of each column is at i / `rate` seconds into the song. */
export interface Envelope {
  readonly rate: number;
  /** The amplitude of the sound. */
  readonly loudness: Float32Array;
  /** The amplitude of newly started sound. */
  readonly onsets: Float32Array;
  /** Loudness and onsets averaged over about a second: 0 in silence, and 1 in this song's strongest passages. */
  readonly strength: Float32Array;
}

/** How far a band exceeds its recent maximum. Looking back several steps ignores the ripple of a held bass note. */
export function riseAt({ hertz: { length: bands }, levels }: Spectrogram, step: number, band: number): number {
  let before = 0;
  for (let back = 2; back <= Math.min(4, step); back++) before = Math.max(before, levels[(step - back) * bands + band]);
  return Math.max(0, levels[step * bands + band] - before);
}

/** The mean over `reach` entries to either side. */
export function smoothed(values: Float32Array, reach: number): Float32Array {
  const sums = new Float64Array(values.length + 1);
  for (let i = 0; i < values.length; i++) sums[i + 1] = sums[i] + values[i];
  return values.map((_, i) => {
    const [from, to] = [Math.max(0, i - reach), Math.min(values.length, i + reach + 1)];
    return (sums[to] - sums[from]) / (to - from);
  });
}

function relative(values: Float32Array): Float32Array {
  const wide = smoothed(smoothed(values, STEPS_PER_SECOND / 2), STEPS_PER_SECOND / 4);
  const top = quantile(wide, 0.95) || quantile(wide, 1) || 1;
  return wide.map((value) => Math.min(1, value / top));
}

export function envelopeOf(spectrogram: Spectrogram): Envelope {
  const { steps, hertz, levels } = spectrogram;
  const [loudness, onsets] = [new Float32Array(steps), new Float32Array(steps)];
  for (let step = 0; step < steps; step++) {
    let [power, fresh] = [0, 0];
    for (let band = 0; band < hertz.length; band++) {
      power += levels[step * hertz.length + band] ** 2;
      fresh += riseAt(spectrogram, step, band) ** 2;
    }
    loudness[step] = Math.sqrt(power);
    onsets[step] = Math.sqrt(fresh);
  }
  const struck = relative(onsets);
  const strength = relative(loudness).map((loud, step) => (loud + struck[step]) / 2);
  return { rate: STEPS_PER_SECOND, loudness, onsets, strength };
}

/** From 0 to 1, and 0 outside the song. `songSeconds` converts a frame to seconds. */
export function strengthAt({ rate, strength }: Envelope, seconds: number): number {
  return strength[Math.round(seconds * rate)] ?? 0;
}
