import { PNG } from 'pngjs';
import { DEFAULT_CAMERA } from '../../engine/document/scene-state.ts';
import { viewProjection } from '../../engine/gpu/projection.ts';
import { add } from '../../engine/math/vectors.ts';
import { palmOf } from '../../engine/tools/limbs/grip.ts';
import { readPmx } from '../../formats/pmx/read-pmx.ts';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { material, tinyModel, verticesAt } from '../../tests/support/models.ts';
import { cameraFile, card, shareOf, startOn, stiffDancer } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';

const WAND = 'xof 0303txt 0032\nMesh { 3; 0;0;0;, 0;0.3;0;, 0.05;0;0;; 1; 3;0,1,2;; }';
const beside = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const near = ({ x, y }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Where a part of the handles is, in the viewport or in one half of it. */
async function partOf(page, id, half = 0) {
  await painted(page);
  const overlay = page.getByTestId('handles').nth(half);
  const [x, y] = JSON.parse(await overlay.getAttribute('data-parts'))[id];
  return beside(await overlay.boundingBox(), x, y);
}

const numberIn = async (window, name) => Number.parseFloat(await window.field(name).inputValue());

test('a dancer is moved, turned and scaled by her handles, a step for each drag, and Esc cancels', async ({
  editor,
}) => {
  const { page } = editor;
  const window = await startOn(editor, { 'dancer.pmx': stiffDancer() });
  await window.sceneItem('Butai').click();
  await window.button('Whole').click();

  const [centre, arrow] = [await partOf(page, 'free'), await partOf(page, 'arrow0')];
  await window.drag(arrow, beside(arrow, 80, -30));
  expect(await partOf(page, 'free')).toEqual(near(beside(centre, 80, 0)));
  expect([(await numberIn(window, 'Position X')) > 3, await numberIn(window, 'Position Y')]).toEqual([true, 0]);
  await window.drag(beside(centre, 80, 0), beside(centre, 0, -90), { release: false });
  expect(await partOf(page, 'free')).toEqual(near(beside(centre, 0, -90)));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await partOf(page, 'free')).toEqual(near(beside(centre, 80, 0)));

  await page.keyboard.press('Shift+X');
  await page.keyboard.press('Shift+Z');
  const box = await partOf(page, 'box0');
  await window.drag(box, beside(box, 36, 0));
  await expect(window.field('Scale')).toHaveValue('1.50');
  await page.keyboard.press('x');
  const ring = await partOf(page, 'ring1');
  await window.drag(ring, beside(ring, 20, 0));
  expect(Math.abs(await numberIn(window, 'Rotation Y'))).toBeGreaterThan(10);
  expect([await numberIn(window, 'Rotation X'), await numberIn(window, 'Rotation Z')]).toEqual([0, 0]);
  expect((await window.steps()).slice(1)).toEqual(['Place', 'Place', 'Place']);

  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Z');
  expect([await numberIn(window, 'Position X'), await numberIn(window, 'Scale')]).toEqual([0, 1]);
  await page.keyboard.press('c');
  await expect(page.getByTestId('bones')).toBeVisible();
});

