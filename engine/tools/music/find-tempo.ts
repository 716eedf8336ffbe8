import FFT from 'fft.js';
import { STEPS_PER_SECOND } from './spectrogram.ts';

export const SEARCHED_BPM = { least: 60, most: 210 } as const;

/** The number of phase bins in a period when a signal is folded. */
export const PHASES = 48;

const MIN_LIKENESS = 0.05;

export function periodOf(bpm: number): number {
  return (60 * STEPS_PER_SECOND) / bpm;
}

/** Normalised to 1 at lag 0. */
export function autocorrelation(signal: Float32Array, lags: number): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(signal.length + lags));
  const fft = new FFT(size);
  const [padded, spectrum, back] = [new Float64Array(size), new Float64Array(2 * size), new Float64Array(2 * size)];
  padded.set(signal);
  fft.realTransform(spectrum, padded);
  fft.completeSpectrum(spectrum);
  for (let i = 0; i < 2 * size; i += 2) {
    spectrum[i] = spectrum[i] ** 2 + spectrum[i + 1] ** 2;
    spectrum[i + 1] = 0;
  }
  fft.inverseTransform(back, spectrum);
  return Float64Array.from({ length: lags }, (_, lag) => back[2 * lag] / (back[0] || 1));
}

/** The period, in steps, at whose multiples the zero-mean `pulse` repeats best. It may be two or three beats. */
export function roughPeriod(pulse: Float32Array): number | undefined {
  const likeness = autocorrelation(pulse, Math.ceil(16 * periodOf(SEARCHED_BPM.least)) + 2);
  const meanAt = (period: number, multiples: readonly number[]): number =>
    multiples.reduce((sum, multiple) => {
      const [lag, whole] = [multiple * period, Math.floor(multiple * period)];
      return sum + likeness[whole] + (lag - whole) * (likeness[whole + 1] - likeness[whole]);
    }, 0) / multiples.length;
  let best = { period: 0, score: 0 };
  for (let bpm: number = SEARCHED_BPM.least; bpm <= SEARCHED_BPM.most; bpm *= 1.0005) {
    const period = periodOf(bpm);
    const bars = Math.max(meanAt(period, [4, 8, 16]), meanAt(period, [3, 6, 12]));
    const score = (2 * meanAt(period, [1, 2, 3, 4, 5, 6, 7, 8]) + bars) / 3;
    if (score > best.score) best = { period, score };
  }
  // Noise correlates by chance, and more so the shorter it is.
  return best.score > Math.max(MIN_LIKENESS, 4 / Math.sqrt(pulse.length)) ? best.period : undefined;
}

/** Folds the signal from `start` to `end` onto one period. Entry i is the sum at phase i / PHASES. */
export function folded(signal: Float32Array, period: number, start = 0, end = signal.length): Float64Array {
  const sums = new Float64Array(PHASES);
  for (let step = start; step < end; step++) {
    const place = (step * PHASES) / period;
    const whole = Math.floor(place);
    sums[whole % PHASES] += signal[step] * (1 - place + whole);
    sums[(whole + 1) % PHASES] += signal[step] * (place - whole);
  }
  return sums;
}

/** Smooths a folded signal, so that a period of a whole number of steps does not look sharper than others. */
export function blurredFold(sums: Float64Array): Float64Array {
  const at = (phase: number): number => sums[(phase + PHASES) % PHASES];
  return sums.map((sum, i) => (6 * sum + 4 * (at(i - 1) + at(i + 1)) + at(i - 2) + at(i + 2)) / 16);
}

/** Refines a period over ever longer stretches, up to the whole song, so that its error does not accumulate. */
export function exactPeriod(pulse: Float32Array, rough: number): number {
  let period = rough;
  for (let beats = 16; beats < (16 * pulse.length) / rough; beats *= 2) {
    const stretch = Math.min(pulse.length, Math.round(beats * rough));
    const centre = period;
    let best = -1;
    for (let nudge = -8; nudge <= 8; nudge++) {
      const tried = centre * (1 + nudge / (64 * beats));
      let sharpness = 0;
      for (let start = 0; start < pulse.length; start += stretch) {
        const sums = folded(pulse, tried, start, Math.min(pulse.length, start + stretch));
        for (const sum of blurredFold(sums)) sharpness += sum * sum;
      }
      if (sharpness > best) [best, period] = [sharpness, tried];
    }
  }
  return period;
}
