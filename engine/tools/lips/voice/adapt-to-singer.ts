import type { VoiceMeasures } from './measure-voice.ts';
import { PHONES, VOWEL_COUNT } from './network.ts';
import { CEPSTRA } from './timbre.ts';

/** The first coefficients, which hold the broad shape of the spectrum. */
const ORDERS = 10;
const ROUNDS = 3;
/** How much the singer's own vowels count beside the network's opinion. */
const TRUST = 0.3;
/** Keeps a synthetic voice, whose vowels never vary, from making every difference decisive. */
const LEAST_VARIANCE = 0.03;

/** Each vowel's mean timbre, and the variance about the means. Steps count by the square of their probability. */
function ownVowels(probabilities: Float32Array, { steps, cepstra }: VoiceMeasures) {
  const variances = new Float64Array(ORDERS);
  let total = 0;
  const means = Array.from({ length: VOWEL_COUNT }, (_, vowel) => {
    const [sums, squares] = [new Float64Array(ORDERS), new Float64Array(ORDERS)];
    let count = 1e-6;
    for (let step = 0; step < steps; step++) {
      const weight = probabilities[step * PHONES.length + vowel] ** 2;
      count += weight;
      for (let order = 0; order < ORDERS; order++) {
        sums[order] += weight * cepstra[step * CEPSTRA + order];
        squares[order] += weight * cepstra[step * CEPSTRA + order] ** 2;
      }
    }
    total += count;
    for (let order = 0; order < ORDERS; order++) variances[order] += squares[order] - sums[order] ** 2 / count;
    return sums.map((sum) => sum / count);
  });
  return { means, variances: variances.map((sum) => sum / total + LEAST_VARIANCE) };
}

/**
 * Learns how this singer says each vowel from the steps that the network is sure of, and lets that settle the others.
 * Only the choice among the vowels changes, and not how likely a vowel is at all.
 */
export function adaptToSinger(heard: Float32Array, measures: VoiceMeasures): Float32Array {
  const { steps, cepstra } = measures;
  const [adapted, shares] = [heard.slice(), new Float64Array(VOWEL_COUNT)];
  for (let round = 0; round < ROUNDS; round++) {
    const { means, variances } = ownVowels(adapted, measures);
    for (let step = 0; step < steps; step++) {
      const at = step * PHONES.length;
      let [before, after] = [0, Number.MIN_VALUE];
      for (let vowel = 0; vowel < VOWEL_COUNT; vowel++) {
        let distance = 0;
        for (let order = 0; order < ORDERS; order++) {
          distance += (cepstra[step * CEPSTRA + order] - means[vowel][order]) ** 2 / variances[order];
        }
        shares[vowel] = heard[at + vowel] * Math.exp((-TRUST * distance) / 2);
        before += heard[at + vowel];
        after += shares[vowel];
      }
      for (let vowel = 0; vowel < VOWEL_COUNT; vowel++) adapted[at + vowel] = before * (shares[vowel] / after);
    }
  }
  return adapted;
}
