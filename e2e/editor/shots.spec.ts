import { writeWav } from '../../formats/sound/write-wav.ts';
import { makeMusic } from '../../tests/support/music.ts';
import { cameraKey, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { exportedVmd, startOn } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { share } from '../support/window.ts';

import { CAMERA, DANCE, keysOf, post, shotRow } from './shot-scene.ts';

const distances = (vmd) => keysOf(vmd).map((key) => `${key[0]}:${-key[7]}`);

test('shots have thumbnails, and are slid, carried, named, locked and saved @picture @long', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE, 'camera.vmd': CAMERA });
  const row = shotRow(page, window);
  await expect(row.bands).toHaveAttribute('data-drawn', '0');
  await window.menu('Shot', 'Thumbnails of shots');
  await expect(row.bands).toHaveAttribute('data-drawn', '3');
  const painted = () =>
    row.bands.evaluate((canvas) => [...canvas.getContext('2d').getImageData(0, 18, canvas.width, 1).data]);
  await expect
    .poll(async () => share({ data: await painted() }, (red, green) => red > 200 && green < 60))
    .toBeGreaterThan(0.005);

  await window.drag(await row.at(119.5), await row.at(149.5));
  await row.says(/^Shot 2 of 3, frames 150 to 239/);
  await page.keyboard.press('F2');
  await page.getByRole('textbox', { name: 'Shot name' }).fill('<b>サビ');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+L');
  await window.drag(await row.at(200), await row.at(50));
  await row.says('Shot 1 of 3, frames 0 to 89. <b>サビ');
  await window.seek(300);
  await page.keyboard.press('e');
  await row.says(/^Shot 4 of 4, frames 300 to 360/);
  expect((await window.steps()).slice(1)).toEqual([
    'Move cut',
    'Name shot',
    'Lock or unlock shot',
    'Reorder shots',
    'Cut',
  ]);
  expect(distances(await exportedVmd(editor, 'Camera, light'))).toEqual([
    '0:55',
    '89:55',
    '90:45',
    '239:45',
    '240:70',
    '299:70',
    '300:70',
    '359:70',
  ]);

  await page.keyboard.press('Control+s');
  await editor.saveAs('shots.butai');
  await editor.reopen('shots.butai');
  await row.says(/^Shot 4 of 4/);
  await page.keyboard.press('Home');
  await row.says('Shot 1 of 4, frames 0 to 89. <b>サビ');
  await expect(window.button('Lock the shot')).toHaveAttribute('aria-pressed', 'true');
});

test('a camera is directed to the song, refined, and directed again around a locked shot @long', async ({
  editor,
  page,
}) => {
  const song = writeWav(makeMusic({ bpm: 100, seconds: 12, start: 0.4, drums: 'backbeat' }));
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE, 'song.wav': song });
  const row = shotRow(page, window);
  const lastStep = (label) => expect.poll(async () => (await window.steps()).at(-1)).toBe(label);
  const direct = async (promise) => {
    await window.button('Auto-direct…').click();
    await expect(page.getByRole('dialog')).toContainText(promise);
    await page.keyboard.press('Enter');
    await lastStep('Auto-direct');
    return keysOf(await exportedVmd(editor, 'Camera, light'));
  };
  await expect(page.getByText('100 BPM').first()).toBeVisible();
  const first = await direct('Cuts fall on the beats');
  const cuts = first.filter(([frame], key) => first[key - 1]?.[0] === frame - 1).map(([frame]) => frame);
  expect(cuts.length).toBeGreaterThan(2);
  expect(cuts.filter((cut) => cut % 9 !== 3)).toEqual([]);
  await expect(window.button('Shot')).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('d');
  await expect(window.button('Use this take')).toBeEnabled();
  await page.keyboard.press('Enter');
  await lastStep('Choose a take');

  await window.button('Frame the bust').click();
  await row.says(/Bust$/);
  await window.menu('Shot', 'Orbit');
  await expect.poll(window.frame).toBe(cuts[0] - 1);
  await expect(window.field('Amount: Orbit')).toHaveValue('30°');
  await window.menu('Shot', 'Hand-held shake…');
  await page.getByRole('dialog').getByRole('button', { name: 'Add' }).click();
  await lastStep('Add shake');
  await window.button('Lock the shot').click();
  const inFirstShot = (keys) => keys.filter(([frame]) => frame < cuts[0]);
  const refined = keysOf(await exportedVmd(editor, 'Camera, light'));
  const second = await direct('1 locked shot is kept');
  expect(inFirstShot(second)).toEqual(inFirstShot(refined));
  expect(second).not.toEqual(refined);
  await page.keyboard.press('Control+z');
  expect(keysOf(await exportedVmd(editor, 'Camera, light'))).toEqual(refined);
});

