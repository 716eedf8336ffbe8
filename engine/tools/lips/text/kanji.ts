import type { Analyser } from './analyser.ts';
import { toHiragana } from './kana.ts';
import { HAN_RUN, type Reading, type Ruby } from './ruby.ts';

/** Words that the dictionary splits, or reads as in a newspaper. */
const SUNG_READINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<![\d一二三四五六七八九十百千万])[1一]人(?![前称])/g, 'ひとり'],
  [/(?<![\d一二三四五六七八九十百千万])[2二]人(?![前称三])/g, 'ふたり'],
  [/(?<![諸暴主])君(?![主臨子])/g, 'きみ'],
  [/身体(?!\p{sc=Han})/gu, 'からだ'],
  [/貴女/g, 'あなた'],
  [/(?<![十百千万])一歩/g, 'いっぽ'],
  [/(?<![を\p{sc=Han}])行(?=っ[たて])/gu, 'い'],
  [/(?<=[のた])後(?![ろれ\p{sc=Han}])/gu, 'あと'],
  [/(?<=\d)月/g, 'がつ'],
  [/(?<=[僕君我俺私彼])等/g, 'ら'],
  [/彷徨(?=[わいうえおっ])/g, 'さまよ'],
  [/[碧蒼](?=[いくき])/g, 'あお'],
  [/[紅朱](?=[いくき])/g, 'あか'],
  [/(?<=の)側(?=[にでへ])/g, 'そば'],
];
const LONGEST_RUN = 8;

/** Readings in hiragana, in order, for the kanji of a folded line that have no ruby. Unknown kanji are left out. */
export function readKanji(line: string, rubies: readonly Ruby[], analyse: Analyser): Reading[] {
  // The analyser sees the sentence without its rubies, since a kanji's reading depends on its neighbours.
  const kept = new Uint8Array(line.length).fill(1);
  const taken = new Uint8Array(line.length);
  for (const { start, from, to, end } of rubies) {
    kept.fill(0, start, from).fill(0, to, end);
    taken.fill(1, start, end);
  }
  const offsets = [...kept.keys()].filter((at) => kept[at]);
  const sentence = offsets.map((at) => line[at]).join('');
  const readings: Reading[] = [];
  for (const found of candidates(sentence, analyse)) {
    const [from, to] = [offsets[found.from], offsets[found.to - 1] + 1];
    if (taken.subarray(from, to).includes(1)) continue;
    taken.fill(1, from, to);
    readings.push({ from, to, reading: found.reading });
  }
  return joinNeighbours(readings.sort((a, b) => a.from - b.from));
}

/** Gives a run of kanji one reading. A word that starts with う stays apart, or it would lengthen an o before it. */
function joinNeighbours(readings: readonly Reading[]): Reading[] {
  const joined: Reading[] = [];
  for (const next of readings) {
    const last = joined.at(-1);
    if (last?.to === next.from && next.reading[0] !== 'う' && next.to - last.from <= LONGEST_RUN) {
      joined[joined.length - 1] = { from: last.from, to: next.to, reading: last.reading + next.reading };
    } else joined.push(next);
  }
  return joined;
}

/** Readings that may overlap, the better ones first. */
function* candidates(sentence: string, analyse: Analyser): Generator<Reading> {
  for (const [word, reading] of SUNG_READINGS) {
    for (const { 0: text, index } of sentence.matchAll(word)) yield { from: index, to: index + text.length, reading };
  }
  let at = 0;
  const words = analyse(sentence.trim()).map(({ text, reading }) => {
    at = Math.max(at, sentence.indexOf(text, at)) + text.length;
    return { text, reading, at: at - text.length };
  });
  for (const { text, reading, at } of words) yield* kanjiOfWord(text, reading, at);
  // A ruby on part of a word leaves its other kanji to be read alone.
  for (const { text, reading, at } of words) {
    if (reading === undefined || !/\p{sc=Han}{2}/u.test(text)) continue;
    for (const { 0: kanji, index } of text.matchAll(/\p{sc=Han}/gu)) {
      yield* kanjiOfWord(kanji, analyse(kanji)[0]?.reading, at + index);
    }
  }
}

/** Shares a word's reading among its runs of kanji, by matching the kana between them: 思(おも)い出(で). */
function kanjiOfWord(word: string, katakana: string | undefined, at: number): Reading[] {
  const runs = [...word.matchAll(new RegExp(HAN_RUN, 'gu'))];
  if (runs.length === 0 || katakana === undefined || !/^[ァ-ヺー]+$/.test(katakana)) return [];
  const reading = toHiragana(katakana);
  const between = word.split(new RegExp(HAN_RUN, 'u')).map((kana) => toHiragana(kana).replace(/[^ぁ-ゖー]/g, '.?'));
  const parts = new RegExp(`^${between.join('(.+?)')}$`).exec(reading);
  if (!parts) return [{ from: at, to: at + word.length, reading }];
  return runs.map(({ 0: run, index }, n) => ({ from: at + index, to: at + index + run.length, reading: parts[n + 1] }));
}
