import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checksum } from '../../../formats/container/checksum.ts';
import { CONTAINER_VERSION } from '../../../formats/container/container.ts';
import { writePrefix } from '../../../formats/container/prefix.ts';
import { detectKind, readContainer, writeContainer } from '../../../formats/index.ts';

const utf8 = (text) => new TextEncoder().encode(text);

test.each([
  ['', 0x02cc5d05],
  ['abc', 0x32d153ff],
  ['Nobody inspects the spammish repetition', 0xe2293b2f],
])('the checksum of %j is XXH32', (text, sum) => {
  expect(checksum(utf8(text))).toBe(sum);
});

test('any JSON with any blocks comes back', () => {
  const block = fc.oneof(fc.uint8Array(), fc.float64Array(), fc.int16Array(), fc.uint32Array({ max: 1, maxLength: 2 }));
  const json = fc.json().map((text) => JSON.parse(text));
  const property = fc.property(json, fc.array(block), (free, blocks) => {
    const contents = { data: { blocks, $: 1, $$a: { $: ['u8', 0, 0] } }, extras: { free }, blobs: { $: utf8('b') } };
    expect(readContainer(writeContainer(contents))).toEqual({ version: CONTAINER_VERSION, ...contents });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('blocks are aligned views, and equal ones are written once and shared', () => {
  const big = Float32Array.from({ length: 1000 }, (_, i) => i);
  const late = big.with(999, -1);
  const bytes = writeContainer({ data: [utf8('x'), big, big, big.slice(), late, late.slice()] });
  const { data } = readContainer(bytes);
  expect(detectKind(bytes)).toBe('project');
  expect(bytes.length).toBeLessThan(8500);
  expect([data[1], data[4]]).toEqual([big, late]);
  expect([data[1] === data[2], data[1] === data[3], data[4] === data[5]]).toEqual([true, true, true]);
  expect([data[1].buffer === bytes.buffer, data[1].byteOffset % 16]).toEqual([true, 0]);
  expect(writeContainer({ data: [utf8('x'), big, big, big, late, late] })).toEqual(bytes);
  expect(readContainer(Uint8Array.of(0, ...bytes).subarray(1)).data).toEqual(data);
});

test('a newer version is refused, and said to be so', () => {
  expect(() => readContainer(writeContainer({ version: CONTAINER_VERSION + 1 }))).toThrow('A newer version of Butai');
});

test.each([
  '{',
  '[]',
  '{"extras":{},"blobs":{"a":1}}',
  ...['["u8",0,33]', '["f32",2,1]', '["u8",-16,1]', '["constructor",0,1]', '["u8",0,0.5]', '7'].map(
    (block) => `{"extras":{},"blobs":{},"data":{"$":${block}}}`,
  ),
  '{"extras":{},"blobs":{},"data":[{"$":["u8",0,32]},{"$":["u8",16,16]}]}',
  `{"extras":{},"blobs":{},"data":${'['.repeat(20_000)}${']'.repeat(20_000)}}`,
])('crafted header %# is refused though its checksums are good', (header) => {
  const padded = utf8(header.padEnd(Math.ceil(header.length / 16) * 16));
  const bytes = new Uint8Array(32 + padded.length + 32);
  bytes.set(padded, 32);
  writePrefix(bytes, 1, padded.length);
  expect(() => readContainer(bytes)).toThrow('The project is damaged');
});