test('a camera is directed as one take, and like a camera in a file @long', async ({ editor, page }) => {
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE, 'liked.vmd': CAMERA }, [
    'post.pmx',
    'dance.vmd',
  ]);
  const [row, dialog] = [shotRow(page, window), page.getByRole('dialog', { name: 'Auto-direct' })];
  await window.button('Auto-direct…').click();
  await dialog.getByRole('radio', { name: 'One take' }).check();
  await dialog.getByRole('button', { name: 'Direct', exact: true }).click();
  await expect(page.getByText('flows through the dance without cuts')).toBeVisible();
  await row.says(/^Shot 1 of 1,/);

  await window.button('Auto-direct…').click();
  for (const file of ['dance.vmd', 'liked.vmd']) {
    await dialog.getByRole('button', { name: 'Choose…' }).click();
    await editor.openPaths(file);
    if (file === 'dance.vmd') await expect(page.getByText('dance.vmd holds no camera.').first()).toBeVisible();
  }
  await expect(dialog.getByRole('combobox', { name: 'The camera to direct like' })).toContainText('liked.vmd');
  await expect(dialog.getByRole('radio')).toHaveCount(0);
  await dialog.getByRole('button', { name: 'Direct', exact: true }).click();
  await row.says(/^Shot 1 of [2-5],/);
  expect((await window.steps()).slice(1)).toEqual(['Auto-direct', 'Auto-direct']);
});

test('a borrowed camera that loses a tall dancer is listed, and fitted to her and to portrait', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'post.pmx': post(34), 'dance.vmd': DANCE, 'camera.vmd': CAMERA });
  const crops = window.side('Problems').locator('[data-code="subject-cropped"]');
  await crops.getByText('3 shots lose their subject.').click();
  await crops.getByRole('button', { name: /^Shot 2/ }).click();
  expect(await window.frame()).toBe(120);
  await window.button('Mark as intended: Shot 2').click();
  await expect(crops).toContainText(['2 shots lose their subject.', '1 warning about a shot is marked as intended.']);
  await page.keyboard.press('Control+z');
  await expect(crops).toHaveCount(1);
  await window.button('Fit the camera…').click();
  await page.getByRole('combobox', { name: 'The aspect ratio of the output' }).selectOption('9:16');
  await window.button('Fit').click();
  await expect(window.sceneItem('Picture')).toContainText('1080×1920');
  await shotRow(page, window).ready();
  await expect(crops).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(crops).toContainText('3 shots');
  await expect(window.sceneItem('Picture')).toContainText('1920×1080');
});

test('a move on a shot too long to do at once is one step too', async ({ editor, page }) => {
  const camera = vmdWith(trackWith('camera', '', [cameraKey(0), cameraKey(1000)]));
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE, 'camera.vmd': camera });
  const before = (await window.steps()).length;
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('job.worker'));
  await window.menu('Shot', 'Orbit');
  await started;
  await expect.poll(window.frame).toBe(1000);
  await expect(window.field('Angle Y')).toHaveValue('30.0°');
  expect(await window.steps()).toHaveLength(before + 1);
});
