import { expect, test } from 'vitest';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { decodeText } from '../../../formats/text/decode-text.ts';
import { guessLegacyEncoding } from '../../../formats/text/legacy-encoding.ts';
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

test.each(['ﾈｸﾀｲ１', 'ﾃｸｽﾁｬ', 'ﾓﾃﾞﾙ', 'ﾘﾎﾞﾝ', '狼牙棒', '髪', '巫女', '読んで', '薔薇'])('%s stays CP932', (name) => {
  expect(guessLegacyEncoding([encodeCp932(name)])).toBe('cp932');
});

test.each([
  ['头发', 'cdb7 b7a2'],
  ['模型', 'c4a3 d0cd'],
  ['贴图', 'ccf9 cdbc'],
  ['脸', 'c1b3'],
  ['说明', 'cbb5 c3f7'],
  ['动作', 'b6af d7f7'],
])('%s is seen to be GBK', (_, bytes) => expect(guessLegacyEncoding([hex(bytes)])).toBe('gbk'));

test('a half-width name that is also good GBK follows the names beside it', () => {
  const doubtful = encodeCp932('ｽｶｰﾄ');
  expect(guessLegacyEncoding([doubtful, encodeCp932('肌')])).toBe('cp932');
  expect(guessLegacyEncoding([doubtful, hex('cdb7 b7a2')])).toBe('gbk');
});
