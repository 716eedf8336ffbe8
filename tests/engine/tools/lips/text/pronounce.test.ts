import { expect, test, vi } from 'vitest';
import { readKanjiDictionary } from '../../../../../cli/base/read-kanji-dictionary.ts';
import { singLyrics } from '../../../../../engine/tools/lips/sing-lyrics.ts';
import { articulate } from '../../../../../engine/tools/lips/text/articulate.ts';
import { guessLanguage, type LyricLanguage } from '../../../../../engine/tools/lips/text/language.ts';
import { spellNumber } from '../../../../../engine/tools/lips/text/numbers.ts';
import { loadPronouncer } from '../../../../../engine/tools/lips/text/pronounce.ts';
import { withReadings } from '../../../../../engine/tools/lips/text/readings.ts';

const unreadWords = async (...given: Parameters<typeof singLyrics>) => (await singLyrics(...given)).unread;

const read = async (line: string, language?: LyricLanguage) =>
  (await loadPronouncer(line, language, readKanjiDictionary))(line);

// Each shape is its onset, its vowel as a capital, and its coda.
test.each([
  ['きゃっと ふぁん ねぇ', 'きゃっ と ふぁ ん ねぇ', 'iA O uA N E'],
  ['ｷｬﾝﾃﾞｨｰ こゝろ ば'.normalize('NFD'), 'キャ ン ディー こ ゝ ろ ば', 'iA N I O O O nA'],
  ['ぼくは はなを きみのうた そう', 'ぼ く は は な を き み の う た そ う', 'nO U uA A A O I nI O U A O O'],
  ['二人は待って思う', 'ふ た り は まっ て お も う', 'U A I uA nA E O nO U'],
  ['運命（さだめ）｜青い空《そら》想い(おもい)(ラ)', 'さ だ め そ ら お も い ラ', 'A A nE O A O nO I A'],
  ['3つ 20', 'みっ つ に じゅ う', 'nI U I U U'],
  ['きみと take time', 'き み と take time', 'I nI O Ei An'],
  ["matte kon'ya Tōkyō, love me", "mat te ko n' ya Tō kyō love me", 'nA E O N iA O iO A nI'],
  ['我们在銀行 音樂 15 baby', '我 们 在 銀 行 音 樂 十 五 ba by', 'uO nE Ai I A I uE I U nEi nI'],
  ["xi'an nǚhái hao3 qu yuan", "xi' an nǚ hái hao3 qu yuan", 'I A U Ai Ao U uE'],
  ['봄 밥을 와요 희 運(운)'.normalize('NFD'), '봄 밥 을 와 요 희 운', 'nOn nA nU uA iO I U'],
  ['beautiful little home, my eye', 'beau ti ful lit tle home my eye', 'nU I U I U On nAi Ai'],
  ["quiet lovely someone singin' 21", "qui et love ly some one sin gin' twen ty one", 'uAi E A I An uA I I uE I uA'],
  ['the florpish blate sooo mmm', 'the flor pish blate sooo mmm', 'A uO nI nEi Ou N'],
  ['the constructor', 'the con struc tor', 'A O A A'],
])('%s', async (line, texts, shapes) => {
  const syllables = await read(line);
  expect(syllables.map(({ text }) => text).join(' ')).toBe(texts);
  expect(syllables.map(({ onset = '', vowel, coda = '' }) => onset + vowel.toUpperCase() + coda).join(' ')).toBe(
    shapes,
  );
});

test('offsets are those of the line as it was written', async () => {
  expect((await read('ｶﾞｷ、運命(さだめ)と tea')).map(({ at }) => at)).toEqual([0, 2, 4, 4, 5, 11, 13]);
});

test.each([
  ['[ti:Window]\n窓を open', 'japanese'],
  ['asa no mado wo akete', 'japanese'],
  ['早上打开窗户向远方的朋友挥手の', 'chinese'],
  ['zao shang da kai chuang hu', 'chinese'],
  ['ni hao', 'chinese'],
  ['창문을 open it up', 'korean'],
  ['take me to a name I made', 'english'],
])('%j is %s', (text, language) => expect(guessLanguage(text)).toBe(language));

test('numbers are spelled in each language', () => {
  expect(spellNumber('10,300', 'japanese')).toBe('いちまんさんびゃく');
  expect(spellNumber('1010', 'chinese')).toBe('一千零一十');
  expect(spellNumber('125', 'korean')).toBe('백이십오');
  expect(spellNumber('1984', 'english')).toBe('nineteen eighty four');
});

test('readings are written into the sung lines only, once, and change no syllable', async () => {
  const header = '[ti:窓]\n[00:00.10]作詞：誰か\n[00:00.50]【間奏】\n';
  const text = `${header}[00:01.00]運<00:01.50>命の思い出と明日(あす)|靐空\n[00:01.00]命运的回忆`;
  const written = await withReadings(text, 'japanese', readKanjiDictionary);
  expect(written).toBe(
    `${header}[00:01.00]運<00:01.50>命(うんめい)の思(おも)い出(で)と明日(あす)|靐｜空(そら)\n[00:01.00]命运的回忆`,
  );
  expect(await withReadings(written, 'japanese', readKanjiDictionary)).toBe(written);

  expect(await withReadings('男：空へ', 'japanese', readKanjiDictionary)).toBe('男：空(そら)へ');

  const line = '今日歌う三ヶ月と1人の《部屋》で待ってる';
  const sounds = async (from: string) => (await read(from)).map(({ at: _, ...syllable }) => syllable);
  expect(await sounds(await withReadings(line, 'japanese', readKanjiDictionary))).toEqual(await sounds(line));
});

test('words with no known reading are listed, and not guessed', async () => {
  expect(await unreadWords('靐の空 靐 окно (・ω・)', 'japanese', readKanjiDictionary)).toEqual(['靐', 'окно']);
  expect(await unreadWords('空と海(うみ)')).toEqual(['空']);
  expect(await unreadWords('봄 運命')).toEqual(['運命']);
  expect(await read('靐の')).toHaveLength(1);
});

test('the kanji dictionary is not read for lyrics that have their readings', async () => {
  const reader = vi.fn(readKanjiDictionary);
  await loadPronouncer('空(そら)とうみ', 'japanese', reader);
  expect(reader).not.toHaveBeenCalled();
});

test('one syllable needs no dictionary', () => {
  for (const text of ['みゃ', 'ﾐｬ', 'MYA', '먀']) expect(articulate(text)).toEqual({ vowel: 'a', onset: 'n' });
  expect(articulate('らん')).toEqual({ vowel: 'a', coda: 'n' });
  for (const text of ['', 'っ', '空', 'street', 'さくら']) expect(articulate(text)).toBeUndefined();
});
