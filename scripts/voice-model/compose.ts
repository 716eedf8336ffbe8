import type { Vowel } from '../../engine/document/syllables.ts';
import type { Random } from '../../engine/math/random.ts';
import { oneOf, scaleBetween, someVowels } from './take.ts';

/** One sound of an invented text. `phoneme` is written as in Japanese speech corpora. */
export interface Segment {
  readonly phoneme: string;
  /** The vowel of its syllable. */
  readonly vowel: Vowel;
  readonly seconds: number;
  readonly hertz: number;
  readonly decibels: number;
}

const CONSONANTS = 'k k k s sh t t ts h n n n m m m y r r w g z d b b p'.split(' ');

/** About `seconds` of nonsense, sung or spoken around the pitch `hertz`, with pauses. */
export function compose(random: Random, hertz: number, isSung: boolean, seconds: number): Segment[] {
  const vowels = someVowels(random);
  const pace = isSung ? scaleBetween(random, 0.12, 0.5) : random.between(0.06, 0.13);
  const [bare, paused] = [
    oneOf(random, [0.15, 0.15, 0.3, isSung ? 0.15 : 0.8, 1]),
    oneOf(random, [0.12, 0.12, 0.2, 0.8]),
  ];
  const isHummed = isSung && random.chance(0.07);
  const segments: Segment[] = [];
  let [time, phraseLevel] = [0, 0];
  while (time < seconds) {
    const vowel = oneOf(random, vowels);
    const pitch = hertz * 2 ** (random.between(-1, 1) * (isSung ? 0.45 : 0.2));
    const add = (phoneme: string, length: number): void => {
      segments.push({ phoneme, vowel, seconds: length, hertz: pitch, decibels: phraseLevel + random.between(-3, 3) });
      time += length;
    };
    if (time === 0 || random.chance(paused * (isSung ? 1 : 0.6))) {
      add('pau', random.between(0.12, 0.7));
      phraseLevel = random.between(-1, 0) * oneOf(random, [4, 4, 18]);
    }
    if (!isHummed && !random.chance(bare)) {
      const consonant = oneOf(random, CONSONANTS);
      add(consonant, (consonant === 'r' ? 0.035 : 0.07) * random.between(0.7, isSung ? 1.7 : 1.2));
    }
    add(isHummed ? 'N' : vowel, pace * scaleBetween(random, 0.55, 1.9));
    if (random.chance(0.1)) add('N', pace * random.between(0.8, 1.5));
  }
  return [...segments, { ...segments[segments.length - 1], phoneme: 'pau', seconds: random.between(0.15, 0.6) }];
}
