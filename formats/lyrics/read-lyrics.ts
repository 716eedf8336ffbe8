import { MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { decodeText, SONG_ENCODINGS } from '../text/decode-text.ts';
import { checkLength, LYRIC_LIMITS } from './limits.ts';
import type { LyricLine } from './lyrics.ts';
import { say } from './messages.ts';
import { isLrc, readLrc } from './read-lrc.ts';
import { isSubtitles, readSubtitles } from './read-subtitles.ts';
import { isSung, sungText } from './sung-text.ts';

const LYRIC_ENCODINGS = [...SONG_ENCODINGS, 'cp1252'];

/** The text of a lyrics file, for `parseLyrics`. */
export function readLyrics(bytes: Uint8Array): string {
  const limit = LYRIC_LIMITS.fileBytes;
  if (bytes.length > limit) throw new InputError(say('lyrics.tooLarge', { limit: limit / MIB }));
  return checkText(decodeText(bytes, LYRIC_ENCODINGS));
}

/** The sung lines of plain text, LRC, SRT or WebVTT, in the order in which they are sung. There may be none. */
export function parseLyrics(text: string): LyricLine[] {
  const rows = checkText(text)
    .replace(/^\ufeff/, '')
    .split(/\r{0,2}\n|[\r\u2028\u2029]/);
  const limit = LYRIC_LIMITS.lineCharacters;
  const long = rows.findIndex((row) => row.length > limit);
  if (long >= 0) throw new InputError(say('lyrics.longLine', { line: long + 1, limit }));
  if (rows[0].startsWith('[Script Info]')) throw new InputError(say('lyrics.ass'));
  if (isLrc(rows)) return readLrc(rows);
  if (isSubtitles(rows)) return readSubtitles(rows);
  return rows.map((row) => ({ text: sungText(row).trim() })).filter(({ text }) => isSung(text));
}

function checkText(text: string): string {
  if (text.includes('\0')) throw new InputError(say('lyrics.notText'));
  checkLength(text.length);
  return text;
}
