import { ramp } from '../../../math/numbers.ts';
import { VOICED, type VoiceMeasures } from './measure-voice.ts';
import { PHONES, VOWEL_COUNT } from './network.ts';

/** The level is judged over this many steps to either side. */
const REACH = 6;
/** How many times likelier a vowel is on a clear peak, and how many times less likely silence is on a plateau. */
const [PEAK_FAVOUR, PLATEAU_FAVOUR] = [10, 50];
const SILENCE = PHONES.indexOf('silence');

/** From 0 to 1: how clearly a loud step stands above a dip on each side. */
function peakAt({ levels, usualLevel }: VoiceMeasures, step: number): number {
  if (levels[step] < usualLevel - 10) return 0;
  const [before, after] = [levels.subarray(step - REACH, step), levels.subarray(step + 1, step + 1 + REACH)];
  return ramp(levels[step] - Math.max(Math.min(...before), Math.min(...after)), 0, 4);
}

/** From 0 to 1: how clearly a step with a clean pitch holds its level, as an echo does not, above any hum. */
function plateauAt({ levels, periodicity, usualLevel, floorLevel }: VoiceMeasures, step: number): number {
  if (levels[step] < floorLevel + 6) return 0;
  const holds = ramp(levels[step + REACH] - levels[step - REACH], -2.5, -1);
  return holds * ramp(periodicity[step], 0.55, 0.7) * ramp(levels[step] - usualLevel, -24, -18);
}

/** The network takes some brief vowels for consonants, and some soft ones for an echo. Their levels show what they are. */
export function favourVowels(heard: Float32Array, measures: VoiceMeasures): Float32Array {
  const favoured = heard.slice();
  for (let step = REACH; step < measures.steps - REACH; step++) {
    if (measures.periodicity[step] < VOICED) continue;
    const row = favoured.subarray(step * PHONES.length, (step + 1) * PHONES.length);
    const favour = PEAK_FAVOUR ** peakAt(measures, step);
    for (let vowel = 0; vowel < VOWEL_COUNT; vowel++) row[vowel] *= favour;
    row[SILENCE] /= PLATEAU_FAVOUR ** plateauAt(measures, step);
    const sum = row.reduce((total, probability) => total + probability);
    for (let phone = 0; phone < PHONES.length; phone++) row[phone] /= sum;
  }
  return favoured;
}
