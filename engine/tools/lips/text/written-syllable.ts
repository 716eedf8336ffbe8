import type { Articulation, MouthShape, TextSyllable } from '../../../document/syllables.ts';

/** `at` is the offset in the line. It never decreases, and the syllables of one kanji or digit share it. */
export type WrittenSyllable = TextSyllable & { readonly at: number };

/** Leaves out an onset or a coda that is the vowel's own shape. */
export function articulation(vowel: MouthShape, onset?: MouthShape, coda?: MouthShape): Articulation {
  return { vowel, ...(onset && onset !== vowel && { onset }), ...(coda && coda !== vowel && { coda }) };
}

/** The shape that the consonants before a vowel show, given in lower-case Latin letters. */
export function onsetOf(consonants: string): MouthShape | undefined {
  if (/[mbp]/.test(consonants)) return 'n';
  if (/[wfv]/.test(consonants)) return 'u';
  return consonants.includes('y') ? 'i' : undefined;
}

export function movedBy(syllables: readonly WrittenSyllable[], offset: number): WrittenSyllable[] {
  return syllables.map((syllable) => ({ ...syllable, at: syllable.at + offset }));
}

/** Places the syllables of a reading evenly over the characters that it is the reading of. */
export function placedOver(syllables: readonly WrittenSyllable[], at: number, length: number): WrittenSyllable[] {
  return syllables.map((syllable, index) => ({
    ...syllable,
    at: at + Math.floor((index * length) / syllables.length),
  }));
}
