import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../formats/base/message.ts';
import { readImage } from '../../../formats/images/read-image.ts';
import { shrinkPixels } from '../../../formats/images/shrink-pixels.ts';
import { CORPUS, corpusBytes, hasCorpus } from '../../support/corpus.ts';
import { ascii, bmpFile, ddsFile, GREEN_GIF, SAMPLES, tgaFile, u32 } from './image-files.ts';

const rowsOf = ({ width, height, data }) =>
  Array.from({ length: height }, (_, y) =>
    Buffer.from(data.subarray(y * width * 4, (y + 1) * width * 4))
      .toString('hex')
      .match(/.{8}/g),
  );
const webp = (chunk, body) => Uint8Array.from([...ascii(`RIFF....WEBP${chunk}....`), ...body]);
const pngFile = (width, height) => new Uint8Array(PNG.sync.write(new PNG({ width, height })));
// The first segment holds a thumbnail's frame header, which must be skipped.
const JPEG = Uint8Array.from(Buffer.from('ffd8ffe1000bffc000110800010001ffc40002ffffc2001108012c019003', 'hex'));
const WEB_SAMPLES = [
  ['PNG', pngFile(3, 2), 3, 2],
  ['GIF', GREEN_GIF, 1, 1],
  ['JPEG', JPEG, 400, 300],
  ['WebP', webp('VP8L', [0x2f, ...u32(4 | (6 << 14))]), 5, 7],
  ['WebP', webp('VP8X', [0, 0, 0, 0, 0, 1, 0, 9, 0, 0]), 257, 10],
  ['WebP', webp('VP8 ', [0, 0, 0, 0x9d, 1, 0x2a, 8, 0x40, 2, 0]), 8, 2],
];

test.each(SAMPLES)('decodes %s', (_, file, rows) => {
  const inLargerBuffer = Uint8Array.from([0, ...file]).subarray(1);
  expect(rowsOf(readImage(inLargerBuffer))).toEqual(rows);
});

test.each(WEB_SAMPLES)('reads the size of a %s', (format, file, width, height) => {
  expect(readImage(file)).toEqual({ format, width, height });
});

describe('bad input', () => {
  const huge = { width: 16_384, height: 16_384, body: [0, 1, 0, 0] };
  const wide = { width: 16_385, height: 1, body: [] };
  const overhanging = GREEN_GIF.with(33, 0x80);

  test.each([
    [new Uint8Array(0), 'images.empty'],
    [Uint8Array.from(ascii('A readme, and by no means a picture.')), 'images.unknown'],
    [bmpFile({ ...huge, depth: 24 }), 'images.cutOff'],
    [bmpFile({ ...huge, depth: 8, compression: 1 }), 'images.cutOff'],
    [tgaFile({ ...huge, kind: 10, depth: 32 }), 'images.cutOff'],
    [ddsFile({ ...huge, fourCc: 'DXT5' }), 'images.cutOff'],
    [bmpFile({ ...wide, depth: 24 }), 'images.tooLarge'],
    [tgaFile({ ...wide, kind: 2, depth: 24 }), 'images.tooLarge'],
    [ddsFile({ ...wide, fourCc: 'DXT1' }), 'images.tooLarge'],
    [pngFile(1, 16_385), 'images.tooLarge'],
    [overhanging, 'images.tooLarge'],
    [bmpFile({ width: 0, height: 1, depth: 24, body: [] }), 'images.noPixels'],
    [bmpFile({ width: 1, height: 1, depth: 7, body: [0] }), 'images.unsupported'],
    [ddsFile({ width: 4, height: 4, fourCc: 'DX10', dxgi: 10, body: [] }), 'images.unsupported'],
  ])('case %# is refused', (file, id) => {
    expect(() => readImage(file)).toThrow(expect.objectContaining({ reason: expect.objectContaining({ id }) }));
  });

  test('mutated and cut files give a whole image or an input error', () => {
    const files = [...SAMPLES, ...WEB_SAMPLES].map(([, file]) => file);
    const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(255));
    const edits = fc.array(fc.tuple(fc.nat(), byte), { maxLength: 5 });
    const outcomes = { read: 0, refused: 0 };
    const property = fc.property(
      fc.constantFrom(...files),
      edits,
      fc.option(fc.nat(), { freq: 2 }),
      (file, changes, cut) => {
        const bytes = file.slice(0, cut === null ? file.length : cut % file.length);
        for (const [at, value] of changes) bytes[at % bytes.length] = value;
        try {
          const { width, height, data } = readImage(bytes);
          expect(Math.max(width, height)).toBeLessThanOrEqual(16_384);
          if (data) expect(data.length).toBe(width * height * 4);
          if (data) expect(width * height).toBeLessThanOrEqual(2 ** 20 + 128 * bytes.length);
          outcomes.read++;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          outcomes.refused++;
        }
      },
    );
    fc.assert(property, { seed: 39, numRuns: 8000 });
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(1000);
  });
});

test('shrinking divides only the long side, and clear pixels lend no colour', () => {
  const data = Uint8Array.from([0xff0000ff, 0x00ff0000, 0xff000010, 0xff000030, 0x80030201].flatMap(u32));
  const image = { width: 5, height: 1, data };
  expect(rowsOf(shrinkPixels(image, 3))).toEqual([['ff000080', '200000ff', '01020380']]);
  expect(shrinkPixels(image, 5)).toBe(image);
});

test.skipIf(!hasCorpus)('every image of the corpus is read (skipped without the corpus)', () => {
  const paths = readdirSync(CORPUS, { recursive: true }).filter((path) =>
    /\.(bmp|tga|dds|sp[ah]|png|jpg)$/i.test(path),
  );
  expect(paths.length).toBeGreaterThan(0);
  for (const path of paths) {
    const read = expect(() => readImage(corpusBytes(path)), path);
    // A download may hold a few bytes of text under a picture's name. No image has so short a header.
    if (corpusBytes(path).length < 8) read.toThrow(InputError);
    else read.not.toThrow();
  }
});
