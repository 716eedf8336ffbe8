import { MARKUP } from '../../../../formats/lyrics/sung-text.ts';
import { couldBeEnglish, latinWordsOf, type Romanisation, readRomanised } from './latin-words.ts';

/** A language says how Han characters, digits and Latin letters are read. Kana and hangul are always read as such. */
export const LYRIC_LANGUAGES = ['japanese', 'chinese', 'korean', 'english'] as const;
export type LyricLanguage = (typeof LYRIC_LANGUAGES)[number];

/** The share of the words that must spell romaji or pinyin. About a third of English words do. */
const ROMANISED_SHARE = 0.6;

/** Han characters with no kana are taken for Chinese. */
export function guessLanguage(text: string): LyricLanguage {
  const plain = text.replace(MARKUP, '').normalize('NFKC');
  const count = (letters: RegExp): number => plain.match(letters)?.length ?? 0;
  const [kana, hangul, han] = [/[ぁ-ゖァ-ヺ々]/g, /[가-힣]/g, /\p{sc=Han}/gu].map(count);
  const words = latinWordsOf(plain);
  // A credit or a stray の does not set the language.
  if ((kana + hangul + han) * 10 > words.length) {
    if (hangul > kana && hangul * 10 > han) return 'korean';
    return kana * 10 > han ? 'japanese' : 'chinese';
  }
  const telling = words.filter((word) => !couldBeEnglish(word));
  const share = (romanisation: Romanisation): number =>
    telling.filter((word) => readRomanised(word, romanisation)).length / Math.max(1, telling.length);
  const [romaji, pinyin] = [share('romaji'), share('pinyin')];
  if (telling.length === 0) return words.every((word) => /^[aiueon]$/.test(word)) ? 'japanese' : 'english';
  if (Math.max(romaji, pinyin) < ROMANISED_SHARE) return 'english';
  if (pinyin !== romaji) return pinyin > romaji ? 'chinese' : 'japanese';
  // Words such as "hao" and "jia" spell both, but are one syllable only in pinyin.
  const syllables = (romanisation: Romanisation): number =>
    telling.flatMap((word) => readRomanised(word, romanisation) ?? []).length;
  return syllables('pinyin') < syllables('romaji') ? 'chinese' : 'japanese';
}