test('either kind of prop snaps into a hand, is dragged out of it, and is put down without a jump @long', async ({
  editor,
}) => {
  const { page } = editor;
  const files = { 'dancer.pmx': stiffDancer(), 'wand.x': WAND, 'fan.pmx': writePmx(tinyModel({ name: 'fan' })) };
  const window = await startOn(editor, files);
  const { model } = readPmx(files['dancer.pmx']);
  async function palm(hand) {
    const [box, { bone, position }] = [await window.picture.boundingBox(), palmOf(model, hand)];
    const [m, place] = [
      viewProjection(DEFAULT_CAMERA, box.width / box.height),
      add(model.bones[bone].position, position),
    ];
    const [x, y, , w] = [0, 1, 2, 3].map((row) =>
      place.reduce((sum, value, axis) => sum + m[axis * 4 + row] * value, m[12 + row]),
    );
    return beside(box, ((1 + x / w) * box.width) / 2, ((1 - y / w) * box.height) / 2);
  }
  const [left, right] = [await palm('left'), await palm('right')];

  for (const name of ['wand', 'fan']) {
    await window.sceneItem(name).click();
    await window.drag(await partOf(page, 'free'), beside(right, 9, -7));
    expect(await partOf(page, 'free')).toEqual(near(right));
    await expect(page.getByRole('combobox', { name: 'Bone to follow' })).toHaveValue('右手首');
    await window.drag(right, beside(right, -70, 0));
    expect(await partOf(page, 'free')).toEqual(near(beside(right, -70, 0)));
    await expect(window.button('Take out')).toBeDisabled();
    await window.menu('Scene', 'Put in the left hand');
    await window.button('Take out').click();
    await expect(window.button('Take out')).toBeDisabled();
    expect(await partOf(page, 'free')).toEqual(near(left));
    expect((await window.steps()).slice(-4)).toEqual([
      'Put in a hand',
      'Take out of the hand',
      'Put in a hand',
      'Take out of the hand',
    ]);
  }

  // A hold that is not keyed yet shows in the inspector, and is set aside with the dancer.
  const followed = page.getByRole('combobox', { name: 'Bone to follow' });
  await window.button('Auto-key').click();
  await window.button('Right').click();
  await expect(followed).toHaveValue('右手首');
  await window.sceneItem('Butai').click();
  await window.button('Remove from the scene').click();
  await window.sceneItem('fan').click();
  await expect(page.getByText('Not keyed')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Z');
  await window.sceneItem('fan').click();
  await expect(followed).toHaveValue('右手首');
});

test('a number typed for a held prop holds for its whole stay, unless a key is set first', async ({ editor }) => {
  const window = await startOn(editor, { 'dancer.pmx': stiffDancer(), 'wand.x': WAND });
  const over = async (name) => {
    const values = [];
    for (const frame of [0, 40, 80]) {
      await window.seek(frame);
      values.push(await numberIn(window, name));
    }
    return values;
  };
  await window.sceneItem('wand').click();
  await window.menu('Scene', 'Put in the left hand');
  await window.seek(80);
  await window.type('Scale', 0.25);
  await window.type('Position Y', 2);
  expect([await over('Scale'), await over('Position Y')]).toEqual([
    [0.25, 0.25, 0.25],
    [2, 2, 2],
  ]);
  await window.button('Set key').first().click();
  await window.type('Position Y', 4);
  expect(await over('Position Y')).toEqual([2, 3, 4]);
});

test('the light is dragged and coloured, and a buried dancer is stood on the stage', async ({ editor }) => {
  const { page } = editor;
  const corners = [
    [-30, 6, -30],
    [-30, 6, 30],
    [30, 6, 30],
    [30, 6, -30],
  ] as const;
  const mesh = {
    vertices: verticesAt(corners),
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    materials: [material({ indexCount: 6 })],
  };
  const window = await startOn(editor, {
    'dancer.pmx': stiffDancer(),
    'stage.pmx': writePmx(tinyModel({ name: 'platform', ...mesh })),
  });
  await window.sceneItem('Light').click();
  await window.seek(20);
  await page.getByLabel('Light colour').evaluate((input: HTMLInputElement) => {
    // A colour is tried and taken back, as with Esc in the picker. React ignores a value that is set directly.
    for (const value of ['#102030', input.value]) {
      Reflect.set(HTMLInputElement.prototype, 'value', value, input);
      input.dispatchEvent(new Event('input', { bubbles: true }));
    }
  });
  await expect(window.field('Key frame')).toHaveCount(0);
  await painted(page);
  const dial = page.getByRole('img', { name: 'The direction of the light' });
  const [x, y] = (await dial.getAttribute('data-sun')).split(' ').map(Number);
  await window.drag(beside(await dial.boundingBox(), x, y), await window.pictureCentre());
  const direction = await Promise.all(['X', 'Y', 'Z'].map((axis) => numberIn(window, `Direction ${axis}`)));
  expect(direction).toEqual([expect.closeTo(0, 1), expect.closeTo(0, 1), 1]);
  await page.getByLabel('Light colour').fill('#ff8000');
  await expect(window.field('Colour G')).toHaveValue('128');
  await expect(window.field('Key frame')).toHaveValue('20');
  expect((await window.steps()).slice(1)).toHaveLength(2);

  await page.getByText('The dancer is buried in "platform", 6 units under its floor.').click();
  await window.side('Problems').getByRole('button', { name: 'Stand on the stage' }).click();
  await expect(page.getByText('is buried')).toHaveCount(0);
  await window.sceneItem('platform').click();
  await expect(window.field('Position Y')).toHaveValue('-6.00');
  expect((await window.steps()).slice(3)).toEqual(['Stand on the stage']);

  const offer = page.locator('.toasts').getByRole('button', { name: 'Stand on the stage' });
  for (const stand of [() => offer.click(), () => window.menu('Scene', 'Stand the dancers on the stage')]) {
    await page.keyboard.press('Control+z');
    await expect(offer).toBeVisible();
    await stand();
    await expect(window.field('Position Y')).toHaveValue('-6.00');
    await expect(offer).toHaveCount(0);
  }
});

test('both halves of a split viewport are live and take the pointer, and it is remembered @picture @long', async ({
  editor,
}) => {
  const { page } = editor;
  const window = await startOn(editor, { 'card.pmx': card({ color: [1, 0, 0] }), 'camera.vmd': cameraFile(0) });
  const half = page.getByTestId('free-half');
  async function shares(color) {
    const pictures = [await window.pixels(), PNG.sync.read(await half.screenshot())];
    return pictures.map((pixels) => shareOf(pixels, color));
  }
  async function centreOfHalf() {
    const box = await half.boundingBox();
    return beside(box, box.width / 2, box.height / 2);
  }
  await page.keyboard.press('Alt+S');
  await expect(window.button('Grid')).toHaveAttribute('aria-pressed', 'false');
  const before = await shares([255, 0, 0]);
  await window.drag(await centreOfHalf(), beside(await centreOfHalf(), 150, 0), { button: 'right' });
  await expect(window.button('Grid')).toHaveAttribute('aria-pressed', 'true');
  const turned = await shares([255, 0, 0]);
  expect([turned[0], turned[1] < 0.8 * before[1], await window.steps()]).toEqual([
    expect.closeTo(before[0], 2),
    true,
    [expect.any(String)],
  ]);
  await window.drag(await window.pictureCentre(), beside(await window.pictureCentre(), 150, 0), { button: 'right' });
  expect((await shares([255, 0, 0]))[0]).toBeLessThan(0.8 * before[0]);
  await page.keyboard.press('ControlOrMeta+Z');

  await window.button('Top').click();
  await window.sceneItem('板').click();
  const [inShot, fromAbove] = [await partOf(page, 'free'), await partOf(page, 'free', 1)];
  await window.drag(fromAbove, beside(fromAbove, 15, 0));
  expect(await partOf(page, 'free', 1)).toEqual(near(beside(fromAbove, 15, 0)));
  expect((await partOf(page, 'free')).x).toBeGreaterThan(inShot.x + 15);
  await expect(window.field('Position Y')).toHaveValue('0.00');

  await editor.reopen('card.pmx');
  await expect(page.getByRole('application', { name: 'Top view' })).toBeVisible();
});
