import { type Syllable, VOWELS } from '../../engine/document/syllables.ts';
import { mix } from '../../engine/math/numbers.ts';
import { mouthCurves } from '../../engine/tools/lips/mouth-curves.ts';
import { isVowel } from '../../engine/tools/lips/voice/find-phones.ts';
import type { Label } from './take.ts';

/** The mouth is shut while its five vowels' weights add up to less than this. */
const SHUT = 0.1;

export interface Score {
  /** The share of the whole frames inside vowels on which the right vowel is the strongest. */
  readonly vowels: number;
  readonly vowelFrames: number;
  /** The share of the silent frames on which the mouth is shut. */
  readonly shut: number;
  readonly silentFrames: number;
}

function weightAt(keys: readonly { frame: number; weight: number }[], frame: number): number {
  const after = keys.findIndex((key) => key.frame > frame);
  if (after <= 0) return keys.at(after)?.weight ?? 0;
  const [from, to] = [keys[after - 1], keys[after]];
  return mix(from.weight, to.weight, (frame - from.frame) / (to.frame - from.frame));
}

/** Compares the morph keys that the syllables give with a recording's labels. */
export function scoreOf(syllables: readonly Syllable[], labels: readonly Label[]): Score {
  const curves = mouthCurves(syllables);
  let [right, vowelFrames, shut, silentFrames] = [0, 0, 0, 0];
  for (const { phone, start, end } of labels) {
    const wanted = isVowel(phone) ? VOWELS.indexOf(phone) : -1;
    for (let frame = Math.ceil(30 * start); frame < 30 * end; frame++) {
      const weights = VOWELS.map((vowel) => weightAt(curves[vowel], frame));
      if (wanted >= 0) {
        vowelFrames++;
        if (weights.every((weight, index) => index === wanted || weight < weights[wanted])) right++;
      } else if (phone === 'silence') {
        silentFrames++;
        if (weights.reduce((sum, weight) => sum + weight) < SHUT) shut++;
      }
    }
  }
  return { vowels: right / vowelFrames, vowelFrames, shut: shut / silentFrames, silentFrames };
}
