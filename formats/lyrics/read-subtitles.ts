import { InputError } from '../base/message.ts';
import { checkTime } from './limits.ts';
import type { LyricLine } from './lyrics.ts';
import { say } from './messages.ts';
import { isSung, sungText } from './sung-text.ts';
import { originalIsLast, scriptOf } from './translations.ts';

const TIME = String.raw`(?:\d{1,3}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,6})?`;
const TIMING = new RegExp(String.raw`^(${TIME})\s*--?>\s*(${TIME})(?:\s|$)`);
/** A row that was meant as a cue's times, even if it is damaged or cut off. */
const MEANT_AS_TIMING = /^-?\d.{0,30}-->|^\d+:\d+:\d+[.,]/;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', quot: '"', apos: "'", '#39': "'", nbsp: ' ' };

interface Cue {
  readonly start: number;
  readonly end: number;
  readonly texts: string[];
}

export const isSubtitles = (rows: readonly string[]): boolean =>
  rows[0].startsWith('WEBVTT') || rows.some((row) => /^\s*\d{1,3}:\d\d.{0,16}--?> *\d/.test(row));

/** Reads SRT and WebVTT. The rows of a cue become one line. */
export function readSubtitles(rows: readonly string[]): LyricLine[] {
  const cues = readCues(rows.map((row) => row.trim())).filter(({ texts }) => texts.length > 0);
  // One cue in two scripts is a song that changes language. Most cues in two scripts are a translation.
  const mixed = cues.filter(({ texts }) => scriptOf(texts[0]) !== scriptOf(texts[texts.length - 1]));
  const bilingual = mixed.length > cues.length / 2;
  const last = originalIsLast(cues.map(({ texts }) => texts));
  return cues
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }, index) => start !== cues[index - 1]?.start || end !== cues[index - 1].end)
    .map(({ start, end, texts }) => ({ text: (bilingual ? original(texts, last) : texts).join(' '), start, end }));
}

function original(texts: readonly string[], last: boolean): readonly string[] {
  const script = scriptOf(texts[last ? texts.length - 1 : 0]);
  const alike = texts.filter((text) => scriptOf(text) === script);
  if (alike.length < texts.length) return alike;
  const half = Math.ceil(texts.length / 2);
  return last ? texts.slice(-half) : texts.slice(0, half);
}

function readCues(rows: readonly string[]): Cue[] {
  const cues: Cue[] = [];
  const isWebVtt = rows[0].startsWith('WEBVTT');
  let open: Cue | undefined;
  for (const [index, row] of rows.entries()) {
    if (MEANT_AS_TIMING.test(row) || TIMING.test(row)) {
      open = readTiming(row, index + 1);
      cues.push(open);
    } else if (row === '') {
      // In WebVTT, notes, styles and the names of cues follow a blank row. SRT in the wild has stray ones.
      if (isWebVtt) open = undefined;
    } else if (!/^\d+$/.test(row) || !MEANT_AS_TIMING.test(rows[index + 1] || rows[index + 2] || '0:0:0,')) {
      open?.texts.push(...textsOf(row));
    }
  }
  return cues;
}

function textsOf(row: string): string[] {
  return row
    .replace(/<rt>([^<>]{0,100})<\/rt>/g, '《$1》')
    .replace(/&(#?\w{2,4});/g, (_, name: string) => ENTITIES[name] ?? '')
    .split(/\\N|<br ?\/?>/)
    .map((text) => sungText(text).trim().replace(/^- /, ''))
    .filter(isSung);
}

function readTiming(row: string, line: number): Cue {
  const times = TIMING.exec(row);
  const example = '00:01:23,450 --> 00:01:25,000';
  if (!times) throw new InputError(say('lyrics.badTime', { line, found: row.slice(0, 40), example }));
  const [start, end] = [times[1], times[2]].map((time) => {
    const parts = time.replace(',', '.').split(':');
    return checkTime(Math.round(parts.reduce((sum, part) => sum * 60 + Number(part), 0) * 1000) / 1000, line);
  });
  if (end < start) throw new InputError(say('lyrics.backwards', { line }));
  return { start, end, texts: [] };
}
