import type { WrittenSyllable } from './written-syllable.ts';

/** A syllable with its length and the silence after it, where an ordinary syllable lasts 1. */
export interface Beat {
  readonly syllable: WrittenSyllable;
  readonly length: number;
  readonly pause: number;
}

/** Added for each ー or っ, and for a vowel with a macron. */
const LONG = 0.7;
const AT_PUNCTUATION = 0.6;
/** Japanese and Chinese have spaces only between phrases. */
const AT_SPACE = 0.4;
/** The last syllable of a phrase is held, and that of a line more so. */
const BEFORE_PAUSE = 0.3;
const AT_END = 1;

export function rhythmOf(line: string, syllables: readonly WrittenSyllable[]): Beat[] {
  return syllables.map((syllable, index) => {
    const next = syllables[index + 1];
    const between = next ? line.slice(syllable.at, next.at) : '';
    const isSpaced = /[\p{sc=Latin}\p{sc=Hangul}]/u.test(syllable.text);
    let pause = !isSpaced && /\s/.test(between) ? AT_SPACE : 0;
    if (/[,.!?;:、。，．！？；：…‥—]/.test(between)) pause = AT_PUNCTUATION;
    const long = Math.min(3, syllable.text.match(/[ー〜~っッāīūēōâîûêô]/g)?.length ?? 0);
    const held = next ? (pause > 0 ? BEFORE_PAUSE : 0) : AT_END;
    return { syllable, length: 1 + LONG * long + held, pause };
  });
}

/** The length of the beats from the first one's start to the last one's end. */
export function lengthOf(beats: readonly Beat[]): number {
  return beats.reduce((sum, { length, pause }) => sum + length + pause, 0) - (beats.at(-1)?.pause ?? 0);
}
