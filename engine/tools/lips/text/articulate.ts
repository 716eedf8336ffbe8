import type { Articulation } from '../../../document/syllables.ts';
import { foldText } from './fold-text.ts';
import { readHangul } from './hangul.ts';
import { KANA_LETTERS, readKana } from './kana.ts';
import { readRomaji } from './romaji.ts';
import { articulation, type WrittenSyllable } from './written-syllable.ts';

const KANA_RUN = new RegExp(`^[${KANA_LETTERS}〜~]+$`);

/** One syllable of kana, romaji or hangul, without a dictionary. Two morae that make one, as in らん or あい, count. */
export function articulate(text: string): Articulation | undefined {
  const syllables = read(foldText(text).text.trim());
  if (!syllables?.length || syllables.length > 2) return undefined;
  const [{ vowel, onset, coda }, second] = syllables;
  if (second && !/^(?:[あいうえおんアイウエオン][ーっッ]*|[aiueon])$/i.test(second.text)) return undefined;
  return articulation(vowel, onset, second?.vowel ?? coda);
}

function read(text: string): WrittenSyllable[] | undefined {
  if (KANA_RUN.test(text)) return readKana(text, 'reading');
  return /^[가-힣]+$/.test(text) ? readHangul(text) : readRomaji(text);
}
