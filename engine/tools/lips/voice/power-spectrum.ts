import FFT from 'fft.js';

/** Returns the power in each bin below the Nyquist frequency around a sample. The next call overwrites the result. */
export type PowerSpectrum = (samples: Float32Array, centre: number) => Float64Array;

/** A Hann window of `width` samples, padded to `size`. The bins of a full-scale tone add up to about 1. */
export function powerSpectrum(width: number, size: number): PowerSpectrum {
  const fft = new FFT(size);
  const gain = Math.sqrt(32 / (3 * width * size));
  const hann = Float64Array.from({ length: width }, (_, i) => gain * Math.sin((Math.PI * (i + 0.5)) / width) ** 2);
  const [input, output, power] = [new Float64Array(size), new Float64Array(2 * size), new Float64Array(size / 2)];
  return (samples, centre) => {
    const start = centre - width / 2;
    const end = Math.min(width, samples.length - start);
    input.fill(0);
    for (let i = Math.max(0, -start); i < end; i++) input[i] = samples[start + i] * hann[i];
    fft.realTransform(output, input);
    for (let bin = 0; bin < power.length; bin++) power[bin] = output[2 * bin] ** 2 + output[2 * bin + 1] ** 2;
    return power;
  };
}

/** The level of digital silence. */
export const SILENT_DECIBELS = -140;
const SILENT_POWER = 10 ** (SILENT_DECIBELS / 10);

export const decibels = (power: number): number => (10 / Math.LN10) * Math.log(power + SILENT_POWER);

export function sumOf(power: Float64Array, from: number, to: number): number {
  let sum = 0;
  for (let bin = from; bin < to; bin++) sum += power[bin];
  return sum;
}
