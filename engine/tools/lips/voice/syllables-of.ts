import type { Syllable } from '../../../document/syllables.ts';
import { clamp, quantile } from '../../../math/numbers.ts';
import { isVowel, type PhoneRun } from './find-phones.ts';
import { STEPS_PER_SECOND, type VoiceMeasures } from './measure-voice.ts';

const KANA = { a: 'あ', i: 'い', u: 'う', e: 'え', o: 'お', n: 'ん' };
const SHORTEST_VOWEL = 3;
const SHORTEST_HUM = 14;

const frameOf = (step: number): number => (Math.max(0, step - 0.5) * 30) / STEPS_PER_SECOND;

export function syllablesOf(runs: readonly PhoneRun[], { levels, usualLevel }: VoiceMeasures): Syllable[] {
  return runs.flatMap(({ phone, from, to }, index): Syllable[] => {
    const isHum = (phone === 'n' || phone === 'm') && to - from >= SHORTEST_HUM;
    if (!isHum && !(isVowel(phone) && to - from >= SHORTEST_VOWEL)) return [];
    const vowel = isVowel(phone) ? phone : 'n';
    const before = runs[index - 1]?.phone;
    const strength = clamp(1 + (quantile(levels.subarray(from, to), 0.7) - usualLevel) / 40, 0.6, 1.2);
    const syllable = { text: KANA[vowel], vowel, start: frameOf(from), end: frameOf(to), strength } as const;
    return [!isHum && (before === 'm' || before === 'p') ? { ...syllable, onset: 'n' } : syllable];
  });
}
