import { MaterialFlag, SphereMode } from '../../formats/pmx/model.ts';
import { expectColor, test } from './harness.ts';
import * as s from './scenes.ts';

const { actor, bytes, glowing, grey, image, leaning, rgb, scene, squares, FRONT_LIGHT, LIGHT } = s;
const draw = (gpu, list, options = {}, settings = {}, model = {}) =>
  gpu.still(scene([actor(squares(list, model), options)], settings));
const CORNERS = image(
  [
    [255, 0, 0],
    [0, 255, 0],
  ],
  [
    [0, 0, 255],
    [255, 255, 0],
  ],
);

test('a model has no diffuse falloff, and its base is clamped before the texture', async ({ gpu }) => {
  const material = { diffuse: [0.8, 0.2, 1, 1], ambient: [0.4, 0.1, 0.9], texture: 0 };
  const list = [material, { ...material, at: [10, 0, 0], normal: [0, -1, 0] }];
  const { at } = await draw(gpu, list, { images: [image([[255, 255, 102]])] });
  for (const x of [0, 10]) expectColor(at(x), [0.8 * LIGHT + 0.4, 0.2 * LIGHT + 0.1, 0.4]);
});

test('the highlight follows the half vector, and power 0 has none', async ({ gpu }) => {
  const shiny = { ...glowing(grey(0.1)), specular: [1, 0.5, 0], size: 2 };
  const list = [
    { ...shiny, specularPower: 3 },
    { ...shiny, specularPower: 0, at: [10, 0, 0] },
  ];
  const { at } = await draw(gpu, list, {}, { camera: { ...s.CAMERA, target: [-0.25, 0.25, 0] } });
  // N = V, and N·L = 0.408, so N·H is the cosine of half that angle.
  const strength = LIGHT * Math.sqrt((1 + 0.5 / Math.hypot(0.5, 1, 0.5)) / 2) ** 3;
  expectColor(at(), [0.1 + strength, 0.1 + strength / 2, 0.1]);
  expectColor(at(10), grey(0.1));
});

test('UV 0, 0 is the top left, and textures repeat', async ({ gpu }) => {
  const uvs = [0.25, 0.25, 0.75, 0.25, 0.25, 0.75, -0.25, 1.75];
  const list = [0, 1, 2, 3].map((n) => ({ at: [n * 8 - 12, 0, 0], uv: uvs.slice(n * 2, n * 2 + 2), texture: 0 }));
  const { at } = await draw(gpu, list, { images: [CORNERS] });
  for (const [n, color] of [s.RED, s.GREEN, s.BLUE, [1, 1, 0]].entries()) expectColor(at(n * 8 - 12), color);
});

test('a toon is read at v = 0.5 - 0.5 N·L, and does not wrap', async ({ gpu }) => {
  const ramp = image([grey(240)], [grey(160)], [grey(80)], [grey(0)]);
  const cosines = [1, 0.25, 0, -1];
  const list = cosines.map((cosine, n) => ({ at: [n * 8 - 12, 0, 0], normal: leaning(cosine), toon: 0 }));
  const { at } = await draw(gpu, list, { images: [ramp] }, { light: FRONT_LIGHT });
  for (const [n, value] of [240, 160, 120, 0].entries()) expectColor(at(n * 8 - 12), grey(value / 255));
});

for (const selfShadow of [false, true]) {
  test(`shared ramps shade to their measured colours, with self shadow ${selfShadow}`, async ({ gpu }) => {
    const shades = [0xcdcdcd, 0xf5e1e1, 0x9a9a9a, 0xf8efeb, 0xffe7de, 0xc3ac03, 0xffffff, 0x9a9a9a, 0xffffff];
    const toons = [0, 1, 2, 3, 4, 5, 9].map((toon) => ({ toon, sharedToon: true })).concat({ toon: 0 }, { toon: 1 });
    const list = toons.map((toon, n) => ({ ...toon, size: 3, at: [n * 3 - 12, 0, 0], normal: leaning(-1) }));
    const textures = ['tex\\Toon03.BMP', 'missing.png'];
    const { at } = await draw(gpu, list, {}, { light: FRONT_LIGHT, selfShadow }, { textures });
    for (const [n, shade] of shades.entries()) {
      expectColor(
        at(n * 3 - 12),
        rgb((channel) => ((shade >> (16 - 8 * channel)) & 255) / 255),
      );
    }
  });
}

test('spheres multiply, add after the toon, or follow the first extra UV', async ({ gpu }) => {
  const normal = [0.5, 0.5, -Math.SQRT1_2];
  const base = { ...glowing(grey(0.5)), sphereTexture: 0, normal, toon: 1, subUv: [0.25, 0.75] };
  const list = [0, 1, 2, 3].map((sphereMode) => ({ ...base, sphereMode, at: [sphereMode * 8 - 12, 0, 0] }));
  const { at } = await draw(gpu, list, { images: [CORNERS, image([grey(102)])] });
  expectColor(at(-12), grey(0.2));
  expectColor(at(-4), [0, 0.2, 0]);
  expectColor(at(4), [0.2, 1, 0.2]);
  expectColor(at(12), [0, 0, 0.2]);
});

test('a sphere follows the normal in view space', async ({ gpu }) => {
  const square = { sphereTexture: 0, sphereMode: SphereMode.multiply, normal: [0.5, 0.5, -Math.SQRT1_2] };
  const { at } = await draw(
    gpu,
    [square],
    { images: [CORNERS] },
    { camera: { ...s.CAMERA, rotation: [0, 0, Math.PI] } },
  );
  expectColor(at(), s.BLUE);
});

