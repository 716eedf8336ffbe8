import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeCp932 } from '../../../formats/text/cp932.ts';
import { readVpd } from '../../../formats/vpd/read-vpd.ts';
import { writeVpd } from '../../../formats/vpd/write-vpd.ts';
import { ids, refusal, utf8 } from '../fixtures/bytes.ts';
import { POSE } from '../fixtures/text-files.ts';

const TEXT = decodeCp932(writeVpd(POSE));

test('is written as MMD reads it: CRLF, six decimals, and morphs last and uncounted', () => {
  expect(TEXT).toMatch(/^Vocaloid Pose Data file\r\n\r\n初音ミク\.osm;.*\r\n2;/);
  expect(TEXT).toContain('Bone0{センター\r\n  1.500000,-2.000000,0.000001;');
  expect(TEXT.endsWith('Morph0{まばたき\r\n  0.250000;\r\n}\r\n\r\n')).toBe(true);
});

test.each([
  ['CP932', writeVpd(POSE)],
  ['UTF-8 with a BOM and LF', utf8(`\ufeff${TEXT.replaceAll('\r\n', '\n')}`)],
  ['CR', utf8(TEXT.replaceAll('\r\n', '\r'))],
  ['doubled CR', utf8(TEXT.replaceAll('\r\n', '\r\r\n'))],
  ['UTF-16', Buffer.from(TEXT, 'utf16le')],
  ['no-break spaces, as copied from a web page', utf8(TEXT.replaceAll(' ', '\u00a0'))],
  ['spaces at line ends', utf8(TEXT.replaceAll('\r\n', ' \t\r\n'))],
  ['no last line end, and an end-of-file mark', utf8(`\n${TEXT.trimEnd()}\x1a`)],
  ['integers and exponents', utf8(TEXT.replace('1.500000,-2.000000,0.000001', '+15E-1, -2, 1e-6'))],
  ['a wrong count and block number', utf8(TEXT.replace('2;', '99;').replace('Bone1', 'Bone7'))],
])('reads %s', (_, bytes) => expect(readVpd(bytes)).toEqual({ pose: POSE, warnings: [] }));

test('any names and values survive a round trip to six decimals', () => {
  const name = fc.string({ unit: fc.constantFrom(...'ボマ表{};/,　aＩ1'), minLength: 1 });
  const number = fc.integer({ min: -1e9, max: 1e9 }).map((millionths) => millionths / 1e6);
  const vector = (length) => fc.array(number, { minLength: length, maxLength: length });
  const bones = fc.array(fc.record({ name, translation: vector(3), rotation: vector(4) }));
  const poses = fc.record({
    modelName: fc.constant('ミク'),
    bones,
    morphs: fc.array(fc.record({ name, weight: number })),
  });
  fc.assert(
    fc.property(poses, (pose) => void expect(readVpd(writeVpd(pose))).toEqual({ pose, warnings: [] })),
    { seed: 3, numRuns: 100 },
  );
});

test('a cut-off block is left out, and NaN becomes 0, each with a warning', () => {
  const { pose, warnings } = readVpd(utf8(TEXT.replace('1.500000', '-1.#IND00').slice(0, -12)));
  expect([pose.bones[0].translation[0], pose.morphs]).toEqual([0, []]);
  expect(ids(warnings)).toEqual(['binary.nonFinite', 'vpd.cutOff']);
});

test('what cannot be read is refused with its line', () => {
  const refused = (from, to) => refusal(() => readVpd(utf8(TEXT.replace(from, to))));
  expect(refused('1.500000', 'abc')).toMatchObject({ id: 'vpd.badNumber', values: { line: 7, found: 'abc' } });
  expect(refused('1.500000', '1,500000')).toMatchObject({ id: 'vpd.wrongCount', values: { line: 6, found: 8 } });
  expect(refused('Pose', 'Motion').id).toBe('vpd.notVpd');
});
