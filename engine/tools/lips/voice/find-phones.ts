import type { Vowel } from '../../../document/syllables.ts';
import { featuresOf } from './features.ts';
import type { VoiceMeasures } from './measure-voice.ts';
import { PHONES, type Phone, runLayer, VOWEL_COUNT, WEIGHT_SCALE } from './network.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

/** Added to every probability, so that no single step can force a change. */
const DOUBT = 0.01;
/** What a change of phone costs, in natural logarithms of probability. */
const CHANGE_COST = { betweenVowels: 5, otherwise: 2.5 };

/** A phone that lasts from one step until before another. */
export interface PhoneRun {
  readonly phone: Phone;
  readonly from: number;
  readonly to: number;
}

export const isVowel = (phone: Phone): phone is Vowel => PHONES.indexOf(phone) < VOWEL_COUNT;

/** The probability of each of `PHONES`, step by step. */
export function phoneProbabilities(measures: VoiceMeasures): Float32Array {
  let values = featuresOf(measures);
  for (const [index, stored] of WEIGHTS.entries()) {
    const weights = Float32Array.from(stored, (weight) => weight / WEIGHT_SCALE);
    values = runLayer(index, weights, values);
  }
  return values;
}

/** The mean probability, over some steps, of hearing one of `phones`. */
export function probabilityOf(
  probabilities: Float32Array,
  phones: readonly Phone[],
  span: Omit<PhoneRun, 'phone'>,
): number {
  let sum = 0;
  for (const index of phones.map((phone) => PHONES.indexOf(phone))) {
    for (let step = span.from; step < span.to; step++) sum += probabilities[step * PHONES.length + index];
  }
  return sum / (span.to - span.from);
}

function changeCost(from: Phone, to: Phone): number {
  if (from === to) return 0;
  return isVowel(from) && isVowel(to) ? CHANGE_COST.betweenVowels : CHANGE_COST.otherwise;
}

/** The likeliest sequence of phones, by the Viterbi algorithm. The runs cover every step. */
export function findPhones(probabilities: Float32Array): PhoneRun[] {
  const [count, steps] = [PHONES.length, probabilities.length / PHONES.length];
  const costs = PHONES.map((to) => PHONES.map((from) => changeCost(from, to)));
  const cameFrom = new Uint8Array(probabilities.length);
  let [scores, next] = [new Float64Array(count), new Float64Array(count)];
  for (let step = 0; step < steps; step++) {
    for (let to = 0; to < count; to++) {
      let best = to;
      for (let from = 0; from < count; from++) {
        if (scores[from] - costs[to][from] > scores[best] - costs[to][best]) best = from;
      }
      cameFrom[step * count + to] = best;
      next[to] = scores[best] - costs[to][best] + Math.log(probabilities[step * count + to] + DOUBT);
    }
    [scores, next] = [next, scores];
  }
  const runs: PhoneRun[] = [];
  let [phone, to] = [scores.indexOf(Math.max(...scores)), steps];
  for (let step = steps - 1; step >= 0; step--) {
    const before = cameFrom[step * count + phone];
    if (before === phone && step > 0) continue;
    runs.push({ phone: PHONES[phone], from: step, to });
    [phone, to] = [before, step];
  }
  return runs.reverse();
}
