import { ramp } from '../../../math/numbers.ts';
import { VOICED, type VoiceMeasures } from './measure-voice.ts';
import { PHONES, VOWEL_COUNT } from './network.ts';

/** A peak of loudness falls away on both sides within this many steps. */
const REACH = 6;
/** How many times likelier a vowel is on a clear peak. */
const FAVOUR = 10;

/** In fast speech the network takes some brief vowels for consonants. A loud, pitched peak is a vowel all the same. */
export function favourPeaks(
  heard: Float32Array,
  { steps, levels, periodicity, usualLevel }: VoiceMeasures,
): Float32Array {
  const favoured = heard.slice();
  for (let step = REACH; step < steps - REACH; step++) {
    if (periodicity[step] < VOICED || levels[step] < usualLevel - 10) continue;
    const [before, after] = [levels.subarray(step - REACH, step), levels.subarray(step + 1, step + 1 + REACH)];
    const height = levels[step] - Math.max(Math.min(...before), Math.min(...after));
    const row = favoured.subarray(step * PHONES.length, (step + 1) * PHONES.length);
    for (let vowel = 0; vowel < VOWEL_COUNT; vowel++) row[vowel] *= FAVOUR ** ramp(height, 0, 4);
    const sum = row.reduce((total, probability) => total + probability);
    for (let phone = 0; phone < PHONES.length; phone++) row[phone] /= sum;
  }
  return favoured;
}
