export const VOWELS = ['a', 'i', 'u', 'e', 'o'] as const;
export type Vowel = (typeof VOWELS)[number];

/** The vowels, and `n` for shut lips. */
export const MOUTH_SHAPES = [...VOWELS, 'n'] as const;
export type MouthShape = (typeof MOUTH_SHAPES)[number];

export const SHAPE_KANA: Readonly<Record<MouthShape, string>> = {
  a: 'あ',
  i: 'い',
  u: 'う',
  e: 'え',
  o: 'お',
  n: 'ん',
};

export function byShape<Value>(valueFor: (shape: MouthShape) => Value): Record<MouthShape, Value> {
  return Object.fromEntries(MOUTH_SHAPES.map((shape) => [shape, valueFor(shape)])) as Record<MouthShape, Value>;
}

/** What the mouth does for one syllable. */
export interface Articulation {
  readonly vowel: MouthShape;
  /** The shape just before the vowel: shut for m, b and p, `u` for w and f, `i` for y. */
  readonly onset?: MouthShape;
  /** The shape that the syllable ends in: `i` in "eye", shut in "home". */
  readonly coda?: MouthShape;
}

/** A syllable of a text, not yet placed in time. */
export interface TextSyllable extends Articulation {
  readonly text: string;
  /**
   * What it stands for in the lyrics, if that is not `text`: with kanji, spaces and punctuation, and a line feed if it
   * ends a line. The later syllables of one character have an empty string.
   */
  readonly written?: string;
}

const BARE_VOWELS = new Set(['', 'ー', ...Object.values(SHAPE_KANA)]);

/** Lips that were read from keys or heard in a recording have only vowels for text. */
export const hasWords = ({ text, written }: TextSyllable): boolean => written !== undefined || !BARE_VOWELS.has(text);

/** A sung syllable. It starts where its vowel is first heard. */
export interface Syllable extends TextSyllable {
  /** Scene frames, which may be fractional. */
  readonly start: number;
  readonly end: number;
  /** How far the mouth opens, where 1 is the usual amount. */
  readonly strength: number;
}

export const MAX_STRENGTH = 1.5;
