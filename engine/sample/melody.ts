import type { Syllable } from '../document/syllables.ts';
import { phrased } from '../tools/lips/phrase.ts';
import { articulate } from '../tools/lips/text/articulate.ts';
import { FRAMES_PER_BEAT } from './dance/curves.ts';

/** Eight half-beats a bar: a note of the scale, `-` to hold it, or `.` for a rest. */
const MELODY = '3-5-8-5-2-5-7-5-4-6-8-654-2-5-..3-357-5-6---8-7-6-468-6-5-257-9-8-6-4-7-8-----..';
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14];

/** A kana for each note: "The curtain opens, and bright light falls. Come, let us dance hand in hand on our stage." */
export const WORDS = 'まくがあいて ひかりがふる まぶしい\nさあおどろうよ てをとりあい\nみんなの このぶたいで';

export interface Note {
  readonly beat: number;
  readonly beats: number;
  /** From middle C. */
  readonly semitones: number;
}

export const NOTES: readonly Note[] = Array.from(MELODY.matchAll(/\d-*/g), ({ 0: held, index }) => ({
  beat: index / 2,
  beats: held.length / 2,
  semitones: SCALE[Number(held[0]) - 1],
}));

/** What the sample's dancer sings: a syllable on each note. */
export function sampleSyllables(): Syllable[] {
  const texts = [...WORDS.replace(/\s/g, '')];
  const sung = NOTES.map(({ beat, beats }, at): Syllable => {
    const [start, end] = [beat * FRAMES_PER_BEAT, (beat + beats) * FRAMES_PER_BEAT];
    return { vowel: 'a', ...articulate(texts[at]), text: texts[at], start, end, strength: 1 };
  });
  return phrased(sung);
}
