import fc from 'fast-check';
import { encode } from 'iconv-lite/web';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../formats/base/message.ts';
import { LYRIC_LIMITS } from '../../../formats/lyrics/limits.ts';
import { parseLyrics, readLyrics } from '../../../formats/lyrics/read-lyrics.ts';

const parse = (...rows: string[]) => parseLyrics(rows.join('\r\n'));
const texts = (...rows: string[]) => parse(...rows).map(({ text }) => text);
const cue = (second: number, ...rows: string[]) =>
  [second, `00:00:0${second},000 --> 00:00:0${second},900`, ...rows, ''].join('\n');

test('plain text loses its labels, credits and blank rows', () => {
  const unsung = [
    '[Chorus]',
    '【サビ】',
    '（間奏）',
    'Verse 2:',
    'Aメロ',
    '作词 : 某人',
    '作詞・作曲：誰か',
    '♪～',
    '',
  ];
  expect(parse('\ufeff まどを　あける ', ...unsung, 'Bridge', '男：早上好', 'Music is a kettle')).toEqual(
    ['まどを あける', 'Bridge', '早上好', 'Music is a kettle'].map((text) => ({ text })),
  );
  expect(parse('')).toEqual([]);
});

describe('LRC', () => {
  test.each([
    ['[01:02]', 62],
    ['[1:02.5]', 62.5],
    ['[01:02.34]', 62.34],
    ['[01:02:34]', 62.34],
    ['[01:02,345]', 62.345],
    ['[01:00:02.50]', 3602.5],
  ])('%s is %d s', (stamp, start) => expect(parse(`${stamp}la`)).toEqual([{ text: 'la', start }]));

  test('repeats and orders lines, applies the offset, and ends a line at a blank stamp', () => {
    const header = ['[ti:Kettle]', '[offset:+500]', '[00:00.00]Kettle - Nobody', '[00:00.50]作曲：X'];
    expect(parse(...header, '[00:20.00][00:05.00]again', '[00:10.00]once', '[00:12.00]')).toEqual([
      { text: 'again', start: 4.5 },
      { text: 'once', start: 9.5, end: 11.5 },
      { text: 'again', start: 19.5 },
    ]);
  });

  test.each(['[00:01.00]<00:01.00> warm <00:01.50> tea <00:03.00>', '[00:01.00]warm [00:01.50]tea[00:03.00]'])(
    'reads the word times of %s',
    (row) => {
      const [line] = parse(row);
      expect(line).toMatchObject({ text: 'warm tea', start: 1, end: 3 });
      expect(line.marks?.at(-1)).toEqual({ at: 5, time: 1.5 });
    },
  );

  test('keeps the original of a translated line, above or below', () => {
    expect(texts('[00:01]warm tea', '[00:02]cold rain', '[00:01]热茶', '[00:02]冷雨')).toEqual([
      'warm tea',
      'cold rain',
    ]);
    expect(texts('[00:01]热茶', '[00:01]あついお茶')).toEqual(['あついお茶']);
  });

  test('keeps lines that are not stamped yet', () => {
    expect(parse('[00:01]', 'one', 'two')).toEqual([{ text: 'one', start: 1 }, { text: 'two' }]);
  });
});

describe('subtitles', () => {
  test('lose their markup, and a cue is one line', () => {
    expect(parse(cue(2, '{\\an8}<i>♪ warm tea</i>', 'salt &amp; rain ♪'), cue(1, '42'), cue(3, '[Music]'))).toEqual([
      { text: '42', start: 1, end: 1.9 },
      { text: 'warm tea salt & rain', start: 2, end: 2.9 },
    ]);
  });

  test('lose a translation, but not an English line in a Japanese song', () => {
    expect(texts(cue(1, '热茶', 'あついお茶'), cue(2, '冷雨', '氷雨'), cue(3, '窗', 'まど'))).toEqual(
      'あついお茶 氷雨 まど'.split(' '),
    );
    expect(texts(cue(1, 'まど', 'open up'), cue(2, 'あめ'))).toEqual(['まど open up', 'あめ']);
  });

  test('may be WebVTT', () => {
    const rows = ['WEBVTT', '', 'first', '00:01.000 --> 00:02.500 line:0', '<v Ann>tea', '', 'NOTE not sung'];
    expect(parse(...rows)).toEqual([{ text: 'tea', start: 1, end: 2.5 }]);
  });
});

test.each([
  ['[00:01.00]a\n[00:0x.00]b', 'Line 2 has "[00:0x.00]"'],
  [`${cue(1, 'a')}\n2\n00:00:02,000 --> 00:`, 'Line 6 has'],
  ['1\n00:00:05,000 --> 00:00:02,000\na', 'ends before it starts'],
  ['[999:00.00]a', 'more than 9 hours'],
  ['[Script Info]', 'ASS subtitles'],
  ['PMX \0\0', 'not text'],
  ['a'.repeat(10_001), 'Line 1 is longer'],
  ['a\n'.repeat(100_001), 'longer than 200,000'],
  ['[00:01]'.repeat(500) + 'a'.repeat(500), 'longer than 200,000'],
])('refusal %# names its cause', (text, cause) => {
  expect(() => parseLyrics(text)).toThrow(InputError);
  expect(() => parseLyrics(text)).toThrow(cause);
});

test('any jumble is read in order or refused', () => {
  const piece = fc.constantFrom(...'[ ] < > : . , 0 12 [00:01] <00:02> 00:00:01,000 --> \n あ a WEBVTT'.split(' '));
  fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      try {
        const starts = parseLyrics(pieces.join('')).flatMap(({ start }) => start ?? []);
        return starts.every((start, index) => start >= (starts[index - 1] ?? 0));
      } catch (error) {
        return error instanceof InputError;
      }
    }),
  );
});

test.each([
  ['cp932', '朝の窓を開けて'],
  ['gbk', '早上打开窗户'],
  ['big5', '早上打開窗戶'],
  ['cp949', '아침에 창문을 열고'],
  ['cp1252', 'I don’t know the café'],
  ['utf16', 'あさ'],
])('a file may be in %s', (encoding, text) => expect(readLyrics(encode(text, encoding))).toBe(text));

test('an oversized file is refused', () => {
  expect(() => readLyrics(new Uint8Array(LYRIC_LIMITS.fileBytes + 1))).toThrow('larger than 1 MB');
});
