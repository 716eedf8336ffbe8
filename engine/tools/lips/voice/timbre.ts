import { mix } from '../../../math/numbers.ts';
import { VOICE_RATE } from './downsample.ts';
import { decibels } from './power-spectrum.ts';

export const TIMBRE_WINDOW = 300;
export const TIMBRE_SIZE = 512;
/** How many cepstral coefficients describe a timbre. */
export const CEPSTRA = 16;

const POINTS = 48;
const [LOWEST_HERTZ, HIGHEST_HERTZ] = [150, 4000];
/** Whatever lies further below the strongest harmonic, in decibels, depends on the recording more than on the voice. */
const RANGE = 42;
/** The floor at the bottom of the range is approached over about this many decibels. */
const FLOOR_SOFTNESS = 5;
const BIN_HERTZ = VOICE_RATE / TIMBRE_SIZE;

/** Evenly spaced on a mel-like scale. */
export const POINT_HERTZ = Float64Array.from(
  { length: POINTS },
  (_, point) => (LOWEST_HERTZ + 500) * ((HIGHEST_HERTZ + 500) / (LOWEST_HERTZ + 500)) ** (point / (POINTS - 1)) - 500,
);

/** The cosine transform, scaled so that every coefficient of a voice varies by about 1. */
const COSINES = Float64Array.from({ length: CEPSTRA * POINTS }, (_, index) => {
  const [order, point] = [Math.floor(index / POINTS) + 1, index % POINTS];
  return (Math.cos((Math.PI * order * (point + 0.5)) / POINTS) * (order + 1)) / (8 * POINTS);
});

/** `envelope` is in decibels, at each of `POINT_HERTZ`. */
export function writeCepstrum(envelope: Float64Array, cepstrum: Float32Array): void {
  for (let order = 0; order < CEPSTRA; order++) {
    let sum = 0;
    for (let point = 0; point < POINTS; point++) sum += envelope[point] * COSINES[order * POINTS + point];
    cepstrum[order] = sum;
  }
}

/**
 * Writes the cepstrum of the line through the harmonics' peaks, which are `spacing` hertz apart.
 * The gaps between the harmonics are ignored, since they tell of the pitch and the noise, and not of the mouth.
 */
export function timbreFinder(): (power: Float64Array, spacing: number, cepstrum: Float32Array) => void {
  const [peaks, envelope] = [new Float64Array(TIMBRE_SIZE / 2), new Float64Array(POINTS)];
  return (power, spacing, cepstrum) => {
    const count = Math.ceil(HIGHEST_HERTZ / spacing);
    const bins = spacing / BIN_HERTZ;
    let strongest = -Infinity;
    for (let harmonic = 0; harmonic < count; harmonic++) {
      const end = Math.min(power.length, (harmonic + 1.5) * bins);
      let peak = 0;
      for (let bin = Math.ceil((harmonic + 0.5) * bins); bin < end; bin++) peak = Math.max(peak, power[bin]);
      peaks[harmonic] = decibels(peak);
      strongest = Math.max(strongest, peaks[harmonic]);
    }
    for (let point = 0; point < POINTS; point++) {
      const place = Math.max(0, POINT_HERTZ[point] / spacing - 1);
      const below = Math.floor(place);
      const level = mix(peaks[below], peaks[Math.min(count - 1, below + 1)], place - below);
      envelope[point] = FLOOR_SOFTNESS * Math.log1p(Math.exp((level - strongest + RANGE) / FLOOR_SOFTNESS));
    }
    writeCepstrum(envelope, cepstrum);
  };
}
