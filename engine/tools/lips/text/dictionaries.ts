import { MARKUP } from '../../../../formats/lyrics/sung-text.ts';
import { type Analyser, loadAnalyser, type ReadKanjiDictionary } from './analyser.ts';
import { foldText } from './fold-text.ts';
import { type HanziReader, loadHanziReader } from './hanzi.ts';
import type { LyricLanguage } from './language.ts';
import { type LatinRules, latinWordsOf, readRomanised } from './latin-words.ts';
import { blankRubies, findRubies } from './ruby.ts';

/** What it takes to read one text. A dictionary that the text does not need is absent. */
export interface Dictionaries extends LatinRules {
  readonly language: LyricLanguage;
  readonly analyse?: Analyser;
  readonly readHanzi?: HanziReader;
}

const ROMANISATIONS = { japanese: 'romaji', chinese: 'pinyin', korean: undefined, english: undefined } as const;

export async function loadDictionaries(
  text: string,
  language: LyricLanguage,
  readKanjiDictionary?: ReadKanjiDictionary,
): Promise<Dictionaries> {
  const folded = foldText(text.replace(MARKUP, '')).text;
  const rubies = findRubies(folded);
  const toRead = [blankRubies(folded, rubies), ...rubies.map(({ reading }) => reading)].join(' ');
  const romanisation = ROMANISATIONS[language];
  const words = latinWordsOf(toRead);
  const nativeLetters = folded.match(/[ぁ-ゖァ-ヺ\p{sc=Han}]/gu)?.length ?? 0;
  const englishFirst = nativeLetters * 4 > words.length;
  const [hasHan, hasDigits] = [/\p{sc=Han}/u.test(toRead), /\d/.test(toRead)];
  const needsEnglish =
    words.some((word) => englishFirst || !readRomanised(word, romanisation)) || (language === 'english' && hasDigits);
  const [english, analyse, readHanzi] = await Promise.all([
    needsEnglish ? import('cmu-pronouncing-dictionary').then(({ dictionary }) => dictionary) : undefined,
    language === 'japanese' && hasHan && readKanjiDictionary ? loadAnalyser(readKanjiDictionary) : undefined,
    language === 'chinese' && (hasHan || hasDigits) ? loadHanziReader() : undefined,
  ]);
  return { language, romanisation, englishFirst, english, analyse, readHanzi };
}
