import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { expectColor, test } from './harness.ts';
import * as s from './scenes.ts';

const { actor, glowing, image, scene, squares } = s;
const green = image([[0, 255, 0]]);
const model = squares([{ texture: 0 }]);
const placed = (x, more = {}) => actor(model, { images: [green], pose: { positions: [x, 0, 0], ...more } });

test('a model placed twice is uploaded once, and what leaves the scene is freed', async ({ gpu }) => {
  const other = actor(squares([{ texture: 0, at: [-10, 0, 0] }]), { images: [image([[0, 0, 255]])] });
  const casts = [[], [placed(0)], [placed(0), placed(10)], [placed(0), other], [placed(0)], [other], []];
  const { frames, leaked, memory } = await gpu.frames(casts.map((actors) => scene(actors)));
  const [empty, one, twice, two, oneAgain, replaced, emptyAgain] = frames;

  for (const x of [0, 10]) expectColor(twice.at(x), s.GREEN);
  // Bones, morph weights, materials and posed vertices are the actor's own; the mesh and the texture are shared.
  expect(twice.calls).toMatchObject({ createBuffer: 4, createTexture: 0 });
  expect(two.calls).toMatchObject({ createBuffer: 9, createTexture: 1 });
  expect(two.memory.bytes).toBeGreaterThan(twice.memory.bytes);
  expect(oneAgain.memory).toEqual(one.memory);
  expect(replaced.memory).toEqual(one.memory);
  expectColor(replaced.at(-10), s.BLUE);
  expect(emptyAgain.memory).toEqual(empty.memory);
  for (const frame of frames) expect(frame.memory.buffers + frame.memory.textures).toBe(frame.alive);
  expect({ leaked, memory }).toEqual({ leaked: 0, memory: { buffers: 0, textures: 0, bytes: 0 } });
});

test('renderers share uploads, finished or not, and none frees what another holds', async ({ gpu }) => {
  // Two bands of rows, each of its own colour.
  const file = new PNG({ width: 1024, height: 1024 });
  file.data.fill(Uint8Array.of(255, 0, 0, 255)).fill(Uint8Array.of(0, 0, 255, 255), file.data.length / 2);
  const stage = scene([actor(model, { images: [{ file: new Uint8Array(PNG.sync.write(file)) }] })]);
  const alone = await gpu.still(stage);
  expectColor(alone.at(0, 2), s.RED);
  expectColor(alone.at(0, -2), s.BLUE);

  const share = (steps) => gpu.call('shared', { scene: stage, side: s.SIDE, steps });
  const [none, half, all] = [await share(0), await share(4), await share(99)];
  expect([all.taken, all.stepsLeft, half.stepsLeft, none.stepsLeft]).toEqual([6, 0, 0, 6]);
  expect([half.textures, all.textures]).toEqual([none.textures - 1, none.textures - 1]);
  for (const { pictures, leaked } of [none, half, all]) {
    expect(pictures.map((pixels) => alone.data.equals(Buffer.from(pixels, 'base64')))).toEqual([true, true]);
    expect(leaked).toBe(0);
  }
});

test('an upload that fails is begun anew, so the model is not left out of the next picture', async ({ gpu }) => {
  const stage = scene([placed(0)]);
  const pixels = (await gpu.still(stage)).data.toString('base64');
  const again = await gpu.call('retried', { scene: stage, side: s.SIDE });
  expect([again.failure, again.pixels === pixels]).toEqual(['no room', true]);
});

test('image files are decoded a few at a time, dropped when unwanted, and tried again after a failure @long', async ({
  gpu,
}) => {
  const colors = [s.RED, s.GREEN, s.BLUE, s.RED, s.GREEN];
  const row = squares(colors.map((_, at) => ({ texture: at, at: [10 * at - 20, 0, 0] })));
  const files = colors.map((color) => {
    const file = new PNG({ width: 2, height: 2 });
    file.data.fill(Uint8Array.of(...color.map((value) => 255 * value), 255));
    return new Uint8Array(PNG.sync.write(file));
  });
  const whole = await gpu.still(scene([actor(row, { images: files.map((file) => ({ file })) })]));
  expectColor(whole.at(0), s.BLUE);
  const streamed = scene([actor(row, { images: files.map((bytes) => ({ bytes })) })]);
  const { pixels, ...counts } = await gpu.call('streamed', { scene: streamed, side: s.SIDE });
  expect(counts).toMatchObject({ decoded: 3, most: 3, failure: 'no worker', leaked: 0 });
  expect(pixels === whole.data.toString('base64')).toBe(true);
});

