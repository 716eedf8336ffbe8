import { FEATURES } from './features.ts';

/**
 * What the network tells apart. `n` is a nasal with open lips or ん, `m` is one with shut lips, `p` stands for b and p,
 * and `k` for every other consonant. Breath and noise are silence.
 */
export const PHONES = ['a', 'i', 'u', 'e', 'o', 'n', 'm', 'p', 'k', 'silence'] as const;
export type Phone = (typeof PHONES)[number];
/** The vowels are the first of `PHONES`. */
export const VOWEL_COUNT = 5;

/** A convolution over time. Its weights lie output by output: those of each tap in turn, and then the bias. */
export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  /** The steps that it reads, relative to the one that it writes. */
  readonly taps: readonly number[];
}

export const LAYERS: readonly Layer[] = [
  { inputs: FEATURES, outputs: 48, taps: [0] },
  { inputs: 48, outputs: 24, taps: [-2, 0, 2] },
  { inputs: 24, outputs: 28, taps: [-4, 0, 4] },
  { inputs: 28, outputs: PHONES.length, taps: [-8, -1, 1, 8] },
];

/** The stored weights are whole numbers, this many to 1. */
export const WEIGHT_SCALE = 256;

export const weightCount = ({ inputs, outputs, taps }: Layer): number => outputs * (inputs * taps.length + 1);

/** Copies what a layer reads for one step into `row`, and then a 1 for the bias. The ends of the input are repeated. */
export function gather({ inputs, taps }: Layer, input: Float32Array, step: number, row: Float32Array): void {
  let at = 0;
  for (const tap of taps) {
    const from = Math.max(0, Math.min(input.length - inputs, (step + tap) * inputs));
    for (let i = 0; i < inputs; i++) row[at++] = input[from + i];
  }
  row[at] = 1;
}

/** `least` is 0 for a rectified layer. The number of outputs must be even. */
function convolve(layer: Layer, weights: Float32Array, input: Float32Array, least: number): Float32Array {
  const { inputs, outputs, taps } = layer;
  const [steps, width] = [input.length / inputs, inputs * taps.length + 1];
  const [output, row] = [new Float32Array(steps * outputs), new Float32Array(width)];
  for (let step = 0; step < steps; step++) {
    gather(layer, input, step, row);
    for (let unit = 0; unit < outputs; unit += 2) {
      const at = unit * width;
      let first = 0;
      let second = 0;
      for (let i = 0; i < width; i++) {
        first += row[i] * weights[at + i];
        second += row[i] * weights[at + width + i];
      }
      output[step * outputs + unit] = Math.max(least, first);
      output[step * outputs + unit + 1] = Math.max(least, second);
    }
  }
  return output;
}

function softmax(scores: Float32Array): Float32Array {
  for (let at = 0; at < scores.length; at += PHONES.length) {
    const end = at + PHONES.length;
    let [top, sum] = [-Infinity, 0];
    for (let i = at; i < end; i++) top = Math.max(top, scores[i]);
    for (let i = at; i < end; i++) {
      scores[i] = Math.exp(scores[i] - top);
      sum += scores[i];
    }
    for (let i = at; i < end; i++) scores[i] /= sum;
  }
  return scores;
}

/** A layer's output for every step. That of the last layer is the probability of each of `PHONES`. */
export function runLayer(index: number, weights: Float32Array, input: Float32Array): Float32Array {
  if (index < LAYERS.length - 1) return convolve(LAYERS[index], weights, input, 0);
  return softmax(convolve(LAYERS[index], weights, input, -Infinity));
}
