import { expect } from '@playwright/test';
import { MaterialFlag, SkinKind } from '../../formats/pmx/model.ts';
import { expectColor, test } from './harness.ts';
import * as s from './scenes.ts';

const { actor, glowing, image, scene, squares } = s;
const QUARTER_TURN = [0, 0, Math.SQRT1_2, Math.SQRT1_2];
const PERSPECTIVE = { ...s.CAMERA, orthographic: false };

/** Checks the centre and area of what is red, in units. Multisampling measures both to a fraction of a pixel. */
async function expectBlob(gpu, stage, [x, y], area) {
  const side = 256;
  const { data } = await gpu.still(stage, side);
  const sum = [0, 0, 0];
  for (let pixel = 0; pixel < side * side; pixel++) {
    const cover = data[pixel * 4] / 255;
    sum[0] += cover * (((pixel % side) + 0.5) / 8 - 16);
    sum[1] += cover * (16 - (Math.floor(pixel / side) + 0.5) / 8);
    sum[2] += cover;
  }
  expect(sum[0] / sum[2]).toBeCloseTo(x, 1);
  expect(sum[1] / sum[2]).toBeCloseTo(y, 1);
  expect(Math.sqrt(sum[2]) / 8).toBeCloseTo(Math.sqrt(area), 1);
}

test.describe('skinning', () => {
  // Bone 1 rests at (2, 0, 0) and makes a quarter turn there, which carries (8, 0) to (2, 6).
  const bones = [s.BLACK, [2, 0, 0]];
  const pose = { rotations: [0, 0, 0, 1, ...QUARTER_TURN] };
  const skinned = (skin, morphs = [], more = {}) =>
    scene([actor(squares([{ at: [8, 0, 0], size: 4, skin }], { bones, morphs }), { pose: { ...pose, ...more } })]);

  test('one bone turns a vertex about its own position', ({ gpu }) =>
    expectBlob(gpu, skinned({ bones: [1], weights: [1] }), [2, 6], 16));

  for (const kind of ['bdef2', 'qdef']) {
    test(`${kind} blends linearly, and so loses volume`, ({ gpu }) =>
      expectBlob(gpu, skinned({ kind: SkinKind[kind], bones: [0, 1], weights: [0.5, 0.5] }), [5, 3], 8));
  }

  test('weights are not normalised, and bone -1 does not move', ({ gpu }) =>
    expectBlob(gpu, skinned({ bones: [-1, 1, 0, 1], weights: [0.5, 0.25, 0.5, 0.25] }), [9, 3], 20));

  test('SDEF turns about its centre and keeps its volume, whatever the sign of a quaternion', async ({ gpu }) => {
    const skin = { kind: SkinKind.sdef, bones: [0, 1], weights: [0.5, 0.5], sdef: [2, 0, 0, 0, 0, 0, 4, 0, 0] };
    // The pivots are (1, 0) and (3, 0); the second is carried to (2, 1). The blended rotation is 45 degrees.
    const centre = [1.5 + 6 * Math.SQRT1_2, 0.5 + 6 * Math.SQRT1_2];
    await expectBlob(gpu, skinned(skin), centre, 16);
    await expectBlob(gpu, skinned(skin, [], { rotations: [0, 0, 0, -1, ...QUARTER_TURN] }), centre, 16);
  });

  test('vertex morphs add up, unclamped, before skinning', ({ gpu }) => {
    const shift = (offset) => ({
      kind: 'vertex',
      vertices: Uint32Array.of(3, 1, 0, 2),
      offsets: Float32Array.from(Array(4).fill(offset).flat()),
    });
    const stage = skinned({ bones: [1], weights: [1] }, [shift([2, 0, 0]), shift([0, 3, 0])], {
      morphWeights: [2, -1],
    });
    return expectBlob(gpu, stage, [5, 10], 16);
  });

  test('an accessory is scaled about its bone', ({ gpu }) =>
    expectBlob(gpu, skinned({ bones: [1], weights: [1] }, [], { scale: 1.5 }), [2, 9], 36));

  test('normals turn with the bone', async ({ gpu }) => {
    const model = squares([{ normal: [-1, 0, 0], sharedToon: true, toon: 2 }]);
    const light = { color: s.WHITE, direction: [1, -1, 0] };
    const { at } = await gpu.still(scene([actor(model, { pose: { rotations: QUARTER_TURN } })], { light }));
    expectColor(at(), s.grey(154 / 255));
  });
});

test('UV morphs move the main and the first extra UV, and no other', async ({ gpu }) => {
  const slide = (channel, first) => ({
    kind: 'uv',
    channel,
    vertices: Uint32Array.of(first, first + 1, first + 2, first + 3),
    offsets: Float32Array.from(Array(4).fill([1, 0, 9, 9]).flat()),
  });
  const sub = { sphereTexture: 0, sphereMode: 3, subUv: [0.25, 0] };
  const list = [{ at: [-10, 0, 0], texture: 0, uv: [0.25, 0] }, sub, { ...sub, at: [10, 0, 0] }];
  const model = squares(list, { morphs: [slide(0, 0), slide(1, 4), slide(2, 8)] });
  const images = [image([s.grey(255), s.grey(51)])];
  const { at } = await gpu.still(scene([actor(model, { images, pose: { morphWeights: [0.5, 0.5, 0.5] } })]));
  for (const [x, value] of [0.2, 0.2, 1].entries()) expectColor(at(x * 10 - 10), s.grey(value));
});

