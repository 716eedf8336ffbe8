import { expect } from '@playwright/test';
import { MaterialFlag } from '../../formats/pmx/model.ts';
import { expectColor, test } from './harness.ts';
import * as s from './scenes.ts';

const { actor, glowing, image, scene, squares } = s;
const CLEAR = { background: [1, 1, 1, 0] };

test('a transparent still has straight colour, and no halo on soft edges', async ({ gpu }) => {
  const color = [1, 0.4, 0];
  const camera = { ...s.CAMERA, rotation: [0, 0, 0.3] };
  const { data, at } = await gpu.still(scene([actor(squares([glowing(color)]))], { ...CLEAR, camera }));
  expect(at(14, 14)).toEqual([0, 0, 0, 0]);
  const soft = [];
  for (let n = 0; n < data.length; n += 4) if (data[n + 3] > 0 && data[n + 3] < 255) soft.push(data.subarray(n, n + 4));
  expect(soft.length).toBeGreaterThan(20);
  // At a quarter's cover, half a step of premultiplied colour is two steps of straight colour.
  for (const pixel of soft) expect(Math.hypot(pixel[0] - 255, pixel[1] - 102, pixel[2])).toBeLessThanOrEqual(2);
});

test('glass and additive light keep their colour over nothing', async ({ gpu }) => {
  const glass = actor(squares([glowing(s.RED, 0.5), { ...glowing(s.BLUE, 0.5), size: 4 }]));
  const light = actor(squares([{ ...glowing(s.GREEN, 0.4), at: [10, 0, 0] }]), { additive: true });
  const { at } = await gpu.still(scene([glass, light], CLEAR));
  expectColor(at(3), [...s.RED, 0.5]);
  expectColor(at(), [1 / 3, 0, 2 / 3, 0.75]);
  expectColor(at(10), [...s.GREEN, 0.4]);
});

test('tiles join into the picture that one draw gives', async ({ gpu }) => {
  const { castsShadow, receivesShadow, edge, groundShadow } = MaterialFlag;
  const flags = castsShadow | receivesShadow | edge | groundShadow;
  const checks = image([s.grey(255), s.grey(90)], [s.grey(90), s.grey(255)]);
  const list = [
    { size: 9, flags, texture: 0, sharedToon: true, toon: 2 },
    { size: 3, at: [2, 2, -2], flags, away: true, normal: [-1, 0, 0], edgeSize: 9 },
  ];
  const camera = { ...s.CAMERA, orthographic: false, rotation: [-0.3, 0.2, 0.1], distance: -30 };
  const settings = { camera, selfShadow: true, groundShadow: true, grid: true, backgroundImage: checks };
  const stage = scene([actor(squares(list), { images: [checks] })], settings);
  const [width, height] = [1088, 1026];
  const tiled = await gpu.still(stage, width, height, 'card');
  const [whole] = (await gpu.frames([stage], width, height, 'card')).frames;
  let differing = 0;
  let onSeams = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (Math.abs(tiled.data[pixel * 4] - whole.data[pixel * 4]) <= 2) continue;
    differing++;
    if (Math.abs((pixel % width) - 543.5) < 1 || Math.abs(Math.floor(pixel / width) - 513.5) < 1) onSeams++;
  }
  // Clipping snaps a long edge's ends afresh in each tile, which flips a sample here and there along it.
  expect(differing).toBeLessThan(width * height * 0.005);
  expect(onSeams).toBeLessThan(40);
});

test('a still may be 8192 pixels wide, or of any odd size, and no more', async ({ gpu }) => {
  const stage = scene([actor(squares([{ at: [12, 0, 0] }]))]);
  const wide = await gpu.still(stage, 8192, 3);
  expect([6143, 6144, 8191].map((column) => wide.pixel(column, 2)[0])).toEqual([0, 255, 255]);
  expectColor((await gpu.still(stage, 1025, 1)).pixel(1024, 0), s.WHITE);
  for (const width of [8193, 0, 1.5]) await expect(gpu.still(stage, width, 1)).rejects.toThrow('from 1 to 8,192');
});
