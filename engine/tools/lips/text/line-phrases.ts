import type { LyricLine } from '../../../../formats/lyrics/lyrics.ts';
import { type Beat, rhythmOf } from './line-rhythm.ts';
import type { Pronounce } from './pronounce.ts';

/** Syllables that are known to start at `start` and to be over by `limit`, in seconds. */
export interface Phrase {
  readonly beats: readonly Beat[];
  readonly start: number;
  readonly limit: number;
  /** What sets the limit: the next word's mark, the line's own end, or the next line, if there is one. */
  readonly until: 'word' | 'end' | 'line';
}

/** The least time that a line or a word is given, in seconds. */
const SHORTEST = 0.01;

/** The timed lines in order, cut at their word marks. No phrase reaches into the next. */
export function phrasesOf(lines: readonly LyricLine[], pronounce: Pronounce): Phrase[] {
  const timed = lines
    .flatMap((line) => (line.start === undefined ? [] : [{ ...line, start: line.start }]))
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, index, all) => index === 0 || start - all[index - 1].start >= SHORTEST);
  return timed.flatMap(({ text, start, end = start, marks = [] }, index) => {
    const next = timed[index + 1]?.start ?? Number.POSITIVE_INFINITY;
    const hasEnd = end >= start + SHORTEST && end < next;
    const beats = rhythmOf(text, pronounce(text));
    return cutAtMarks({ beats, start, limit: hasEnd ? end : next, until: hasEnd ? 'end' : 'line' }, marks);
  });
}

function cutAtMarks(line: Phrase, marks: NonNullable<LyricLine['marks']>): Phrase[] {
  const phrases: Phrase[] = [];
  let { start } = line;
  let [first, next] = [0, 0];
  for (const { at, time } of marks) {
    while (next < line.beats.length && line.beats[next].syllable.at < at) next++;
    if (next === line.beats.length) break;
    // A mark that runs backwards, or past the line, is a slip of whoever timed it.
    if (time < start + SHORTEST || time > line.limit - SHORTEST) continue;
    if (next > first) phrases.push({ beats: line.beats.slice(first, next), start, limit: time, until: 'word' });
    [first, start] = [next, time];
  }
  if (first < line.beats.length) phrases.push({ ...line, beats: line.beats.slice(first), start });
  return phrases;
}
