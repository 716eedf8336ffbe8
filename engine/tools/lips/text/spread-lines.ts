import type { LyricLine } from '../../../../formats/lyrics/lyrics.ts';
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { Syllable } from '../../../document/syllables.ts';
import { type Phrase, phrasesOf } from './line-phrases.ts';
import { type Beat, lengthOf } from './line-rhythm.ts';
import type { Pronounce } from './pronounce.ts';

/** From and to, in seconds. */
type Span = readonly [number, number];

/** Seconds for an ordinary syllable: where no line shows the song's pace, and the range that is believed. */
const PACE = { usual: 0.3, fastest: 0.08, slowest: 0.9 };
/** How many times slower than the song's pace a phrase may be, before the rest of its time is taken for a break. */
const SLOWEST = { word: 3, end: 2.5, line: 1.7 };
/** The pace of a line before a break, against that of the dense lines. */
const BEFORE_BREAK = 1.15;
/** A line with more seconds to spare than this is followed by a break, however long the line is. */
const SPARE = 2;
/** A marked word may be held this many seconds, however fast the song is. */
const LONGEST_HOLD = 2;
const BREATH = { seconds: 0.35, share: 0.12 };
/** A silence of this many seconds ends a line that has had time to be sung. */
const BREAK = 1.2;

/**
 * Spreads each timed line over the part of its time that is sung. Lines without a time are left out. `sung` is where a
 * voice is known to be heard, in order.
 */
export function spreadLines(lines: readonly LyricLine[], pronounce: Pronounce, sung: readonly Span[] = []): Syllable[] {
  const phrases = phrasesOf(lines, pronounce);
  const pace = paceOf(phrases);
  return phrases.flatMap((phrase) => {
    const heard = heardSpans(phrase, pace, sung);
    return shareOut(phrase.beats, heard.length > 0 ? heard : [likelySpan(phrase, pace)]);
  });
}

/** The seconds that a phrase has, less a breath before the next line. */
function roomOf({ start, limit, until }: Phrase): number {
  return limit - start - (until === 'line' ? Math.min(BREATH.seconds, BREATH.share * (limit - start)) : 0);
}

/** Breaks only ever make a line look slower, so the pace is taken from the denser lines. */
function paceOf(phrases: readonly Phrase[]): number {
  const paces = phrases
    .map((phrase) => roomOf(phrase) / lengthOf(phrase.beats))
    .filter((pace) => pace <= PACE.slowest)
    .sort((a, b) => a - b);
  return Math.max(PACE.fastest, paces[Math.floor(paces.length * 0.4)] ?? PACE.usual);
}

function likelySpan(phrase: Phrase, pace: number): Span {
  const { start, until, beats } = phrase;
  const [room, natural] = [roomOf(phrase), pace * lengthOf(beats)];
  if (until !== 'line') return [start, start + Math.min(room, Math.max(natural * SLOWEST[until], LONGEST_HOLD))];
  const hasBreak = room > natural * SLOWEST.line || room > natural * BEFORE_BREAK + SPARE;
  return [start, start + (hasBreak ? natural * BEFORE_BREAK : room)];
}

/** The parts of `sung` that the phrase is sung in, or none if they are too short to hold it. */
function heardSpans(phrase: Phrase, pace: number, sung: readonly Span[]): Span[] {
  const natural = Math.min(roomOf(phrase), pace * lengthOf(phrase.beats));
  const longest = Math.max(natural * SLOWEST.end, LONGEST_HOLD);
  const spans: Span[] = [];
  let [total, end] = [0, phrase.start];
  for (const span of sung) {
    if (span[0] >= phrase.limit) break;
    const from = Math.max(span[0], end);
    const to = Math.min(span[1], phrase.limit, from + longest - total);
    // The tail of the line before, or the start of the next, may cross a stamp.
    const isCut = span[0] < phrase.start || span[1] > phrase.limit;
    if (to - from < (isCut ? Math.min(0.25, natural / 2) : PACE.fastest)) continue;
    if (from - end > BREAK && total > natural * 0.6) break;
    spans.push([from, to]);
    [total, end] = [total + to - from, to];
  }
  return total >= natural * 0.4 ? spans : [];
}

/** Gives each span its share of the beats, and lays them out in it. */
function shareOut(beats: readonly Beat[], spans: readonly Span[]): Syllable[] {
  const perSecond = lengthOf(beats) / spans.reduce((sum, [from, to]) => sum + to - from, 0);
  let [next, used, allowed] = [0, 0, 0];
  return spans.flatMap(([from, to]) => {
    const first = next;
    allowed += (to - from) * perSecond;
    for (; next < beats.length && used + beats[next].length / 2 <= allowed; next++) {
      used += beats[next].length + beats[next].pause;
    }
    return layOut(beats.slice(first, next), from * FRAMES_PER_SECOND, to * FRAMES_PER_SECOND);
  });
}

function layOut(beats: readonly Beat[], from: number, to: number): Syllable[] {
  const unit = (to - from) / lengthOf(beats);
  let used = 0;
  // Rounding keeps one phrase's end from passing the next one's start by a rounding error.
  const frameAt = (length: number): number => Math.round((from + length * unit) * 1e6) / 1e6;
  return beats.map(({ syllable: { at: _, ...syllable }, length, pause }) => {
    const [start, end] = [frameAt(used), frameAt(used + length)];
    used += length + pause;
    return { ...syllable, start, end, strength: 1 };
  });
}
