import type { ReadKanjiDictionary } from './analyser.ts';
import { loadDictionaries } from './dictionaries.ts';
import { guessLanguage, type LyricLanguage } from './language.ts';
import { readLine } from './read-line.ts';
import type { WrittenSyllable } from './written-syllable.ts';

export type { ReadKanjiDictionary, WrittenSyllable };

/** The syllables of one line. Words with no known reading give none. */
export type Pronounce = (line: string) => WrittenSyllable[];

/** Loads the dictionaries that the lines of `text` need. Without `readKanjiDictionary`, kanji need a ruby. */
export async function loadPronouncer(
  text: string,
  language: LyricLanguage = guessLanguage(text),
  readKanjiDictionary?: ReadKanjiDictionary,
): Promise<Pronounce> {
  const dictionaries = await loadDictionaries(text, language, readKanjiDictionary);
  return (line) => readLine(line, dictionaries).syllables;
}
