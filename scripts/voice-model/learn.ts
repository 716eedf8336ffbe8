import type { Random } from '../../engine/math/random.ts';
import { FEATURES } from '../../engine/tools/lips/voice/features.ts';
import { gather, LAYERS, type Layer, PHONES, runLayer, weightCount } from '../../engine/tools/lips/voice/network.ts';
import { disguise } from './disguise.ts';
import type { Example } from './examples.ts';
import { oneOf } from './take.ts';

/** Each update learns from `CHUNKS` pieces of `CHUNK` steps. The outer `MARGIN` steps lack their context. */
const [CHUNKS, CHUNK, MARGIN] = [12, 60, 6];
const [LEARNING_RATE, WEIGHT_DECAY, LABEL_SMOOTHING] = [0.006, 0.03, 0.03];

/** Adds to a layer's `gradient`, and returns the errors of its input, which the layer before has rectified. */
function backward(
  layer: Layer,
  weights: Float32Array,
  gradient: Float32Array,
  input: Float32Array,
  errors: Float32Array,
) {
  const { inputs, outputs, taps } = layer;
  const [steps, width] = [input.length / inputs, inputs * taps.length + 1];
  const [before, row, rowErrors] = [new Float32Array(input.length), new Float32Array(width), new Float32Array(width)];
  for (let step = 0; step < steps; step++) {
    gather(layer, input, step, row);
    rowErrors.fill(0);
    for (let unit = 0; unit < outputs; unit++) {
      const error = errors[step * outputs + unit];
      if (error === 0) continue;
      for (let i = 0, at = unit * width; i < width; i++, at++) {
        gradient[at] += error * row[i];
        rowErrors[i] += error * weights[at];
      }
    }
    for (let tap = 0; tap < taps.length; tap++) {
      const from = Math.max(0, Math.min(steps - 1, step + taps[tap])) * inputs;
      for (let i = 0; i < inputs; i++) if (input[from + i] > 0) before[from + i] += rowErrors[tap * inputs + i];
    }
  }
  return before;
}

/** Adds the gradient of the cross-entropy on a random piece of an example. */
function learnFrom({ features, phones }: Example, weights: Float32Array[], gradients: Float32Array[], random: Random) {
  const first = Math.floor(random.between(-CHUNK / 2, phones.length - CHUNK / 2));
  const [from, to] = [Math.max(0, first), Math.min(phones.length, first + CHUNK)];
  const input = features.slice(from * FEATURES, to * FEATURES);
  disguise(input, random);
  const values: Float32Array[] = [input];
  for (const [index, layer] of weights.entries()) values.push(runLayer(index, layer, values[index]));
  let errors: Float32Array = values[LAYERS.length].map((probability, at) => {
    const step = from + Math.floor(at / PHONES.length);
    const isAtCut = (from > 0 && step < from + MARGIN) || (to < phones.length && step >= to - MARGIN);
    if (isAtCut || phones[step] < 0) return 0;
    const wanted = at % PHONES.length === phones[step] ? 1 - LABEL_SMOOTHING : 0;
    return probability - wanted - LABEL_SMOOTHING / PHONES.length;
  });
  for (let index = LAYERS.length - 1; index >= 0; index--) {
    errors = backward(LAYERS[index], weights[index], gradients[index], values[index], errors);
  }
}

/** Trains the network by AdamW, and returns each layer's weights. */
export function learn(examples: readonly Example[], updates: number, random: Random): Float32Array[] {
  const zeros = (): Float32Array[] => LAYERS.map((layer) => new Float32Array(weightCount(layer)));
  const [gradients, means, squares] = [zeros(), zeros(), zeros()];
  const weights = zeros().map((layer, index) =>
    layer.map(() => random.between(-1, 1) * Math.sqrt((4 * LAYERS[index].outputs) / layer.length)),
  );
  for (let update = 1; update <= updates; update++) {
    for (let chunk = 0; chunk < CHUNKS; chunk++) learnFrom(oneOf(random, examples), weights, gradients, random);
    const rate = LEARNING_RATE * Math.min(update / 100, 1 - update / updates);
    const warmed = 1 - 0.99 ** update;
    for (const [index, layer] of weights.entries()) {
      const [gradient, mean, square] = [gradients[index], means[index], squares[index]];
      for (let i = 0; i < layer.length; i++) {
        mean[i] += 0.1 * (gradient[i] - mean[i]);
        square[i] += 0.01 * (gradient[i] ** 2 - square[i]);
        layer[i] -= rate * (mean[i] / (Math.sqrt(square[i] / warmed) + 1e-6) + WEIGHT_DECAY * layer[i]);
      }
      gradient.fill(0);
    }
  }
  return weights;
}
