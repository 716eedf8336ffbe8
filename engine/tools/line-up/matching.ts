import FFT from 'fft.js';
import { mean, quantile } from '../../math/numbers.ts';
import { blurred } from '../../math/signals.ts';

/** Scaled to a mean of 0 and a deviation of 1. A constant signal gives zeros. */
export function standardised(values: ArrayLike<number>): Float64Array {
  const middle = mean(values);
  const centred = Float64Array.from(values, (value) => value - middle);
  const deviation = Math.sqrt(mean(centred.map((value) => value ** 2)));
  return centred.map((value) => (deviation > 1e-6 ? value / deviation : 0));
}

/** What varies between two scales of time, which are in frames. */
export function bandPassed(values: ArrayLike<number>, fine: number, coarse: number): Float64Array {
  const level = blurred(values, coarse);
  return standardised(blurred(values, fine).map((value, at) => value - level[at]));
}

export function summed(signals: readonly ArrayLike<number>[]): Float64Array {
  return Float64Array.from(signals[0], (_, at) => signals.reduce((sum, signal) => sum + signal[at], 0));
}

/** The offsets of a song against a dance that are tried. */
export interface Offsets {
  readonly first: number;
  readonly count: number;
}

/** Each dance signal's correlation with each song signal at every offset, scaled so that chance is the same at all. */
export function correlations(
  dance: readonly Float64Array[],
  song: readonly Float64Array[],
  { first, count }: Offsets,
): Float64Array[] {
  const [danceLength, songLength] = [dance[0].length, song[0].length];
  const size = 2 ** Math.ceil(Math.log2(danceLength + songLength));
  const fft = new FFT(size);
  const spectrumOf = (signal: Float64Array): Float64Array => {
    const [padded, spectrum] = [new Float64Array(size), new Float64Array(2 * size)];
    padded.set(signal);
    fft.realTransform(spectrum, padded);
    fft.completeSpectrum(spectrum);
    return spectrum;
  };
  const [heard, product, back] = [song.map(spectrumOf), new Float64Array(2 * size), new Float64Array(2 * size)];
  return dance.map(spectrumOf).flatMap((a) =>
    heard.map((b) => {
      for (let i = 0; i < 2 * size; i += 2) {
        product[i] = a[i] * b[i] + a[i + 1] * b[i + 1];
        product[i + 1] = a[i + 1] * b[i] - a[i] * b[i + 1];
      }
      fft.inverseTransform(back, product);
      return Float64Array.from({ length: count }, (_, place) => {
        const offset = first + place;
        const overlap = Math.min(danceLength, offset + songLength) - Math.max(0, offset);
        return back[2 * ((offset + size) % size)] / Math.sqrt(overlap);
      });
    }),
  );
}

/** Peaks this many frames apart, or fewer, are one peak. */
const PEAK_WIDTH = 6;

/** Where the highest score is. It and the highest elsewhere are given in standard deviations of the scores elsewhere. */
export function peakOf(scores: Float64Array): { place: number; height: number; rival: number } {
  const place = scores.reduce((best, score, at) => (score > scores[best] ? at : best), 0);
  const rest = scores.filter((_, at) => Math.abs(at - place) > PEAK_WIDTH);
  const middle = mean(rest);
  const deviation = Math.sqrt(mean(rest.map((score) => (score - middle) ** 2))) || 1;
  return { place, height: (scores[place] - middle) / deviation, rival: (quantile(rest, 1) - middle) / deviation };
}
