import FFT from 'fft.js';
import { clamp, ramp } from '../../../math/numbers.ts';
import { VOICE_RATE } from './downsample.ts';
import { powerSpectrum } from './power-spectrum.ts';

export const PITCH_WINDOW = 512;
export const PITCH_SIZE = 1024;

const SHORTEST_LAG = Math.floor(VOICE_RATE / 1200);
const LONGEST_LAG = Math.ceil(VOICE_RATE / 65);
/** Every multiple of the period correlates as well as the period does, so each octave down must beat this margin. */
const OCTAVE_COST = 0.06;

export interface Pitch {
  readonly hertz: number;
  /** About 0.2 for noise, and 1 for a clean, steady note. */
  readonly periodicity: number;
}

/** Autocorrelates amplitudes rather than powers, so that one strong formant does not pass for the pitch. */
export function pitchFinder(): (power: Float64Array) => Pitch {
  const fft = new FFT(PITCH_SIZE);
  const [input, output] = [new Float64Array(PITCH_SIZE), new Float64Array(2 * PITCH_SIZE)];
  const band = Float64Array.from({ length: PITCH_SIZE / 2 }, (_, bin) => {
    const hertz = (bin * VOICE_RATE) / PITCH_SIZE;
    return ramp(hertz, 40, 130) * ramp(hertz, 3500, 1000);
  });
  const correlation = new Float64Array(LONGEST_LAG + 2);
  const correlate = (power: Float64Array): void => {
    for (let bin = 0; bin < band.length; bin++) input[bin] = Math.sqrt(power[bin]) * band[bin];
    fft.realTransform(output, input);
    for (let lag = 0; lag < correlation.length; lag++) correlation[lag] = output[2 * lag] / (output[0] || 1);
  };
  // A pure tone shows how much the window alone lowers each lag's correlation.
  const toneBin = 64;
  const tone = Float32Array.from({ length: PITCH_WINDOW }, (_, i) =>
    Math.sin((2 * Math.PI * i * toneBin) / PITCH_SIZE),
  );
  const peak = powerSpectrum(PITCH_WINDOW, PITCH_SIZE)(tone, PITCH_WINDOW / 2).slice(toneBin - 8, toneBin + 9);
  const taper = correlation.map((_, lag) =>
    peak.reduce((sum, power, i) => sum + Math.sqrt(power) * Math.cos((2 * Math.PI * (i - 8) * lag) / PITCH_SIZE), 0),
  );
  return (power) => {
    correlate(power);
    let [best, period, periodicity] = [-Infinity, LONGEST_LAG, 0];
    for (let lag = SHORTEST_LAG; lag <= LONGEST_LAG; lag++) {
      const [before, here, after] = [correlation[lag - 1], correlation[lag], correlation[lag + 1]];
      if (here <= before || here < after) continue;
      const shift = (after - before) / (2 * (2 * here - before - after));
      const height = (here + ((after - before) * shift) / 4) * Math.sqrt(taper[0] / taper[lag]);
      const score = height - OCTAVE_COST * Math.log2(lag);
      if (score > best) [best, period, periodicity] = [score, lag + shift, height];
    }
    return { hertz: VOICE_RATE / period, periodicity: clamp(periodicity, 0, 1) };
  };
}
