import { expect } from '@playwright/test';
import { test } from './harness.ts';
import * as s from './scenes.ts';

const { actor, glowing, image, scene, squares } = s;
const SHADOWS = 0x06;
const fade = s.materialMorph('multiply', { diffuse: [1, 1, 1, 0] }, 1);
const model = squares(
  [s.RED, s.GREEN, s.BLUE].map((color, index) => ({ ...glowing(color), at: [10 * index - 10, 4, 0], flags: SHADOWS })),
  { morphs: [fade] },
);
const lit = { selfShadow: true, groundShadow: true, backgroundImage: image([[9, 9, 99]]) };
const posed = (pose, settings = {}) => scene([actor(model, { pose })], { ...lit, ...settings });

test('playing replays recorded draws, and sends only what changed', async ({ gpu }) => {
  const { frames } = await gpu.frames([posed({}), posed({ positions: [1, 0, 0] }), posed({ positions: [1, 0, 0] })]);
  const [first, moved, still] = frames.map(({ work }) => work);
  // Three surfaces, and one draw for all of them in each kind of shadow.
  expect(first).toMatchObject({ drawIndexed: 5, createRenderBundleEncoder: 2 });
  // The frame's uniforms, the bones, and the materials, whose edges follow the distance to the eye.
  expect(moved).toEqual({
    drawIndexed: 0,
    createRenderBundleEncoder: 0,
    createBindGroup: 0,
    writeBuffer: 3,
    submit: 1,
  });
  expect(still).toEqual({ ...moved, writeBuffer: 1 });
});

test('after any change, the picture is the one that a new renderer draws', async ({ gpu }) => {
  const other = actor(squares([{ at: [0, 4, -1], ...glowing(s.WHITE, 0.5) }]), { kind: 'accessory' });
  const withOther = (more) => scene([actor(model), { ...other, ...more }], lit);
  const scenes = [
    posed({}),
    posed({ morphWeights: [1] }),
    posed({ morphWeights: [0.5] }),
    posed({}, { grid: true }),
    posed({}, { backgroundImage: image([[99, 9, 9]]) }),
    posed({}, { selfShadow: false, backgroundImage: undefined }),
    posed({ visible: false }),
    withOther({}),
    withOther({ afterModels: true }),
    withOther({ afterModels: true, additive: true }),
  ];
  const { frames } = await gpu.frames(scenes);
  for (const [index, each] of scenes.entries()) {
    expect(frames[index].pixels === (await gpu.frames([each])).frames[0].pixels, `scene ${index}`).toBe(true);
  }
  expect(new Set(frames.map(({ pixels }) => pixels)).size).toBeGreaterThanOrEqual(9);
});
