import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readZip } from '../../../formats/archive/read-zip.ts';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { hex, join, refusal, u8, u16, u32, utf8, zeros } from '../fixtures/bytes.ts';
import { crc32, zipBytes } from '../fixtures/zip.ts';

const pathsOf = (...names) => readZip(zipBytes(names.map((name) => ({ name })))).entries.map(({ path }) => path);
const DATA = Uint8Array.from({ length: 300_000 }, (_, i) => Math.imul(i, i) >>> 13);
const FILES = [
  { name: 'a.bin', data: DATA },
  { name: 'b.bin', data: DATA, method: 0 },
  { name: 'empty', data: zeros(0) },
];

test.each([
  ['a plain archive', zipBytes(FILES)],
  ['zip64', zipBytes(FILES, { zip64: true })],
  ['an archive behind a program', join(zeros(999), zipBytes(FILES))],
  ['an archive with junk after it', join(zipBytes(FILES), zeros(999))],
  ["fflate's archive", zipSync({ 'a.bin': DATA, 'b.bin': [DATA, { level: 0 }], empty: zeros(0) })],
])('reads %s', (_, bytes) => {
  const found = readZip(bytes).entries.map(({ path, size, read }) => [path, size, crc32(read())]);
  expect(found).toEqual(FILES.map(({ name, data }) => [name, data.length, crc32(data)]));
});

test('names without a flag are decoded before they are split', () => {
  expect(pathsOf(encodeCp932('表\\ソ.bmp'), encodeCp932('ﾐｸ.pmx'))).toEqual(['表/ソ.bmp', 'ﾐｸ.pmx']);
  expect(pathsOf(hex('c4a3 d0cd 2f cdb7 b7a2'), hex('c1b3'))).toEqual(['模型/头发', '脸']);
  expect(pathsOf('ダンス.vmd'.normalize('NFD'))).toEqual(['ダンス.vmd']);
});

test('a Unicode name in an extra field counts unless it is stale', () => {
  const extra = (crc) => join(u16(0x7075, 8), u8(1), u32(crc), utf8('춤'));
  const files = [crc32(utf8('x')), 0].map((crc) => ({ name: 'x', extra: extra(crc) }));
  expect(readZip(zipBytes(files)).entries.map(({ path }) => path)).toEqual(['춤', 'x']);
});

test('folders and litter are left out, and no path leaves the archive', () => {
  expect(pathsOf('a/', '__MACOSX/a/._m.pmx', 'a/._m.pmx', 'a/.DS_Store', 'Thumbs.db', 'a/m.pmx')).toEqual(['a/m.pmx']);
  expect(pathsOf('../../a', '/b', 'C:\\c', 'd/./e/../f')).toEqual(['a', 'b', 'c', 'd/f']);
});

test.each([
  [{ flags: 1 }, 'archive.encrypted'],
  [{ method: 14 }, 'archive.method'],
  [{ crc: 1 }, 'archive.badEntry'],
  [{ size: 2 }, 'archive.wrongSize'],
  [{ size: 9 }, 'archive.wrongSize'],
  [{ size: 2e9 }, 'archive.wrongSize'],
])('an entry with %o is refused by name, and its neighbour still opens', (fault, id) => {
  const [bad, good] = readZip(zipBytes([{ name: 'bad', ...fault }, { name: 'good' }])).entries;
  expect(refusal(bad.read)).toMatchObject({ id, values: { path: 'bad' } });
  expect(good.read()).toEqual(utf8('data'));
});

test('the limits are 10,000 entries and 2 GiB', () => {
  const many = (count) => zipBytes(Array.from({ length: count }, (_, i) => ({ name: `${i}`, method: 0, crc: 0 })));
  expect(readZip(many(10_000)).entries).toHaveLength(10_000);
  expect(refusal(() => readZip(many(10_001))).id).toBe('archive.tooMany');
  const sized = (...sizes) =>
    zipBytes(
      sizes.map((size) => ({ name: 'a', size })),
      { zip64: true },
    );
  expect(readZip(sized(2 ** 30, 2 ** 30)).entries).toHaveLength(2);
  expect(refusal(() => readZip(sized(2 ** 30, 2 ** 30, 1))).id).toBe('archive.tooLarge');
  expect(refusal(() => readZip(sized(2 ** 40))).id).toBe('archive.tooLarge');
});

test('an unfinished download is told from another kind of file', () => {
  expect(refusal(() => readZip(zipBytes(FILES).slice(0, -30))).id).toBe('archive.cutOff');
  expect(refusal(() => readZip(utf8('Rar!'))).id).toBe('archive.notZip');
});
