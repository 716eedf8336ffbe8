import { type EnglishDictionary, lookUp, readEnglish } from './english.ts';
import { readPinyin } from './pinyin.ts';
import { readRomaji } from './romaji.ts';
import type { WrittenSyllable } from './written-syllable.ts';

/** A word with its apostrophes, or with the tone numbers of pinyin. */
export const LATIN_WORD = String.raw`\p{sc=Latin}(?:\p{sc=Latin}|'(?!')|(?<=[aeiouvngr])[1-5](?!\d))*`;

/** Common English words that also spell Japanese or Chinese. They are read like the words beside them. */
const EITHER = new Set(
  `a i me you we he she no go so to do are made take make same name date game more one in on an men sun run again
  open time mine fine tide side ride hide wide die tie pie see seen been be bee meet too moon soon rain pain gain
  woman women man can fan pan ten pen bang sang hang song long ban dance chance change home hope nose rose note pure
  sure here fire shine wake sake fake hate gate fade shade tune ago away imagine inside before someone forever gone
  done none age use tea sea due bye hey gonna wanna like line lie name machine face nice wife safe desire future`.split(
    /\s+/,
  ),
);

export type Romanisation = 'romaji' | 'pinyin';

export interface LatinRules {
  /** What Latin letters may spell besides English. */
  readonly romanisation?: Romanisation;
  /** True if the lyrics have kana or hanzi for their own language, so that Latin letters are most likely English. */
  readonly englishFirst: boolean;
  readonly english?: EnglishDictionary;
}

export const latinWordsOf = (text: string): string[] => text.match(new RegExp(LATIN_WORD, 'gu')) ?? [];

export const couldBeEnglish = (word: string): boolean => EITHER.has(word.toLowerCase());

export function readRomanised(word: string, romanisation?: Romanisation): WrittenSyllable[] | undefined {
  return romanisation && (romanisation === 'romaji' ? readRomaji : readPinyin)(word);
}

/** The syllables of each of a line's Latin words. */
export function readLatinWords(words: readonly string[], rules: LatinRules): WrittenSyllable[][] {
  const { romanisation, englishFirst, english = {} } = rules;
  const romanised = words.map((word) => readRomanised(word, romanisation));
  const isEnglish = words.map(
    (word, index) => !romanised[index] || (englishFirst && /^[a-z']+$/i.test(word) && !!lookUp(word, english)),
  );
  const follow = (index: number, neighbour: number): void => {
    isEnglish[index] ||= isEnglish[neighbour] && couldBeEnglish(words[index]);
  };
  for (let index = 1; index < words.length; index++) follow(index, index - 1);
  for (let index = words.length - 2; index >= 0; index--) follow(index, index + 1);
  return words.map((word, index) => (!isEnglish[index] && romanised[index]) || readEnglish(word, english));
}
