import { expect } from '@playwright/test';
import { MaterialFlag } from '../../formats/pmx/model.ts';
import { expectColor, test } from './harness.ts';
import * as s from './scenes.ts';

const { actor, glowing, grey, image, leaning, rgb, scene, squares, FRONT_LIGHT, LIGHT } = s;
const { castsShadow, receivesShadow, groundShadow } = MaterialFlag;
const TOON = image(
  [s.WHITE.map(() => 255), [0, 255, 0]],
  [
    [51, 102, 153],
    [255, 0, 0],
  ],
);
const SHADE = [0.2, 0.4, 0.6];
const shaded = (light) => rgb((channel) => SHADE[channel] + (1 - SHADE[channel]) * light);
const WALL = { size: 30, toon: 0, flags: castsShadow | receivesShadow };
/** It faces away from the camera, so only its shadow shows. */
const caster = (at, fields = {}) => ({ at, size: 4, away: true, flags: castsShadow, ...fields });
const draw = (gpu, list, settings = {}, options = {}, side = s.SIDE) =>
  gpu.still(scene([actor(squares(list), { images: [TOON], ...options })], { selfShadow: true, ...settings }), side);

test('under self shadow a toon is its bottom-left pixel, and light comes in over N·L 0 to 1/3', async ({ gpu }) => {
  const cosines = [-0.5, 0.1, 0.25, 0.5];
  const list = cosines.map((cosine, n) => ({ at: [n * 8 - 12, 0, 0], normal: leaning(cosine), toon: 0 }));
  const { at } = await draw(gpu, list, { light: FRONT_LIGHT });
  for (const [n, light] of [0, 0.3, 0.75, 1].entries()) expectColor(at(n * 8 - 12), shaded(light));
});

test('a shadow fades in with the gap behind its caster, by the mode', async ({ gpu }) => {
  const depth = (gap) => 0.15 * 0.01125 * gap;
  const list = [WALL, caster([-8, 0, -0.1]), caster([0, 0, -0.3]), caster([8, 0, -1])];
  const first = await draw(gpu, list, { light: FRONT_LIGHT });
  expectColor(first.at(-8), shaded(1));
  expectColor(first.at(0), shaded(1.3 - 1500 * depth(0.3)));
  expectColor(first.at(8), shaded(0));
  const second = await draw(gpu, [WALL, caster([0, 0, -0.1])], {
    light: FRONT_LIGHT,
    shadow: { mode: 2, distance: 0.01125 },
  });
  expectColor(second.at(), shaded(1.3 - 8000 * 0.5 * depth(0.1)));
});

for (const mode of [1, 2]) {
  test(`mode ${mode} throws a shadow along the light, and leaves no speckle on what is lit`, async ({ gpu }) => {
    const actors = [actor(squares([WALL, caster([0, 0, -4])]), { images: [TOON] })];
    // The viewport's shadow map is coarser than a still's.
    const { frames } = await gpu.frames(
      [scene(actors, { selfShadow: true, shadow: { mode, distance: 0.01125 } })],
      256,
    );
    const { at } = frames[0];
    const wrong = [];
    for (let x = -14; x < 14; x += 0.125) {
      for (let y = -14; y < 14; y += 0.125) {
        // The light (-0.5, -1, 0.5) carries the caster to (-4, -8).
        const outside = Math.max(Math.abs(x + 4), Math.abs(y + 8)) - 2;
        if (Math.abs(outside) > 0.3 && Math.abs(at(x, y)[0] - (outside > 0 ? 255 : 51)) > 1) wrong.push([x, y]);
      }
    }
    expect(wrong.slice(0, 5)).toEqual([]);
  });
}

test('a shadow starts at the foot of its caster', async ({ gpu }) => {
  const corners = [-5, 0, 0, 5, 0, 0, 5, 0, -4, -5, 0, -4];
  const shelf = { corners: [0, 3, 6, 9].map((n) => corners.slice(n, n + 3)), flags: castsShadow };
  const { at } = await draw(gpu, [WALL, shelf], {}, {}, 256);
  expectColor(at(0, 0.25), shaded(1));
  expectColor(at(0, -0.75), shaded(0));
});

