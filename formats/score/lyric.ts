import type { Sung } from './draft.ts';

export const REST: Sung = { role: 'rest', lyric: '' };
export const HOLD: Sung = { role: 'hold', lyric: '' };
export const TIE: Sung = { role: 'tie', lyric: '' };
/** The next syllable of a word that is written whole on an earlier note. */
export const NEXT_SYLLABLE: Sung = { role: 'syllable', lyric: '' };
export const NO_LYRIC: Sung = { role: 'word', lyric: '' };

/** Longer than any line of a song. It bounds the time that the patterns take. */
const LONGEST_LYRIC = 200;
const HOLD_MARK = /^([-ー‐−–—―~〜_]+|\+[~*])$/;
/** Breaths and silences of VOCALOID, Synthesizer V, NEUTRINO and DiffSinger. */
const SILENCE = /^(R|br\d*|[Ss]il|pau|Asp|AP|SP|ブレス\d*)$/;
const ONE_CJK_SYLLABLE = /^[ぁ-ゖァ-ヺ\p{sc=Han}\p{sc=Hangul}][ぁぃぅぇぉゃゅょゎァィゥェォャュョヮ]?ー*$/u;

export const isOneCjkSyllable = (lyric: string): boolean => ONE_CJK_SYLLABLE.test(lyric);

/** Gives each character one spelling, and drops a phonetic hint such as `read[r iy d]` unless it stands alone. */
export function plainText(written: string): string {
  const text = written
    .slice(0, LONGEST_LYRIC)
    .replaceAll('゛', '\u3099')
    .replaceAll('゜', '\u309a')
    .normalize('NFKC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const hint = /\[([^[\]]*)\]/.exec(text);
  return hint ? text.replace(hint[0], '').trim() || hint[1].replaceAll(' ', '') : text;
}

/** Reads the marks that editors share. Returns undefined for anything else. */
export function readMark(text: string): Sung | undefined {
  if (HOLD_MARK.test(text)) return HOLD;
  if (/^\+\d*$/.test(text)) return NEXT_SYLLABLE;
  if (SILENCE.test(text)) return REST;
  // A closure, which other editors spell with the small tsu.
  return text === 'cl' ? { role: 'word', lyric: 'っ' } : undefined;
}

/** Reads a note's lyric in any format but UTAU's. */
export function readLyric(written: string): Sung {
  const text = plainText(written);
  const mark = readMark(text);
  if (mark) return mark;
  // A score that was converted from a UST often keeps the joined aliases.
  const unjoined = text.replace(/^[-*aiueon] (?=[ぁ-ヺ])([ぁ-ヺー]+)(_.*)?/, '$1');
  const lyric = /[\p{L}\p{N}](.*[\p{L}\p{N}\p{M}])?/u.exec(unjoined)?.[0] ?? '';
  return { role: /^-\p{sc=Latin}/u.test(text) ? 'syllable' : 'word', lyric, isOpen: /\p{sc=Latin} ?-$/u.test(text) };
}