test.describe('edges', () => {
  // A square that faces away is seen only as its shell, which its normal slides along x.
  const shell = { away: true, normal: [1, 0, 0], flags: MaterialFlag.edge, edgeColor: [1, 0, 0, 1], edgeSize: 20 };
  const bones = [s.BLACK, [0, 0, 68]];

  test('swell by the distance to bone 1, the field of view and three scales', ({ gpu }) => {
    const stage = scene([actor(squares([{ ...shell, edgeScale: 1.5 }], { bones }), { edgeScale: 2 })]);
    return expectBlob(gpu, stage, [0.000045 * 100 * (0.6 * 30 + 1) * 20 * 1.5 * 2, 0], 64);
  });

  test('blend in their own alpha; are absent from front faces, additive models and flat shells', async ({ gpu }) => {
    const list = [
      { ...shell, edgeColor: [1, 0, 0, 0.5], ...glowing(s.WHITE, 0), at: [-10, 0, 0] },
      { ...shell, away: false, ...glowing(s.BLUE), normal: [0, 0, -1] },
      { ...shell, flags: shell.flags | MaterialFlag.twoSided, edgeScale: 0, ...glowing(s.BLUE), at: [10, 0, 0] },
    ];
    const adding = actor(squares([{ ...shell, at: [0, 10, 0] }]), { additive: true });
    const { at } = await gpu.still(scene([actor(squares(list)), adding]));
    expectColor(at(-10), [0.5, 0, 0]);
    expectColor(at(0), s.BLUE);
    expectColor(at(10), s.BLUE);
    expectColor(at(0, 10), s.BLACK);
  });
});

test.describe('cameras', () => {
  const zoom = (depth) => 16 / (depth * Math.tan(Math.PI / 12));

  for (const distance of [-30, 0, 12]) {
    test(`a distance of ${distance} moves the eye and never flips the view`, ({ gpu }) => {
      const stage = scene([actor(squares([{ at: [4, 2, 50], size: 4 }]))], { camera: { ...PERSPECTIVE, distance } });
      const scale = zoom(50 - distance);
      return expectBlob(gpu, stage, [4 * scale, 2 * scale], 16 * scale ** 2);
    });
  }

  test('an orthographic picture is as wide as the distance, and a positive one turns it over', async ({ gpu }) => {
    const actors = [actor(squares([{ at: [8, 4, 100], size: 4 }]))];
    await expectBlob(gpu, scene(actors, { camera: { ...s.CAMERA, distance: 64 } }), [-4, -2], 4);
    const { at } = await gpu.still(scene(actors), 128, 64);
    expectColor(at(9.7, 5.7), s.WHITE);
    for (const color of [at(10.3, 4), at(8, 6.3)]) expectColor(color, s.BLACK);
  });

  test('a model far from where it rests is drawn', ({ gpu }) => {
    const actors = [actor(squares([{ size: 2 }]), { pose: { positions: [40, 0, 0] } })];
    const camera = { ...PERSPECTIVE, target: [40, 0, 0], distance: -12 };
    return expectBlob(gpu, scene(actors, { camera }), [0, 0], 4 * zoom(12) ** 2);
  });
});

test('the grid has three axes, keeps the lines that pass the eye, and hides under a floor', async ({ gpu }) => {
  const camera = { ...PERSPECTIVE, rotation: [-0.4, 0.6, 0], distance: -30 };
  const colorsIn = async (actors) => {
    const { data } = await gpu.still(scene(actors, { camera, grid: true }), 128);
    const channels = (pixel) => ['r', 'g', 'b'].filter((_, channel) => data[pixel * 4 + channel] > 100).join('');
    return [...new Set(Array.from({ length: 128 * 128 }, (_, pixel) => channels(pixel)))];
  };
  expect(await colorsIn([])).toEqual(expect.arrayContaining(['r', 'g', 'b', 'rgb']));
  const corners = [-70, 70, 70, 70, 70, -70, -70, -70];
  const floor = { corners: [0, 2, 4, 6].map((n) => [corners[n], 0, corners[n + 1]]), ...glowing(s.BLACK) };
  expect((await colorsIn([actor(squares([floor]))])).sort()).toEqual(['', 'g']);
});

test('a camera sees what is 0.25 away, and still tells apart surfaces that are close together far off', async ({
  gpu,
}) => {
  const near = await gpu.still(
    scene([actor(squares([glowing(s.RED)]))], { camera: { ...PERSPECTIVE, distance: -0.25 } }),
  );
  expectColor(near.at(), s.RED);
  const layers = [
    { at: [0, 0, 500], size: 900, ...glowing(s.GREEN) },
    { at: [0, 0, 500.02], size: 900, ...glowing(s.RED) },
  ];
  const far = await gpu.still(scene([actor(squares(layers))], { camera: PERSPECTIVE }));
  for (const x of [-12, -5, 0, 7]) expectColor(far.at(x, x / 2), s.GREEN);
});
