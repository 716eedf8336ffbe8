import { expect, test } from 'vitest';
import { decodeCp932, encodeCp932 } from '../../../formats/text/cp932.ts';
import { hex, u8 } from '../fixtures/bytes.ts';

const platform = new TextDecoder('shift_jis');
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const pairs = [...range(0x81, 0x9f), ...range(0xe0, 0xfc)].flatMap((lead) =>
  [...range(0x40, 0x7e), ...range(0x80, 0xfc)].map((trail) => u8(lead, trail)),
);
// Node's decoder shuffles three control codes, which Windows does not.
const singles = [...range(0x20, 0x7e), ...range(0xa1, 0xdf)].map((byte) => u8(byte));
const table = [...singles, ...pairs].map((bytes) => ({ bytes, character: platform.decode(bytes)[0] }));

test('decodes the whole table as the platform does', () => {
  expect(table.filter(({ bytes, character }) => decodeCp932(bytes)[0] !== character)).toEqual([]);
});

test('encodes every character as Windows does: the lower code, but IBM rows before their NEC copies', () => {
  const codes = new Map();
  for (const { bytes, character } of table) {
    if (character !== '\ufffd' && [undefined, 0xed, 0xee].includes(codes.get(character)?.[0]))
      codes.set(character, bytes);
  }
  expect(codes.size).toBeGreaterThan(9000);
  expect([...codes].filter(([character, bytes]) => String(encodeCp932(character)) !== String(bytes))).toEqual([]);
});

test('accepts the strict Shift-JIS spellings, and writes one ? for each character that it lacks', () => {
  expect(encodeCp932('\u301c\u2212\u2016\u2014')).toEqual(hex('8160 817c 8161 815c'));
  expect(decodeCp932(encodeCp932('头😀é\ufffda'))).toBe('????a');
});

test('a character cut in half does not swallow its neighbours', () => {
  expect(decodeCp932(hex('955c 83'))).toBe('表\ufffd');
  expect(decodeCp932(hex('83 0a 41'))).toBe('\ufffd\nA');
});
