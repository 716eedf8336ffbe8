import { parseLyrics } from '../../../../formats/lyrics/read-lyrics.ts';
import { sungOffsets, sungText } from '../../../../formats/lyrics/sung-text.ts';
import { type Analyser, loadAnalyser, type ReadKanjiDictionary } from './analyser.ts';
import { foldText } from './fold-text.ts';
import { readKanji } from './kanji.ts';
import type { LyricLanguage } from './language.ts';
import { blankRubies, findRubies, LONGEST_BASE } from './ruby.ts';

const hanWords = (text: string): string[] => (text.match(/\p{L}+/gu) ?? []).filter((word) => /\p{sc=Han}/u.test(word));

/**
 * Japanese lyrics with a ruby after the kanji that lack one. Stamps, credits, translations and unknown kanji stay as
 * they are, and so do lyrics in other languages. `text` is as for `parseLyrics`, and throws alike.
 */
export async function withReadings(
  text: string,
  language: LyricLanguage,
  readKanjiDictionary: ReadKanjiDictionary,
): Promise<string> {
  if (language !== 'japanese') return text;
  const lines = parseLyrics(text).map((line) => line.text);
  const lacksRuby = (line: string): boolean => /\p{sc=Han}/u.test(blankRubies(line, findRubies(line)));
  if (!lines.some((line) => lacksRuby(foldText(line).text))) return text;
  const analyse = await loadAnalyser(readKanjiDictionary);
  const sung = new Set(lines.flatMap(hanWords));
  return text.replace(/.+/g, (row) => {
    const words = hanWords(sungText(row));
    return words.length > 0 && words.every((word) => sung.has(word)) ? annotate(row, analyse) : row;
  });
}

function annotate(row: string, analyse: Analyser): string {
  // Word stamps may fall inside a word, so the analyser is given the row without them.
  const places = sungOffsets(row);
  const { text, offsets } = foldText(places.map((at) => row[at]).join(''));
  let written = '';
  let [copied, lastTo] = [0, 0];
  for (const { from, to, reading } of readKanji(text, findRubies(text), analyse)) {
    const [start, end] = [places[offsets[from]], places[offsets[to] - 1] + 1];
    const before = text.slice(Math.max(lastTo, from - LONGEST_BASE), from);
    const bar = needsBar(before, text.slice(from, to), reading) ? '｜' : '';
    written += `${row.slice(copied, start)}${bar}${row.slice(start, end)}(${reading})`;
    [copied, lastTo] = [end, to];
  }
  return written + row.slice(copied);
}

/** True if a ruby would be read back with another base, as after an unknown kanji or a stray bar. */
function needsBar(before: string, base: string, reading: string): boolean {
  return findRubies(`${before}${base}(${reading})`).at(-1)?.from !== before.length;
}
