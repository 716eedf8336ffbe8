import { expect, test } from 'vitest';
import { assetKey } from '../../../../engine/document/project.ts';
import { paintBmp } from '../../../../engine/sample/dancer/textures.ts';
import { NO_ASSETS, withAssets, withDamaged } from '../../../../renderer/editor/state/assets.ts';
import { decodeModel } from '../../../../renderer/editor/workers/decode-assets.ts';
import { tinyModel } from '../../../support/models.ts';

const bmp = (side, red = 1) => paintBmp(side, side, () => [red, 0, 0]);
const modelWith = (name, ...files) =>
  decodeModel({
    ref: { name, hash: name },
    model: tinyModel({ textures: files.map((_, at) => `${at}.bmp`) }),
    textures: files.map((bytes) => ({ bytes })),
  });
const [LARGE, OTHER] = [bmp(800), bmp(800, 0)];

test('the smallest textures are decoded up to a total, and the others stay files', async () => {
  const small = bmp(4);
  const { images, textures } = await modelWith('a', LARGE, OTHER, small, small, undefined, Uint8Array.of(0x42, 0x4d));
  expect(images.map((image) => image && (image.width ?? 'file'))).toEqual([800, 'file', 4, 4, undefined, undefined]);
  expect(images[2]).toBe(images[3]);
  expect(images[1].bytes).toBe(OTHER);
  expect(textures.map(({ error }) => error !== undefined)).toEqual([false, false, false, false, false, true]);
});

test('models share a file with the same contents, and its damage is marked in all of them', async () => {
  const models = [
    await modelWith('a', LARGE, OTHER),
    await modelWith('b', LARGE, OTHER.slice()),
    await modelWith('c', OTHER, LARGE),
  ];
  const assets = models.reduce((held, model) => withAssets(held, { models: [model] }), NO_ASSETS);
  const seconds = ({ models: held }, list) => models.map(({ ref }) => held.get(assetKey(ref))[list][1]);
  const [a, b, c] = seconds(assets, 'images');
  expect([b === a, c === a]).toEqual([true, false]);

  const error = { id: 'images.damaged' };
  const damaged = withDamaged(assets, a, error);
  expect(seconds(damaged, 'images')).toEqual([undefined, undefined, c]);
  expect(seconds(damaged, 'textures').map((texture) => texture.error)).toEqual([error, error, undefined]);
  expect(withDamaged(damaged, a, error)).toBe(damaged);
});
