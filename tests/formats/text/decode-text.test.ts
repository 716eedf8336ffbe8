import { expect, test } from 'vitest';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { decodeText } from '../../../formats/text/decode-text.ts';
import { hex, join, utf8 } from '../fixtures/bytes.ts';

const TEXT = 'Bone0{センター\r\n表情';
const little = () => Buffer.from(TEXT, 'utf16le');

test.each([
  ['CP932', encodeCp932(TEXT)],
  ['GBK', join(utf8('Bone0{'), hex('a5bb a5f3 a5bf a960 0d0a b1ed c7e9'))],
  ['UTF-8', utf8(TEXT)],
  ['UTF-8 with a BOM', join(hex('efbbbf'), utf8(TEXT))],
  ['UTF-16LE', little()],
  ['UTF-16BE', little().swap16()],
  ['UTF-16LE with a BOM', join(hex('fffe'), little())],
  ['UTF-16BE with a BOM', join(hex('feff'), little().swap16())],
])('decodes %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test.each([
  ['CP932', encodeCp932],
  ['UTF-8', utf8],
])('a name in %s is read rightly after half a megabyte of numbers', (_, encode) => {
  const text = `${'1.0;2.0;3.0;\n'.repeat(40_000)}"床.png"`;
  expect(decodeText(encode(text)).slice(-7)).toBe('"床.png"');
});

test('a short text that starts like a picture is still text', () => {
  expect(decodeText(encodeCp932('BMW\r\n車.x'))).toBe('BMW\r\n車.x');
});

test('UTF-16 without a BOM is recognised when its only name comes late', () => {
  const text = `${'1.0;2.0;3.0;\n'.repeat(40_000)}"薔薇.png"`;
  expect(decodeText(Buffer.from(text, 'utf16le')).slice(-8)).toBe('"薔薇.png"');
});
