import { KANA_LETTERS, toHiragana } from './kana.ts';
import { readPinyin } from './pinyin.ts';

/** Han characters, with the marks that are written among them, as in 三ヶ月. */
export const HAN_RUN = String.raw`[\p{sc=Han}〆](?:[\p{sc=Han}〆]|[ヶヵ](?=\p{sc=Han}))*`;

/** The reading of the text from `from` to `to`. */
export interface Reading {
  readonly from: number;
  readonly to: number;
  readonly reading: string;
}

/** A reading that is written in the text, where it takes up the offsets from `start` to `end` with its base. */
export interface Ruby extends Reading {
  readonly start: number;
  readonly end: number;
}

export const LONGEST_BASE = 40;
const BRACKETS = /\(([^()《》]{1,120})\)|《([^()《》]{1,120})》/g;
const BASE = new RegExp(String.raw`(?:\|([^|]+)|(?<!\d)[12]人|(${HAN_RUN})([ぁ-ゖ]{0,5})|\d+|[A-Za-z']+)$`, 'u');
const KANA_ONLY = new RegExp(`^[${KANA_LETTERS}・ ]+$`);

/** The rubies in a folded line. Other text in brackets, such as a backing vocal, is sung as it stands. */
export function findRubies(line: string): Ruby[] {
  const rubies: Ruby[] = [];
  for (const { 0: whole, 1: round, 2: angled, index: to } of line.matchAll(BRACKETS)) {
    const reading = round ?? angled;
    const base = BASE.exec(line.slice(Math.max(rubies.at(-1)?.end ?? 0, to - LONGEST_BASE), to));
    if (!base) continue;
    const [written, marked, han, okurigana] = base;
    if (marked === undefined && !reads(reading, han, okurigana)) continue;
    const from = to - (marked ?? written).length;
    rubies.push({ start: to - written.length, from, to, end: to + whole.length, reading });
  }
  return rubies;
}

function reads(reading: string, han: string | undefined, okurigana = ''): boolean {
  // 想い(おもい) is a ruby, and 想い(ラララ) is not.
  if (KANA_ONLY.test(reading)) return reading.length > okurigana.length && toHiragana(reading).endsWith(okurigana);
  if (han === undefined || okurigana !== '') return false;
  const count = [...han].length;
  if (/^[가-힣]+$/.test(reading)) return reading.length === count;
  const words = reading.trim().split(/ +/).map(readPinyin);
  return words.every(Boolean) && words.flat().length === count;
}

/** The line with spaces in place of its rubies and their bases, so that offsets stay. */
export function blankRubies(line: string, rubies: readonly Ruby[]): string {
  let text = '';
  for (const { start, end } of rubies) text += line.slice(text.length, start) + ' '.repeat(end - start);
  return text + line.slice(text.length);
}
