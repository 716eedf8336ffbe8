import { expect, test } from 'vitest';
import { textOf, withPhraseEnds } from '../../../../engine/playback/finish/lyric-lines.ts';
import { createExposure } from '../../../../renderer/editor/picture/exposure.ts';
import { breakLine } from '../../../../renderer/editor/picture/finish/break-lines.ts';
import { layOver } from '../../../../renderer/editor/picture/finish/finish-still.ts';
import { languageOf } from '../../../../renderer/editor/picture/finish/fonts.ts';
import { layOut } from '../../../../renderer/editor/picture/finish/text-block.ts';
import { STYLE } from '../../../engine/tools/finish-cases.ts';

test('an exposure averages light by alpha, and leaves what stands still as it is', () => {
  const still = (bytes) => ({ width: bytes.length / 4, height: 1, data: Uint8ClampedArray.from(bytes) });
  const exposure = createExposure(2, 1);
  exposure.add(still([0, 0, 0, 255, 200, 10, 90, 255]));
  exposure.add(still([255, 255, 255, 255, 0, 255, 0, 0]));
  // Half the light of white is 187.5 in sRGB.
  expect([...exposure.develop().data]).toEqual([188, 188, 188, 255, 200, 10, 90, 128]);

  const ramp = still(Array.from({ length: 256 }, (_, byte) => [byte, byte, 255 - byte, 1 + (byte % 255)]).flat());
  const long = createExposure(256, 1);
  for (let sample = 0; sample < 7; sample++) long.add(ramp);
  expect(long.develop().data).toEqual(ramp.data);
});

test('the finish lies over clear, half clear and opaque pixels as it would over any background', () => {
  const under = Uint8ClampedArray.of(9, 9, 9, 1, 0, 0, 0, 0, 200, 0, 0, 102, 200, 0, 0, 255);
  layOver(under, Uint8ClampedArray.of(0, 0, 0, 0, 0, 0, 255, 51, 0, 0, 255, 51, 0, 0, 255, 51), 0);
  expect([...under]).toEqual([9, 9, 9, 1, 0, 0, 255, 51, 123, 0, 98, 133, 160, 0, 51, 255]);
});

test.each([
  ['直ぐに', undefined, 'ja'],
  ['千本桜', undefined, 'ja'],
  ['极乐净土', undefined, 'zh-Hans'],
  ['我們的歌', undefined, 'zh-Hant'],
  ['寄明月', 'zh-Hans', 'zh-Hans'],
  ['ひらがな', 'zh-Hans', 'ja'],
  ['사랑', 'ja', 'ko'],
  ['Hello', 'ja', 'en'],
])('%s, with %s chosen, is set as %s', (text, chosen, language) => {
  expect(languageOf(text, chosen)).toBe(language);
});

test.each([
  ['ja', '桜の花が「ひらり」と舞っている。', 9, ['桜の花が', '「ひらり」と', '舞っている。']],
  ['zh-Hans', '我们一起唱歌，一起跳舞。', 7, ['我们一起唱歌，', '一起跳舞。']],
  ['en', "Don't stop the music now", 20, ["Don't stop ", 'the music now']],
  ['ja', '春の歌 千本桜が咲く夜に', 9, ['春の歌 ', '千本桜が咲く夜に']],
  ['zh-Hans', '我们今天一起唱歌跳舞，这是第一次。', 8, ['我们今天一起', '唱歌跳舞，', '这是第一次。']],
  ['en', 'abcdefgh', 4, ['abcd', 'efgh']],
])('a line in %s breaks between words, never before a closing mark: %s', (language, line, room, rows) => {
  expect(breakLine(line, language, room, ({ length }) => length)).toEqual(rows);
});

test('a line of hiragana alone breaks where a note is held', () => {
  const line = 'うさぎおいしかのやまこぶなつりしかのかわ';
  const pieces = [...line].map((text, at) => ({ text, start: 10 * at + (at > 9 ? 20 : 0), end: 0 }));
  const rows = breakLine(textOf(withPhraseEnds(pieces)), 'ja', 14, ({ length }) => length);
  expect(rows).toEqual(['うさぎおいしかのやま\u200b', 'こぶなつりしかのかわ']);
});

test('in a portrait picture a long title shrinks to three rows, and keeps its words whole', () => {
  const context = {
    font: '',
    measureText: ({ length }) => ({ width: length * Number.parseFloat(context.font.split(' ')[1]) }),
  };
  const rowsOf = (title) =>
    layOut(context, { width: 1080, height: 1920 }, title, { ...STYLE, size: 0.11 }, 'ja').rows.map(({ text }) => text);
  expect(rowsOf('「ＳＰＲＩＮＧＴＩＭＥ」を踊る')).toEqual(['「ＳＰＲＩＮＧＴＩＭＥ」を', '踊る']);
  expect(rowsOf('桜の花が咲いた日に、みんなで集まって、春の歌を踊ってみた')).toEqual([
    '桜の花が咲いた日に、',
    'みんなで集まって、',
    '春の歌を踊ってみた',
  ]);
});
