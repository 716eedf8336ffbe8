import type { Dictionaries } from './dictionaries.ts';
import { foldText } from './fold-text.ts';
import { readHangul } from './hangul.ts';
import { KANA_LETTERS, readKana } from './kana.ts';
import { readKanji } from './kanji.ts';
import { LATIN_WORD, readLatinWords } from './latin-words.ts';
import { NUMBER, spellNumber } from './numbers.ts';
import { blankRubies, findRubies, HAN_RUN, type Ruby } from './ruby.ts';
import { movedBy, placedOver, type WrittenSyllable } from './written-syllable.ts';

export interface ReadLine {
  readonly syllables: WrittenSyllable[];
  /** Words that give no syllables because their reading is not known. */
  readonly unread: string[];
}

/** A lone letter of another script is taken for decoration, as in a face made of signs. */
const OTHER_WORD = String.raw`(?:(?![\p{sc=Latin}\p{sc=Han}\p{sc=Hangul}${KANA_LETTERS}])\p{L}\p{M}*){2,}`;
const RUN = new RegExp(
  `(?<han>${HAN_RUN})|(?<kana>[${KANA_LETTERS}][${KANA_LETTERS}〜~]*)|(?<hangul>[가-힣]+)|` +
    `(?<latin>${LATIN_WORD})|(?<number>${NUMBER})|${OTHER_WORD}`,
  'gu',
);

export function readLine(line: string, dictionaries: Dictionaries): ReadLine {
  const { text, offsets } = foldText(line);
  const rubies = findRubies(text);
  const found = dictionaries.analyse ? readKanji(text, rubies, dictionaries.analyse) : [];
  const readings: Ruby[] = [...rubies, ...found.map((one) => ({ ...one, start: one.from, end: one.to }))];
  readings.sort((a, b) => a.from - b.from);

  const rest = readRuns(blankRubies(text, readings), dictionaries, text);
  const spoken = readings.map(({ from, to, reading }) => {
    const { syllables, unread } = readRuns(reading, { ...dictionaries, englishFirst: false });
    return { syllables: placedOver(syllables, from, to - from), unread };
  });
  const syllables = [rest, ...spoken].flatMap((part) => part.syllables).sort((a, b) => a.at - b.at);
  return {
    syllables: joinLengtheners(syllables, text, rest.syllables).map((one) => ({ ...one, at: offsets[one.at] })),
    unread: [rest, ...spoken].flatMap((part) => part.unread),
  };
}

/** `line` is the line before its readings were blanked. Without it, `text` is itself a reading. */
function readRuns(text: string, dictionaries: Dictionaries, line?: string): ReadLine {
  const runs = [...text.matchAll(RUN)];
  const latin = readLatinWords(
    runs.flatMap(({ groups }) => groups?.latin ?? []),
    dictionaries,
  ).values();
  const unread: string[] = [];
  const syllables = runs.flatMap(({ 0: run, index: at, groups = {} }) => {
    if (groups.latin) return movedBy(latin.next().value ?? [], at);
    if (groups.hangul) return movedBy(readHangul(run), at);
    if (groups.kana) {
      const followsWord = /[\p{L}\d)》\udc00-\udfff]/u.test(line?.[at - 1] ?? '');
      return movedBy(readKana(run, line ? (followsWord ? 'afterWord' : 'first') : 'reading'), at);
    }
    if (groups.number) {
      const words = spellNumber(run, dictionaries.language, (line ?? text)[at + run.length]);
      return placedOver(readRuns(words, dictionaries).syllables, at, run.length);
    }
    const known = (groups.han && dictionaries.readHanzi?.(run)) || [];
    const offsets = new Set(known.map((syllable) => syllable.at));
    const missing = run.replace(/./gu, (letter, offset: number) => (offsets.has(offset) ? ' ' : letter));
    for (const word of missing.match(/\S+/g) ?? []) unread.push(word);
    return movedBy(known, at);
  });
  return { syllables, unread };
}

/** The っ of 待って, and a ー after a kanji, start a run of kana but belong to the syllable before it. */
function joinLengtheners(
  syllables: readonly WrittenSyllable[],
  text: string,
  inPlace: readonly WrittenSyllable[],
): WrittenSyllable[] {
  const whole = new Set(inPlace);
  return syllables.map((syllable, index) => {
    if (whole.has(syllable)) return syllable;
    const after = text.slice(syllable.at, syllables[index + 1]?.at);
    const tail = /[\p{sc=Han})》]([っッー]+)/u.exec(after)?.[1] ?? '';
    return { ...syllable, text: syllable.text + tail };
  });
}