test('a texture found later is uploaded alone', async ({ gpu }) => {
  const { frames } = await gpu.frames([scene([actor(model)]), scene([placed(0)])]);
  expectColor(frames[0].at(), s.WHITE);
  expectColor(frames[1].at(), s.GREEN);
  expect(frames[1].calls).toEqual({ createBuffer: 1, createTexture: 1, destroy: 0, dispatchWorkgroups: 0 });
});

test('skinning runs only for a changed pose, and a hidden actor keeps its memory', async ({ gpu }) => {
  const camera = { ...s.CAMERA, target: [1, 0, 0] };
  const casts = [[placed(0)], [placed(0)], [placed(10, { visible: false })], [placed(10)]];
  const { frames } = await gpu.frames(casts.map((actors, index) => scene(actors, index === 1 ? { camera } : {})));
  expect(frames.map(({ calls }) => calls.dispatchWorkgroups)).toEqual([1, 0, 0, 1]);
  for (const { calls } of frames.slice(1))
    expect(calls).toMatchObject({ createBuffer: 0, createTexture: 0, destroy: 0 });
  for (const x of [0, 10]) expectColor(frames[2].at(x), s.BLACK);
  expectColor(frames[3].at(10), s.GREEN);
});

test('a morph alone is a changed pose', async ({ gpu }) => {
  const morph = { kind: 'vertex', vertices: Uint32Array.of(1, 2), offsets: Float32Array.of(8, 0, 0, 8, 0, 0) };
  const stretchy = squares([{}], { morphs: [morph] });
  const { frames } = await gpu.frames(
    [0, 1, 0].map((weight) => scene([actor(stretchy, { pose: { morphWeights: [weight] } })])),
  );
  expect(frames.map((frame) => frame.at(10)[0])).toEqual([0, 255, 0]);
});

test('a BGRA target gets the same picture', async ({ gpu }) => {
  const { frames } = await gpu.frames([scene([actor(squares([glowing(s.RED)]))])], 64, 64, 'software', 'bgra8unorm');
  expect(frames[0].at()).toEqual([0, 0, 255, 255]);
});

test('models that lack vertices, materials or bones, and senseless settings, do no harm', async ({ gpu }) => {
  const bare = squares([{ at: [-10, 0, 0] }]);
  const overrun = squares([{ at: [10, 0, 0], indexCount: 2 ** 31, texture: 7, toon: 200, sharedToon: true }]);
  const unweighted = squares([{ at: [0, 10, 0], normal: [0, 0, 0], skin: { bones: [], weights: [] } }]);
  const models = [
    squares([], { bones: [] }),
    { ...bare, materials: [] },
    squares([{}], { bones: [] }),
    overrun,
    unweighted,
  ];
  const actors = models.map((one) => actor(one));
  const all = { selfShadow: true, groundShadow: true };
  const { frames } = await gpu.frames([
    scene(actors, all),
    scene(actors, { ...all, light: { color: s.WHITE, direction: [0, 0, 0] } }),
    scene(actors, { ...all, shadow: { mode: 2, distance: 0 } }),
    scene(actors, { ...all, camera: { ...s.CAMERA, target: [0, 0, -5], distance: 0 } }),
  ]);
  for (const { at } of frames.slice(0, 3)) {
    expectColor(at(-10), s.BLACK);
    for (const color of [at(), at(10), at(0, 10)]) expectColor(color, s.WHITE);
  }
  expectColor(frames[3].at(), s.WHITE);
});

test('a model past the limit of materials is left out, with a reason, and the rest is drawn', async ({ gpu }) => {
  const crowded = { ...model, materials: Array(16_385).fill(model.materials[0]) };
  expect(await gpu.call('whyNotDrawn', crowded)).toContain('16,385 materials');
  expect(await gpu.call('whyNotDrawn', { ...model, vertices: { count: 2 ** 30 } })).toContain('too large');
  expect(await gpu.call('whyNotDrawn', model)).toBeUndefined();
  const { at } = await gpu.still(scene([actor(crowded), placed(10)]));
  expectColor(at(), s.BLACK);
  expectColor(at(10), s.GREEN);
});