test('flags, alpha 0.98 and hidden materials decide what casts and receives', async ({ gpu }) => {
  const list = [
    { ...WALL, size: 8, at: [0, 10, 0], flags: 0 },
    caster([0, 10, -2]),
    { ...WALL, size: 30, at: [0, -10, 0] },
    caster([-12, 0, -2], { flags: 0 }),
    caster([-4, 0, -2], glowing(s.WHITE, 0.98)),
    caster([4, 0, -2], glowing(s.WHITE, 0)),
    caster([12, 0, -2], glowing(s.WHITE, 0.97)),
  ];
  const { at } = await draw(gpu, list, { light: FRONT_LIGHT });
  for (const color of [at(0, 10), at(-12), at(-4), at(4)]) expectColor(color, shaded(1));
  expectColor(at(12), shaded(0));
});

test('mode 0 and the model’s switch fall back to the ramp; outside the map there is no shade', async ({ gpu }) => {
  const list = [WALL, caster([0, 0, -2]), caster([12, 0, -2])];
  const light = FRONT_LIGHT;
  expectColor((await draw(gpu, list, { light, shadow: { mode: 0, distance: 0.01125 } })).at(), s.WHITE);
  expectColor((await draw(gpu, list, { light }, { selfShadow: false })).at(), s.WHITE);
  // This shadow map covers 10 units in each direction.
  const { at } = await draw(gpu, [{ ...WALL, normal: leaning(-1) }], { light, shadow: { mode: 1, distance: 0.1 } });
  expectColor(at(9), shaded(0));
  expectColor(at(11), shaded(1));
});

test('an accessory in shadow loses its diffuse term, unless its switch is off', async ({ gpu }) => {
  const list = [{ size: 30, diffuse: [0.5, 0.5, 0.5, 1], ambient: s.BLACK }, caster([0, 0, -2])];
  const accessory = (castsShadow) =>
    draw(gpu, list, { light: FRONT_LIGHT }, { kind: 'accessory', pose: { castsShadow } });
  const { at } = await accessory(true);
  expectColor(at(), grey(0.5 * (LIGHT - 0.3)));
  expectColor(at(8), grey(0.5 * (LIGHT + 0.7)));
  expectColor((await accessory(false)).at(), grey(0.5 * (LIGHT + 0.7)));
});

test('a ground shadow lies along the light, above a floor that casts none, and never darkens twice', async ({
  gpu,
}) => {
  // From above, with +Z up the picture. Upright squares are edge on, and their shadows fall at (-y/2, y/2).
  const camera = { ...s.CAMERA, rotation: [-Math.PI / 2, 0, 0] };
  const upright = (x, flags) => ({ at: [x, 8, 0], flags });
  const corners = [-15, 15, 15, 15, 15, -15, -15, -15];
  const floor = {
    corners: [0, 2, 4, 6].map((n) => [corners[n], 0, corners[n + 1]]),
    ...glowing(s.RED),
    flags: groundShadow,
  };
  const list = [upright(0, groundShadow), upright(0, groundShadow), upright(12, 0), floor];
  const ground = (settings, options?) =>
    draw(gpu, list.slice(0, 3), { camera, groundShadow: true, selfShadow: false, ...settings }, options);

  const { at } = await draw(gpu, list, { camera, groundShadow: true, selfShadow: false });
  expectColor(at(-4, 4), grey(LIGHT));
  for (const color of [at(-4, 7), at(-4, 1), at(2, 4), at(8, 4)]) expectColor(color, s.RED);
  const translucent = { groundShadowTranslucent: true, groundShadowBrightness: 1.5 };
  expectColor((await ground(translucent)).at(-4, 4), grey(1.5 * LIGHT * 0.5));
  expectColor((await ground(translucent, { kind: 'accessory' })).at(-4, 4), grey(1.5 * LIGHT * 0.7));
  expectColor((await ground({}, { groundShadow: false })).at(-4, 4), s.BLACK);
  const upwards = await ground({ light: { color: s.WHITE, direction: [0.5, 1, -0.5] } });
  expect(upwards.data.filter((_, index) => index % 4 !== 3).every((byte) => byte === 0)).toBe(true);
});