test('alpha is the product of material, texture and sphere', async ({ gpu }) => {
  const square = { ...glowing(s.WHITE, 0.5), texture: 0, sphereTexture: 1, sphereMode: SphereMode.multiply };
  const { at } = await draw(gpu, [square], { images: [image([[255, 255, 255, 204]]), image([[255, 255, 255, 153]])] });
  expectColor(at(), [...grey(0.5 * 0.8 * 0.6), 1]);
});

test('materials blend in file order and write depth, unless they are clear', async ({ gpu }) => {
  const glass = (x, fields) => ({ ...glowing(s.RED, 0.5), at: [x, 0, -1], ...fields });
  const wall = (x) => ({ ...glowing(s.BLUE), at: [x, 0, 0] });
  const list = [wall(-12), glass(-12), glass(-4), wall(-4), glass(4, { texture: 0 }), wall(4), wall(12)];
  list.push(glass(12, { at: [12, 0, 0] }));
  const { at } = await draw(gpu, list, { images: [image([[255, 255, 255, 0]])] });
  expectColor(at(-12), [0.5, 0, 0.5]);
  expectColor(at(-4), [0.5, 0, 0]);
  expectColor(at(4), s.BLUE);
  expectColor(at(12), [0.5, 0, 0.5]);
});

test('back faces are culled unless the material is two-sided', async ({ gpu }) => {
  const { at } = await draw(gpu, [{ away: true }, { away: true, at: [10, 0, 0], flags: MaterialFlag.twoSided }]);
  expectColor(at(), s.BLACK);
  expectColor(at(10), s.WHITE);
});

test('material morphs multiply and add; tints count only under self shadow', async ({ gpu }) => {
  const morphs = [
    s.materialMorph('add', { ambient: [0.2, 0, 0], textureTint: [0, 0, 0.4, 0] }),
    s.materialMorph('multiply', { ambient: grey(0.5), textureTint: [1, 0, 1, 1] }, -1),
  ];
  const options = { images: [image([grey(153)])], pose: { morphWeights: [0.5, 0.5] } };
  const tinted = (selfShadow) =>
    draw(gpu, [{ ...glowing(grey(0.8)), texture: 0 }], options, { selfShadow }, { morphs });
  expectColor((await tinted(false)).at(), [0.7 * 0.6, 0.6 * 0.6, 0.6 * 0.6]);
  expectColor((await tinted(true)).at(), [0.7 * 0.6, 0.6 * 0.3, 0.6 * 0.8]);
});

test('a tint of strength 0 removes an adding sphere and a toon, and leaves opacity alone', async ({ gpu }) => {
  const morphs = [s.materialMorph('multiply', { sphereTint: [1, 1, 1, 0], toonTint: [1, 1, 1, 0] })];
  const square = { ...glowing(grey(0.4)), sphereTexture: 0, sphereMode: SphereMode.add, toon: 0, normal: [0, -1, 0] };
  const faded = (weight) =>
    draw(
      gpu,
      [square],
      { images: [image([grey(102)])], pose: { morphWeights: [weight] } },
      { selfShadow: true },
      { morphs },
    );
  expectColor((await faded(0.5)).at(), grey((0.4 + 0.2) * 0.7));
  expectColor((await faded(1)).at(), grey(0.4));
});

test('an accessory has a diffuse term, a faint highlight, opacity, and no toon', async ({ gpu }) => {
  const square = { diffuse: [0.8, 0.4, 0, 1], ambient: [0, 0.1, 0.2], normal: leaning(0.5), toon: 2, sharedToon: true };
  const list = [
    { ...square, specular: s.BLUE, specularPower: 1 },
    { ...square, at: [10, 0, 0], normal: leaning(-1) },
  ];
  const { at } = await draw(gpu, list, { kind: 'accessory', pose: { opacity: 0.75 } }, { light: FRONT_LIGHT });
  const dark = rgb((channel) => square.diffuse[channel] * (LIGHT - 0.3) + square.ambient[channel]);
  const lit = rgb((channel) => dark[channel] + (square.diffuse[channel] + 0.1 * LIGHT * s.BLUE[channel]) * 0.5);
  expectColor(
    at(),
    rgb((channel) => lit[channel] * 0.75),
  );
  expectColor(
    at(10),
    rgb((channel) => dark[channel] * 0.75),
  );
});

test('accessories are drawn before the models unless placed after, and may add', async ({ gpu }) => {
  const wall = actor(squares([{ ...glowing(s.BLUE), size: 30 }]));
  const glass = (x, options) =>
    actor(squares([{ ...glowing(s.RED, 0.5), at: [x, 0, -1] }]), { kind: 'accessory', ...options });
  const actors = [glass(0, { afterModels: true }), wall, glass(-10), glass(10, { afterModels: true, additive: true })];
  const { at } = await gpu.still(scene(actors));
  expectColor(at(-10), [0.5, 0, 0]);
  expectColor(at(0), [0.5, 0, 0.5]);
  expectColor(at(10), [0.5, 0, 1]);
});

test('a background image covers the picture without stretching, behind the models', async ({ gpu }) => {
  const stripe = (y) => Array.from({ length: 32 }, (_, x) => [x * 8, y * 16, 0]);
  const backgroundImage = image(...Array.from({ length: 16 }, (_, y) => stripe(y)));
  const { pixel, at } = await gpu.still(scene([actor(squares([{}]))], { backgroundImage }), 16);
  expectColor(pixel(0, 0), bytes([64, 0, 0]));
  expectColor(pixel(15, 15), bytes([184, 240, 0]));
  expectColor(at(), s.WHITE);
});
