import { expect, test } from 'vitest';
import { POOL_SIZES } from '../../../../engine/playback/physics/dynamics.ts';
import {
  copyHeap,
  findEndWord,
  imageOfHeap,
  restoreHeap,
  STATIC_WORDS,
} from '../../../../engine/playback/physics/heap-image.ts';
import { createBullet } from './support.ts';

test('an image brings back every byte, also after the heap has grown, without looking past its end', () => {
  const bullet = createBullet();
  const statics = bullet.HEAP32.slice(0, STATIC_WORDS);
  new bullet.btDefaultCollisionConfiguration();
  const base = copyHeap(bullet.HEAP32);
  const endWord = findEndWord(statics, base);
  expect(endWord).toBeGreaterThan(0);
  const block = bullet._malloc(20e6);
  bullet.HEAPU8[block + 20e6 - 1] = 7;
  const [image, wanted] = [imageOfHeap(bullet.HEAP32, base, endWord), Buffer.from(bullet.HEAPU8)];
  expect(image.words.byteLength).toBeLessThan(20_000);
  bullet.HEAPU8.fill(9);
  restoreHeap(bullet.HEAP32, base, image);
  expect(wanted.equals(bullet.HEAPU8)).toBe(true);
});

test('the sizes of the pools lie where they are written to', () => {
  const bullet = createBullet();
  const start = bullet.getPointer(new bullet.btDefaultCollisionConstructionInfo()) / 4;
  expect(POOL_SIZES.at.map((at) => bullet.HEAP32[start + at])).toEqual([POOL_SIZES.usual, POOL_SIZES.usual]);
});
