import { exportedVmd, startOn, startOnStiffSample } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { difference } from '../support/window.ts';
import { CAMERA, DANCE, keysOf, post } from './shot-scene.ts';

test.use({ viewport: { width: 1440, height: 900 } });

test('a shot is framed, dragged and given moves that stay adjustable, and becomes a preset @long', async ({
  editor,
  page,
}) => {
  const window = await startOnStiffSample(editor);
  const keys = async () => keysOf(await exportedVmd(editor, 'Camera, light'));
  const lastStep = (label) => expect.poll(async () => (await window.steps()).at(-1)).toBe(label);
  await window.seek(30);
  await window.button('Frame the left hand').click();
  await expect(window.button('Frame the left hand')).toHaveAttribute('aria-pressed', 'true');

  // A place belongs to its shot, and outlives a change of height.
  const onLeft = window.button('Place the subject on the left');
  await onLeft.click();
  await window.seek(400);
  await expect(onLeft).toHaveAttribute('aria-pressed', 'false');
  await window.button('Place the subject on the right').click();
  await window.seek(30);
  const height = page.getByRole('combobox', { name: 'Height' });
  await height.selectOption('high');
  await expect(window.field('Angle X')).toHaveValue(/25/);
  await expect(onLeft).toHaveAttribute('aria-pressed', 'true');

  // A shot that was never framed does not take that height.
  await window.seek(250);
  await expect(height).toHaveValue('level');
  await window.seek(30);

  const handle = page.getByRole('button', { name: /^The shot’s subject/ });
  const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const [picture, from] = [await window.picture.boundingBox(), middleOf(await handle.boundingBox())];
  // Three pixels from the left third, which it snaps to.
  const third = { x: picture.x + picture.width / 3, y: picture.y + 0.6 * picture.height };
  await window.drag(from, { ...third, x: third.x + 3 }, { release: false });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await lastStep('Frame the shot');
  await window.drag(from, { ...third, x: third.x + 3 });
  await lastStep('Recompose the shot');
  const dropped = middleOf(await handle.boundingBox());
  expect(Math.hypot(dropped.x - third.x, dropped.y - third.y)).toBeLessThan(1.5);

  const still = await keys();
  await window.button('Push').click();
  await window.button('Dutch').click();
  await expect(window.field('Angle Z')).toHaveValue('15.0°');
  const amount = window.field('Amount: Dutch');
  await expect(amount).toBeInViewport({ ratio: 1 });
  const field = middleOf(await amount.boundingBox());
  await window.drag(field, { ...field, x: field.x + 40 });
  await expect(window.field('Angle Z')).toHaveValue('25.0°');
  await window.menu('Shot', 'Save the shot as a preset…');
  await window.field('Preset name').fill('<b>手');
  await window.button('Save').click();
  await window.button('Remove: Push').click();
  await window.button('Remove: Dutch').click();
  expect(await keys()).toEqual(still);

  await editor.reopen('Butai.pmx', 'dance.vmd', 'camera.vmd');
  await window.settled();
  await window.seek(400);
  await window.button('Apply a shot preset…').click();
  await expect(page.getByRole('radio', { name: '<b>手 L hand · Push · Dutch' })).toBeChecked();
  await window.button('Apply').click();
  await expect(window.field('Amount: Dutch')).toHaveValue('25°');
  await expect(window.button('Frame the left hand')).toHaveAttribute('aria-pressed', 'true');
});

test('another take is chosen among six thumbnails @picture', async ({ editor, page }) => {
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE, 'camera.vmd': CAMERA });
  const before = await window.steps();
  await page.keyboard.press('d');
  const takes = page.getByRole('radiogroup', { name: 'Takes' });
  await expect(takes.locator('[data-drawn="true"]')).toHaveCount(6);
  const pictures = await takes.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(6);
  const first = await window.pixels();
  await takes.locator('canvas').nth(4).click();
  const previewed = await window.pixels();
  expect(difference(first, previewed)).toBeGreaterThan(0);
  expect(await window.steps()).toEqual(before);
  await window.button('Use this take').click();
  expect(difference(await window.pixels(), previewed)).toBe(0);
  expect(await window.steps()).toEqual([...before, 'Choose a take']);
});
