import { writeVmd } from '../../formats/vmd/write-vmd.ts';
import { cameraKey, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { vmdRecords } from '../../tests/support/vmd-records.ts';
import { cameraFile, card, exportedVmd, shareOf, startOn } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { difference } from '../support/window.ts';

const RED = [255, 0, 0];
const by = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const distances = ({ camera }) => Array.from(camera.frames, (frame, index) => [frame, camera.values[index * 8 + 6]]);

test('a scene with no camera starts in the free view, which writes keys only when asked @picture @long', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'card.pmx': card({ color: [1, 0, 0] }) });
  await expect(window.button('Free')).toHaveAttribute('aria-pressed', 'true');
  const [before, centre] = [await window.pixels(), await window.pictureCentre()];
  await window.drag(centre, by(centre, 100, 50), { button: 'right' });
  await window.drag(centre, by(centre, 40, 0), { button: 'middle' });
  await page.mouse.wheel(0, -100);
  expect(difference(before, await window.pixels())).toBeGreaterThan(0.02);
  expect(await window.steps()).toEqual(['Open card.pmx']);

  await page.keyboard.press('Enter');
  const { values } = (await exportedVmd(editor)).camera;
  // Dragging right and down takes the eye left and up; panning right takes the target left.
  expect([values[3], values[4]]).toEqual([-0.3, -0.6].map(Math.fround));
  expect(values[0]).toBeLessThan(-1);
  expect(values[6]).toBeGreaterThan(-42);
});

test('in the shot view the picture follows a drag, which is one step, and Escape takes it back @picture', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'card.pmx': card({ color: [1, 0, 0] }), 'camera.vmd': cameraFile(0, 20) });
  await window.seek(10);
  const [before, centre] = [await window.pixels(), await window.pictureCentre()];
  await window.drag(centre, by(centre, 150, 0), { button: 'right', release: false });
  expect(shareOf(await window.pixels(), RED)).toBeLessThan(shareOf(before, RED) * 0.8);
  await page.keyboard.press('Escape');
  await page.mouse.up({ button: 'right' });
  expect(difference(before, await window.pixels())).toBe(0);

  await window.drag(centre, by(centre, 150, 0), { button: 'right' });
  expect((await window.steps()).slice(1)).toEqual(['Move the whole shot']);
  await expect(window.sceneItem('Camera')).toContainText('2 keys');
  await page.keyboard.press('Enter');
  await expect(window.field('Key frame')).toHaveValue('10');

  const near = shareOf(await window.pixels(), RED);
  const { x, y } = await window.field('Distance').boundingBox();
  await window.drag({ x: x + 20, y: y + 10 }, { x: x + 170, y: y + 10 }, { release: false });
  expect(shareOf(await window.pixels(), RED)).toBeLessThan(near * 0.8);
  await page.mouse.up();
  await expect(window.field('Distance')).toHaveValue('65.00');
  expect((await window.steps()).slice(1)).toEqual(['Move the whole shot', 'Set key', 'Change keys']);
  await window.button('History').click();
  await window.history.getByRole('button', { name: /^Open/ }).click();
  expect(difference(before, await window.pixels())).toBe(0);
});

test('with auto-key off a change is marked, outlasts seeking, and waits to be keyed', async ({ editor, page }) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0, 20) });
  await window.button('Auto-key').click();
  await window.seek(5);
  await window.type('Distance', '+=10');
  await window.seek(15);
  await expect(page.getByText('Not keyed: frame 5')).toBeVisible();
  await expect(window.field('Distance')).toHaveValue('55.00');
  await window.seek(5);
  await window.type('Target X', '３');
  await page.keyboard.press('Control+Z');
  await expect(window.field('Target X')).toHaveValue('0.00');
  await expect(window.sceneItem('Camera')).toContainText('2 keys');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Not keyed')).toHaveCount(0);
  expect(distances(await exportedVmd(editor))).toEqual([
    [0, -40],
    [5, -55],
    [20, -60],
  ]);
});

