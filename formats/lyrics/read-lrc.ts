import { InputError } from '../base/message.ts';
import { checkLength, checkTime } from './limits.ts';
import type { LyricLine } from './lyrics.ts';
import { say } from './messages.ts';
import { isSung, sungText } from './sung-text.ts';
import { originalIsLast } from './translations.ts';

/** mm:ss, with a fraction after a point, comma or colon. Hours are known by a fraction after the third number. */
const TIME = String.raw`(?:\d{1,2}:(?=\d+:\d+[.,]))?\d{1,4}:\d{1,2}(?:[.,:]\d{1,6})?`;
const FIRST_STAMP = new RegExp(String.raw`^\s*\[ ?(${TIME}) ?\]`);
const WORD_STAMP = new RegExp(String.raw`[<[](${TIME})[>\]]`);
const DAMAGED_STAMP = /^\s*(\[-?\d{1,9}[:：][^\]]{0,12}\]?)/;
const OFFSET = /^\s*\[offset: *([+-]?\d{1,8}) *\]/i;

type Mark = NonNullable<LyricLine['marks']>[number];

/** A stamp with its line, whose text is empty if nothing is sung there. */
interface Entry {
  readonly start: number;
  readonly text: string;
  readonly marks: readonly Mark[];
  /** The lines without a stamp that follow it. */
  readonly untimed: string[];
}

export const isLrc = (rows: readonly string[]): boolean => rows.some((row) => FIRST_STAMP.test(row));

export function readLrc(rows: readonly string[]): LyricLine[] {
  const byStart = new Map<number, Entry[]>();
  for (const entry of readEntries(rows).sort((a, b) => a.start - b.start)) {
    const group = byStart.get(entry.start) ?? [];
    if (entry.text !== '') group.push(entry);
    byStart.set(entry.start, group);
  }
  const [starts, groups] = [[...byStart.keys()], [...byStart.values()]];
  const original = originalIsLast(groups.map((group) => group.map(({ text }) => text))) ? -1 : 0;
  // A positive offset shows the lyrics sooner.
  const offset = Number(rows.map((row) => OFFSET.exec(row)?.[1]).find(Boolean) ?? 0);
  const shifted = (time: number): number => Math.max(0, Math.round(time * 1000 - offset) / 1000);

  return groups.flatMap((group, index) => {
    const entry = group.at(original);
    if (!entry) return [];
    const { text, start } = entry;
    const marks = entry.marks.filter(({ at }) => at < text.length).map(({ at, time }) => ({ at, time: shifted(time) }));
    const closing = entry.marks.find(({ at, time }) => at >= text.length && time > start)?.time;
    const end = closing ?? (groups[index + 1]?.length === 0 ? starts[index + 1] : undefined);
    const line = {
      text,
      start: shifted(start),
      ...(end !== undefined && { end: shifted(end) }),
      ...(marks.length > 0 && { marks }),
    };
    return [line, ...entry.untimed.map((text) => ({ text }))];
  });
}

function readEntries(rows: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  let characters = 0;
  for (const [index, row] of rows.entries()) {
    const line = index + 1;
    const { starts, rest } = takeStamps(row, line);
    const words = readWords(rest, line);
    const isTitle = entries.length === 0 && starts[0] < 1 && words.text.includes(' - ');
    const text = isSung(words.text) && !isTitle ? words.text : '';
    characters += (text.length + words.marks.length) * starts.length;
    checkLength(characters);
    for (const start of starts) {
      const marks = words.marks.map(({ at, time }) => ({ at, time: time + start - starts[0] }));
      entries.push({ start, text, marks, untimed: [] });
    }
    const last = entries.at(-1);
    if (starts.length > 0 || text === '' || !last) continue;
    if (last.text === '') entries[entries.length - 1] = { ...last, ...words };
    else last.untimed.push(text);
  }
  return entries;
}

function takeStamps(row: string, line: number): { starts: number[]; rest: string } {
  const starts: number[] = [];
  let rest = row;
  for (let stamp = FIRST_STAMP.exec(rest); stamp; stamp = FIRST_STAMP.exec(rest)) {
    starts.push(secondsOf(stamp[1], line));
    rest = rest.slice(stamp[0].length);
  }
  const found = DAMAGED_STAMP.exec(rest)?.[1];
  if (found) throw new InputError(say('lyrics.badTime', { line, found, example: '[01:23.45]' }));
  // Where words have stamps in square brackets too, two at the start are the line's and its first word's.
  const timesWords = new RegExp(String.raw`\[${TIME}\]`).test(rest);
  return { starts: timesWords ? starts.slice(-1) : starts, rest };
}

function readWords(row: string, line: number): { text: string; marks: Mark[] } {
  const marks: Mark[] = [];
  let text = '';
  for (const [index, piece] of row.split(WORD_STAMP).entries()) {
    if (index % 2 === 1) marks.push({ at: text.length, time: secondsOf(piece, line) });
    else text += text === '' || text.endsWith(' ') ? sungText(piece).trimStart() : sungText(piece);
  }
  return { text: text.trimEnd(), marks };
}

function secondsOf(time: string, line: number): number {
  const parts = time.split(/[.,:]/);
  const hours = parts.length === 4 ? Number(parts.shift()) : 0;
  const [minutes, seconds, fraction = '0'] = parts;
  return checkTime(hours * 3600 + Number(minutes) * 60 + Number(`${seconds}.${fraction}`), line);
}
