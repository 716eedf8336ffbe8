import type { DraftNote, Sung } from './draft.ts';
import { HOLD, NO_LYRIC, TIE } from './lyric.ts';
import type { WrittenNote } from './musicxml-notes.ts';

/** One measure of a voice, on one pass through it. */
export interface Passage {
  readonly measure: number;
  readonly verse: number;
  readonly beat: number;
  readonly notes: readonly WrittenNote[];
}

/** Sinsy and NEUTRINO breathe at the end of a note with a breath mark. This much of it is left silent. */
const BREATH = { share: 0.25, mostBeats: 0.5 } as const;

/** The verses that have words in each measure. */
function versesByMeasure(passages: readonly Passage[]): Map<number, number[]> {
  const verses = new Map<number, number[]>();
  for (const { measure, notes } of passages) {
    if (verses.has(measure)) continue;
    const numbers = [...new Set(notes.flatMap(({ lyrics }) => [...lyrics.keys()]))];
    verses.set(measure, numbers.sort((a, b) => a - b).slice(0, 100));
  }
  return verses;
}

/** A refrain is written once for all verses. A lone measure without the verse's words is a melisma, though. */
function verseToSing({ measure, verse }: Passage, verses: ReadonlyMap<number, readonly number[]>): number {
  const has = (index: number): boolean => verses.get(index)?.includes(verse) ?? false;
  if (has(measure) || (has(measure - 1) && has(measure + 1))) return verse;
  const written = verses.get(measure) ?? [];
  return written.findLast((each) => each < verse) ?? written[0] ?? verse;
}

/** Gives the notes of one voice their times and their words. A note without words that follows a sung one holds it. */
export function singVoice(passages: readonly Passage[]): DraftNote[] {
  const verses = versesByMeasure(passages);
  const notes: DraftNote[] = [];
  let [previousEnd, word] = [-Infinity, NO_LYRIC];
  for (const passage of passages) {
    const verse = verseToSing(passage, verses);
    for (const note of passage.notes) {
      const [start, end] = [passage.beat + note.start, passage.beat + note.end];
      const follows = Math.abs(start - previousEnd) < 1e-6;
      const written = note.lyrics.get(verse);
      const addsNothing = !written || written.role === 'hold' || written.lyric === word.lyric;
      const isTied = note.endsTie && follows && addsNothing;
      if (!follows && !written) word = NO_LYRIC;
      const sung: Sung = isTied ? TIE : (written ?? (word.lyric === '' ? NO_LYRIC : HOLD));
      const breath = note.breathes ? Math.min((end - start) * BREATH.share, BREATH.mostBeats) : 0;
      // A breath mark within a tie counts only on its last note.
      if (isTied) notes[notes.length - 1] = { ...notes[notes.length - 1], end: start };
      notes.push({ start, end: end - breath, pitch: note.pitch, ...sung });
      if (written && (written.lyric !== '' || written.role === 'rest')) word = written;
      previousEnd = end;
    }
  }
  return notes;
}
