import { memoize } from '../../../formats/base/memoize.ts';
import type { Block, SyllableBlock } from '../../document/face.ts';
import type { Actor } from '../../document/project.ts';
import { hasWords } from '../../document/syllables.ts';
import { median } from '../../math/numbers.ts';

/** Text that is sung over these frames: a syllable, or a character that is read as several. */
export interface LyricPiece extends Block {
  readonly text: string;
}

/** The block is when the line is shown, which is a little longer than it is sung. */
export interface LyricLine extends Block {
  readonly text: string;
  /** Their texts make up `text`. */
  readonly pieces: readonly LyricPiece[];
  /** Lines that are sung at the same time lie in different lanes, counted from 0. */
  readonly lane: number;
}

/** In frames: the rest that ends a line, and the longer one that breaks even a line of written lyrics. */
const REST = { unwritten: 15, written: 60 };
/** In frames: how long a line shows before and after it is sung. */
const [LEAD, LINGER] = [12, 18];
/** In Latin letters, of which other characters count as two. */
const LONGEST_LINE = 40;
/** Lines that overlap by less than this many frames follow one another. */
const SLIGHT = 6;

export const textOf = (pieces: readonly LyricPiece[]): string => pieces.map(({ text }) => text).join('');
const widthOf = (text: string): number => text.length + (text.match(/[^ -ɏ]/g)?.length ?? 0);
const sungSpan = (pieces: readonly LyricPiece[]): Block => ({
  start: pieces[0].start,
  end: pieces[pieces.length - 1].end,
});

/** A note that lasts this many times as long as the line's usual one ends a phrase. */
const HELD = 1.4;

/**
 * No dictionary finds the words in a line of hiragana alone, but its tune does. This puts a zero-width space, at which a row may
 * end, after each note that is held.
 */
export function withPhraseEnds(pieces: readonly LyricPiece[]): readonly LyricPiece[] {
  if (!/^[ぁ-ゖー]+$/.test(textOf(pieces))) return pieces;
  const lengths = pieces.slice(1).map(({ start }, at) => start - pieces[at].start);
  const usual = median(lengths);
  return pieces.map((piece, at) => (lengths[at] >= HELD * usual ? { ...piece, text: `${piece.text}\u200b` } : piece));
}

/** A passage of bare vowels is no lyrics. */
function withWords(row: readonly SyllableBlock[]): SyllableBlock[] {
  const passages = new Set(row.filter(hasWords).map(({ passage }) => passage));
  return row.filter(({ passage, wordless }) => !wordless && passages.has(passage));
}

/** Splits a run that is too long for a line at its longest note or rest, between words and away from its ends. */
function shortened(run: readonly LyricPiece[]): (readonly LyricPiece[])[] {
  let [split, longest] = [0, 0];
  const isLong = widthOf(textOf(run)) > LONGEST_LINE;
  for (let at = Math.ceil(run.length / 4); isLong && at <= (3 * run.length) / 4; at++) {
    const [before, next] = [run[at - 1], run[at]];
    const isInWord = /[a-z']$/i.test(before.text) && /^[a-z']/i.test(next.text);
    const pause = (2 * next.start - before.start - before.end) * (isInWord ? 0.01 : 1);
    if (pause > longest) [split, longest] = [at, pause];
  }
  return split === 0 ? [run] : [...shortened(run.slice(0, split)), ...shortened(run.slice(split))];
}

const linesOfRow = memoize((all: readonly SyllableBlock[]): (readonly LyricPiece[])[] => {
  const row = withWords(all);
  const lined = new Set(row.flatMap(({ written, passage }) => (written?.endsWith('\n') ? passage : [])));
  const runs: { pieces: LyricPiece[]; isWritten: boolean }[] = [];
  let endsLine = true;
  row.forEach(({ start, end, text: sound, written: text = sound, passage }, at) => {
    const isWritten = lined.has(passage);
    if (endsLine || start - row[at - 1].end > REST[isWritten ? 'written' : 'unwritten'])
      runs.push({ pieces: [], isWritten });
    const { pieces } = runs[runs.length - 1];
    endsLine = text.endsWith('\n');
    if (text.trim() !== '') pieces.push({ start, end, text: text.replace(/\s+/g, ' ') });
    else if (pieces.length > 0) {
      const last = pieces[pieces.length - 1];
      pieces[pieces.length - 1] = { ...last, end, text: last.text + text.slice(0, 1).replace('\n', '') };
    }
  });
  return runs
    .flatMap(({ pieces, isWritten }) => (pieces.length === 0 ? [] : isWritten ? [pieces] : shortened(pieces)))
    .map((pieces) => pieces.with(-1, { ...pieces[pieces.length - 1], text: textOf(pieces.slice(-1)).trimEnd() }));
});

/** The lines that the actors' rows of syllables sing, by their starts. Words that several sing together are there once. */
export const lyricLines = memoize((actors: readonly Actor[]): LyricLine[] => {
  const sung = actors
    .flatMap(({ face }) => (face ? linesOfRow(face.syllables) : []))
    .map((pieces) => ({ ...sungSpan(pieces), pieces, text: textOf(pieces) }))
    .sort((a, b) => a.start - b.start || b.text.length - a.text.length);
  const lanes: (typeof sung)[] = [];
  for (const line of sung) {
    const meets = (other?: Block): boolean =>
      other !== undefined && other.end - line.start > Math.min(SLIGHT, (line.end - line.start) / 2);
    const twin = lanes.find((lane) => {
      const other = lane[lane.length - 1];
      return meets(other) && (other.text.includes(line.text) || line.text.includes(other.text));
    });
    const free = lanes.find((lane) => !meets(lane.at(-1)));
    if (twin && line.text.length > twin[twin.length - 1].text.length) twin[twin.length - 1] = line;
    else if (!twin && free) free.push(line);
    else if (!twin) lanes.push([line]);
  }
  const shownFrom = (line?: Block, before?: Block): number =>
    line ? Math.max(line.start - LEAD, Math.min(line.start, before?.end ?? 0)) : Infinity;
  return lanes
    .flatMap((lines, lane) =>
      lines.map((line, at) => {
        const end = Math.min(line.end + LINGER, shownFrom(lines[at + 1], line));
        return { ...line, lane, start: shownFrom(line, lines[at - 1]), end };
      }),
    )
    .sort((a, b) => a.start - b.start);
});