test('fields show what MMD shows, and write back only what was changed', async ({ editor, page }) => {
  const key = cameraKey(0, { target: [1234.5678, -0.001, 0], rotation: [0.1, (450 * Math.PI) / 180, 0] });
  const file = vmdWith(trackWith('camera', '', [key]));
  const window = await startOn(editor, { 'camera.vmd': file });
  const names = ['Target X', 'Target Y', 'Angle X', 'Angle Y', 'Distance'];
  expect(await Promise.all(names.map((name) => window.field(name).inputValue()))).toEqual([
    '1234.57',
    '0.00',
    '-5.7°',
    '450.0°',
    '45.00',
  ]);
  for (const name of names) {
    expect(await window.field(name).evaluate((input) => input.scrollWidth <= input.clientWidth), name).toBe(true);
    await window.field(name).click();
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('Enter');
  await window.field('Distance').click();
  await page.keyboard.type('p g');
  await page.keyboard.press('Escape');
  await expect(window.button('Guides')).toHaveAttribute('aria-pressed', 'false');
  expect(await window.steps()).toHaveLength(1);
  expect(vmdRecords(writeVmd(await exportedVmd(editor))).records).toEqual(vmdRecords(file).records);

  await window.type('View angle', '27.6');
  await page.getByRole('combobox', { name: 'Projection' }).selectOption('Orthographic');
  await window.type('Key frame', '8');
  const { frames, values, flags } = (await exportedVmd(editor)).camera;
  expect([frames[0], values[7], flags[0], values[0]]).toEqual([8, 28, 1, Math.fround(1234.5678)]);
});

test('keys are boxed, changed together, copied, pasted, deleted and exported in part', async ({ editor, page }) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0, 20, 40, 60, 100) });
  await window.drag(await window.pointOf('Light', 10), await window.pointOf('Camera', 50));
  await expect(window.selected).toHaveText('2 keys selected');
  await window.type('Distance', '+=1');
  await window.button('Rot').click();
  await page.getByTestId('curve').scrollIntoViewIfNeeded();
  const plot = await page.getByTestId('curve').boundingBox();
  await window.drag(
    { x: plot.x + plot.width * 0.3, y: plot.y + plot.height * 0.8 },
    { x: plot.x + plot.width + 40, y: plot.y + plot.height + 10 },
  );
  await page.keyboard.press('Control+C');
  await window.seek(70);
  await page.keyboard.press('Control+V');
  // The frames on either side are held by a key each.
  await expect(window.sceneItem('Camera')).toContainText('9 keys');
  const pasted = await exportedVmd(editor, 'The selected keys');
  expect(distances(pasted)).toEqual([
    [0, -61],
    [20, -81],
  ]);
  expect([...pasted.camera.curves.subarray(8, 16)]).toEqual([20, 20, 107, 107, 127, 0, 107, 107]);

  await window.clickKey('Camera', 60);
  await page.keyboard.press('Delete');
  expect(distances(await exportedVmd(editor)).map(([frame]) => frame)).toEqual([0, 20, 40, 69, 70, 90, 91, 100]);
  await window.seek(10);
  await page.keyboard.press('[');
  await window.seek(30);
  await page.keyboard.press(']');
  expect(distances(await exportedVmd(editor, 'A range'))).toEqual([
    [0, -50.5],
    [10, -61],
    [20, -71],
  ]);
});

test('a cut is dragged as one', async ({ editor }) => {
  const shots = [
    cameraKey(0),
    cameraKey(49),
    cameraKey(50, { rotation: [0, 3, 0] }),
    cameraKey(100, { rotation: [0, 3, 0] }),
  ];
  const window = await startOn(editor, { 'camera.vmd': vmdWith(trackWith('camera', '', shots)) });
  await window.drag(await window.pointOf('Camera', 50), await window.pointOf('Camera', 60));
  expect([...(await exportedVmd(editor)).camera.frames]).toEqual([0, 59, 60, 100]);
});

test('playback follows the clock, loops, stops at the end, and an idle editor draws nothing @picture', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0, 100) });
  // The page's time is stepped by hand, so that nothing here depends on the machine's speed.
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    Object.assign(globalThis, { time: 1e6, requests: 0 });
    performance.now = () => globalThis.time;
    globalThis.requestAnimationFrame = (callback) => ++globalThis.requests && request(callback);
  });
  const pass = (milliseconds) =>
    page.evaluate((more) => {
      globalThis.time += more;
    }, milliseconds);
  await page.keyboard.press('Space');
  await pass(2010);
  await expect.poll(window.frame).toBe(60);
  await pass(5000);
  await expect.poll(window.frame).toBe(100);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(window.frame).toBe(99);
  await page.keyboard.press('Control+ArrowLeft');
  await expect.poll(window.frame).toBe(0);

  const { y } = await window.ruler.boundingBox();
  await page.keyboard.down('Shift');
  await window.drag({ x: await window.xOf(20), y: y + 10 }, { x: await window.xOf(50), y: y + 10 });
  await page.keyboard.up('Shift');
  await page.keyboard.press('P');
  await pass(1510);
  await expect.poll(window.frame).toBe(35);
  await page.keyboard.press('P');
  await window.settled();
  const requests = await page.evaluate(() => globalThis.requests);
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => globalThis.requests)).toBe(requests);
});
