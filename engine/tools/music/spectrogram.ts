import FFT from 'fft.js';
import type { Sound } from '../../../formats/sound/sound.ts';

/** Columns a second. Column i is centred on i / STEPS_PER_SECOND. */
export const STEPS_PER_SECOND = 100;

const WORKING_RATE = 11_025;
const WINDOW = 512;
const LOWEST_HERTZ = 30;
const SEMITONE = 2 ** (1 / 12);

export interface Spectrogram {
  readonly steps: number;
  /** Each band's centre. Bands are a semitone wide where the window resolves that; the last holds all higher sound. */
  readonly hertz: readonly number[];
  /** Amplitudes, band by band within each step. A full-scale tone gives about 1. */
  readonly levels: Float32Array;
}

export interface Mono {
  readonly rate: number;
  readonly samples: Float32Array;
  /** The high-frequency power lost from each sample. */
  readonly air: Float32Array;
}

/** Downsamples to one channel at about `WORKING_RATE`. */
export function monoOf({ rate, channels }: Sound): Mono {
  const factor = Math.max(1, Math.round(rate / WORKING_RATE));
  const [left, right = left] = channels;
  let together = 0;
  for (let i = 0; i < left.length; i += factor) together += left[i] * right[i];
  // Channels in opposite phase would cancel.
  const sign = together < 0 ? -1 : 1;
  const samples = new Float32Array(Math.floor(left.length / factor));
  const air = new Float32Array(samples.length);
  for (let i = 0; i < samples.length; i++) {
    let sum = 0;
    let power = 0;
    for (let at = i * factor; at < (i + 1) * factor; at++) {
      const sample = (left[at] + sign * right[at]) / 2;
      sum += sample;
      power += sample * sample;
    }
    samples[i] = sum / factor;
    air[i] = Math.max(0, power / factor - (sum / factor) ** 2);
  }
  return { samples, air, rate: rate / factor };
}

export function spectrogramOf({ samples, air, rate }: Mono): Spectrogram {
  const edges = [Math.max(2, Math.ceil((LOWEST_HERTZ * WINDOW) / rate))];
  for (let edge = edges[0]; edge < WINDOW / 2; edges.push(edge)) {
    edge = Math.min(WINDOW / 2, Math.max(edge + 1, Math.round(edge * SEMITONE)));
  }
  const hertz = edges.slice(1).map((end, band) => (((edges[band] + end - 1) / 2) * rate) / WINDOW);
  const top = hertz.push(rate) - 1;
  const steps = Math.ceil((samples.length / rate) * STEPS_PER_SECOND);
  const levels = new Float32Array(steps * hertz.length);
  const fft = new FFT(WINDOW);
  const hann = Float64Array.from({ length: WINDOW }, (_, i) => (2 - 2 * Math.cos((2 * Math.PI * i) / WINDOW)) / WINDOW);
  const [input, output] = [new Float64Array(WINDOW), new Float64Array(2 * WINDOW)];
  for (let step = 0; step < steps; step++) {
    const start = Math.round((step * rate) / STEPS_PER_SECOND) - WINDOW / 2;
    const [from, to] = [Math.max(0, -start), Math.min(WINDOW, samples.length - start)];
    input.fill(0);
    let above = 0;
    for (let i = from; i < to; i++) {
      input[i] = samples[start + i] * hann[i];
      above += air[start + i] * hann[i] * hann[i];
    }
    levels[step * hertz.length + top] = Math.sqrt((above * WINDOW) / 2);
    fft.realTransform(output, input);
    for (let band = 0; band < top; band++) {
      let power = 0;
      for (let i = 2 * edges[band]; i < 2 * edges[band + 1]; i++) power += output[i] * output[i];
      levels[step * hertz.length + band] = Math.sqrt(power);
    }
  }
  return { steps, hertz, levels };
}
