import { VOWELS, type Vowel } from '../../engine/document/syllables.ts';
import type { Random } from '../../engine/math/random.ts';
import type { Phone } from '../../engine/tools/lips/voice/network.ts';

/** Times are in seconds. */
export interface Label {
  readonly phone: Phone;
  readonly start: number;
  readonly end: number;
}

/** A mono recording and what is said in it. Time that no label covers is unknown. */
export interface Take {
  readonly rate: number;
  readonly samples: Float32Array<ArrayBuffer>;
  readonly labels: readonly Label[];
}

export const oneOf = <T>(random: Random, choices: readonly T[]): T =>
  choices[Math.floor(random.between(0, choices.length))];

/** Evenly spread on a logarithmic scale. */
export const scaleBetween = (random: Random, low: number, high: number): number =>
  low * (high / low) ** random.between(0, 1);

/** Some takes lack some vowels, so that the network cannot rely on hearing all five. */
export function someVowels(random: Random): readonly Vowel[] {
  return random.chance(0.75) ? VOWELS : Array.from({ length: oneOf(random, [1, 1, 2]) }, () => oneOf(random, VOWELS));
}

/** The class of a phoneme as Japanese speech corpora write it. Their capital vowels are whispered. */
export function phoneOf(phoneme: string): Phone {
  if (phoneme === 'sil' || phoneme === 'pau') return 'silence';
  if (/^(ny?|N)$/.test(phoneme)) return 'n';
  if (/^my?$/.test(phoneme)) return 'm';
  if (/^[bp]y?$/.test(phoneme)) return 'p';
  return VOWELS.find((vowel) => vowel === phoneme) ?? 'k';
}

/** Reads HTS labels: a start and an end in units of 100 ns, and a phoneme, alone or between `-` and `+`. */
export function readLabels(text: string): Label[] {
  return [...text.matchAll(/^(\d+) (\d+) (?:\S*?-(\w+)\+|(\w+)$)/gm)].map(([, start, end, inContext, alone]) => ({
    phone: phoneOf(inContext ?? alone),
    start: Number(start) / 1e7,
    end: Number(end) / 1e7,
  }));
}
