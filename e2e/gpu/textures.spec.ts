import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { bmpFile, GREEN_GIF } from '../../tests/formats/images/image-files.ts';
import { expectColor, test } from './harness.ts';
import * as s from './scenes.ts';

const { actor, image, scene, squares } = s;
const png = ({ width, height, data }, gamma = 0) =>
  new Uint8Array(PNG.sync.write({ width, height, gamma, data: Buffer.from(data) }));
const textured = (texture, square = {}, settings = {}) =>
  scene([actor(squares([{ texture: 0, ...square }]), { images: [texture] })], settings);

test('a PNG crosses from a worker with its bytes unchanged: no gamma, no premultiplying', async ({ gpu }) => {
  const file = png(image([[100, 150, 200, 0]]), 1);
  // A toon's alpha is ignored, so it shows what lies under alpha 0.
  const stage = textured({ file }, { texture: -1, toon: 0, normal: [0, -1, 0] }, { selfShadow: true });
  expectColor((await gpu.still(stage)).at(), s.bytes([100, 150, 200]));
});

test('a 32-bit BMP keeps its alpha', async ({ gpu }) => {
  const file = bmpFile({ width: 1, height: 1, depth: 32, body: [0, 0, 255, 102] });
  expectColor((await gpu.still(textured({ file }))).at(), [0.4, 0, 0]);
});

test('JPEG, WebP and GIF are decoded', async ({ gpu }) => {
  for (const type of ['image/jpeg', 'image/webp']) {
    const file = await gpu.call('encode', { type, width: 5, height: 3, color: '#666666' });
    expect(await gpu.call('decodedSize', file)).toEqual([5, 3]);
    expectColor((await gpu.still(textured({ file }))).at(), s.grey(0.4));
  }
  expectColor((await gpu.still(textured({ file: GREEN_GIF }))).at(), s.GREEN);
});

test('a photograph is turned or mirrored as its Exif data says', async ({ gpu }) => {
  const stored = await gpu.call('encode', {
    type: 'image/jpeg',
    width: 64,
    height: 32,
    color: '#000',
    topLeft: '#fff',
  });
  const exif = (orientation) =>
    Buffer.from(
      `ffe10022457869660000 4d4d002a00000008 0001 011200030000000100${orientation}0000 00000000`.replaceAll(' ', ''),
      'hex',
    );
  const cases = { '02': [64, 32, 8, 8], '03': [64, 32, 8, -8], '06': [32, 64, 8, 8] };
  for (const [orientation, [width, height, x, y]] of Object.entries(cases)) {
    const file = Uint8Array.of(...stored.subarray(0, 2), ...exif(orientation), ...stored.subarray(2));
    expect(await gpu.call('decodedSize', file)).toEqual([width, height]);
    const { at } = await gpu.still(textured({ file }, { size: 32 }));
    expectColor(at(x, y), s.WHITE);
    for (const color of [at(-x, y), at(x, -y), at(-x, -y)]) expectColor(color, s.BLACK);
  }
});

test('a damaged or oversized file is an input error', async ({ gpu }) => {
  const damaged = png(image([s.grey(9)])).fill(255, 41, 45);
  await expect(gpu.call('decodedSize', damaged)).rejects.toThrow('InputError: The PNG image is damaged.');
  const wide = await gpu.call('encode', { type: 'image/jpeg', width: 16_385, height: 1, color: 'red' });
  await expect(gpu.call('decodedSize', wide)).rejects.toThrow('InputError: The image is 16,385 by 1 pixels');
});

test('mipmaps average fine detail, and clear texels lend them no colour', async ({ gpu }) => {
  const stripes = (odd) =>
    image(...Array(128).fill(Array.from({ length: 128 }, (_, x) => (x % 4 ? odd : [255, 0, 0]))));
  expectColor((await gpu.still(textured(stripes([0, 0, 255])))).at(), [0.25, 0, 0.75]);
  expectColor((await gpu.still(textured(stripes([0, 0, 255, 0])))).at(), [0.25, 0, 0]);
});

test('an image past the device’s limit is scaled down', async ({ gpu }) => {
  const wide = image(Array.from({ length: 8200 }, (_, x) => (x < 4100 ? [255, 0, 0] : [0, 0, 255])));
  for (const texture of [wide, { file: png(wide) }]) {
    const { at } = await gpu.still(textured(texture, { size: 30 }), 64, 64, 'card');
    expectColor(at(-8), s.RED);
    expectColor(at(8), s.BLUE);
  }
});

test('the test browser’s adapter is known for software', async ({ gpu }) => {
  expect(await gpu.call('isSoftware')).toBe(true);
});
