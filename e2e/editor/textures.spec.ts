import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { readProject } from '../../engine/files/project/read-project.ts';
import { butai } from '../support/command-line.ts';
import { cameraFile, card, holdBack, plainPng, shareOf, startOn, writeFiles } from '../support/documents.ts';
import { expect, SETTINGS, test } from '../support/editor.ts';
import { editorWindow } from '../support/window.ts';

const [GREEN, PLACEHOLDER] = [
  [0, 255, 0],
  [168, 168, 168],
];

/** Too large to be decoded while its model opens. */
function largePng() {
  const png = new PNG({ width: 2048, height: 1024 });
  png.data.fill(Uint8Array.of(...GREEN, 255));
  return PNG.sync.write(png);
}

const FILES = { 'card.pmx': card({ texture: 'skin.png' }), 'camera.vmd': cameraFile(0, 9), 'skin.png': largePng() };
const OPENED = ['card.pmx', 'camera.vmd'];

test('a model shows before its textures, and nothing is saved or exported from that picture @picture @long', async ({
  editor,
}) => {
  const { page, home } = editor;
  const window = editorWindow(page);
  const settings = { version: 1, values: { ...SETTINGS, shotThumbnails: true } };
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  writeFiles(editor, FILES);
  const release = await holdBack(page, /texture\.worker/);
  await editor.start(...OPENED);
  await expect(page.getByText('Loading textures…')).toBeVisible();
  const shown = async () => PNG.sync.read(await window.picture.screenshot());
  await expect.poll(async () => shareOf(await shown(), PLACEHOLDER)).toBeGreaterThan(0.03);
  await expect(window.picture).toHaveAttribute('aria-busy', 'true');

  await page.keyboard.press('Control+s');
  expect(readProject(await editor.saveAs('early.butai')).thumbnail).toBeUndefined();
  await page.keyboard.press('Control+Shift+e');
  await page.getByRole('dialog').getByRole('button', { name: 'Save…' }).click();
  const saving = editor.saveAs('still.png');
  await expect(page.getByTestId('task')).toBeVisible();
  // This frame is drawn after any that the still could have drawn.
  await window.seek(5);
  await shown();
  await expect(page.getByTestId('task')).toBeVisible();
  const shots = page.locator('.shot-strip [aria-busy]');
  await expect(shots).toHaveAttribute('aria-busy', 'true');

  release();
  for (const picture of [PNG.sync.read(Buffer.from(await saving)), await window.pixels()]) {
    expect(shareOf(picture, GREEN)).toBeGreaterThan(0.03);
    expect(shareOf(picture, PLACEHOLDER)).toBeLessThan(0.003);
  }
  await expect(page.getByText('Loading textures…')).toHaveCount(0);
  await expect(shots).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('Control+Shift+s');
  expect(readProject(await editor.saveAs('late.butai')).thumbnail).toBeDefined();
});

test('small textures, and those of a model that is open already, need no placeholder @picture @long', async ({
  editor,
}) => {
  const { page } = editor;
  const small = { 'small/card.pmx': card({ texture: 'a.png', name: '小' }), 'small/a.png': plainPng(0, 0, 255) };
  const window = await startOn(editor, { ...FILES, ...small }, OPENED);
  await holdBack(page, /texture\.worker/);
  for (const [path, color] of [
    ['card.pmx', GREEN],
    ['small/card.pmx', [0, 0, 255]],
  ] as const) {
    const steps = (await window.steps()).length;
    await page.keyboard.press('Control+o');
    await editor.openPaths(path);
    await expect.poll(async () => (await window.steps()).length).toBe(steps + 1);
    expect(shareOf(await window.pixels(), color)).toBeGreaterThan(0.01);
  }
});

test('the first frame of a sequence has its textures, and a large damaged one is reported @picture @long', async ({
  editor,
}) => {
  const render = () => butai(editor, 'render', ...OPENED, '-o', 'out.png', '--range', '0-1', '--size', '64x64');
  const first = () => PNG.sync.read(readFileSync(join(editor.folder, 'out_00000.png')));
  writeFiles(editor, FILES);
  expect(render().status).toBe(0);
  expect(shareOf(first(), GREEN)).toBeGreaterThan(0.03);

  const window = await startOn(editor, { ...FILES, 'skin.png': largePng().fill(0xff, 41, 99) }, OPENED);
  await expect(window.side('Problems')).toContainText('The PNG image is damaged.');
  expect(shareOf(await window.pixels(), PLACEHOLDER)).toBeLessThan(0.003);
  const { status, stderr } = butai(editor, 'render', ...OPENED, '-o', 'bad.png', '--frame', '0', '--size', '64x64');
  expect([status, stderr.match(/skin\.png: The PNG image is damaged/g)?.length]).toEqual([0, 1]);
});
