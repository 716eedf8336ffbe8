import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { MaterialFlag } from '../../formats/pmx/model.ts';
import { readPmx } from '../../formats/pmx/read-pmx.ts';
import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { readVmd } from '../../formats/vmd/read-vmd.ts';
import { material, tinyModel, verticesAt } from '../../tests/support/models.ts';
import { sampleFiles } from '../../tests/support/sample.ts';
import { cameraKey, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { expect } from './editor.ts';
import { editorWindow, share } from './window.ts';

export function writeFiles(editor, files) {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(editor.folder, path)), { recursive: true });
    writeFileSync(join(editor.folder, path), bytes);
  }
}

/** Writes the files, starts the editor on those in `open`, by default all, and waits for the picture. */
export async function startOn(editor, files, open = Object.keys(files)) {
  writeFiles(editor, files);
  await editor.start(...open);
  const window = editorWindow(editor.page);
  await window.settled();
  return window;
}

/** The built-in dancer without her rigid bodies, so that no worker simulates her behind the test. */
export function stiffDancer(fields = {}) {
  return writePmx({ ...readPmx(sampleFiles()['Butai.pmx']).model, rigidBodies: [], joints: [], ...fields });
}

/** Starts the editor on that dancer, with her dance and its camera. */
export const startOnStiffSample = (editor) =>
  startOn(editor, { ...sampleFiles(), 'Butai.pmx': stiffDancer() }, ['Butai.pmx', 'dance.vmd', 'camera.vmd']);

/** Keys at these frames, each with its frame in its distance. */
export const cameraFile = (...frames) =>
  vmdWith(
    trackWith(
      'camera',
      '',
      frames.map((frame) => cameraKey(frame, { distance: -40 - frame })),
    ),
  );

/** An upright square on one bone, 10 units a side, that shows its colour or its texture as it is. */
export function card({ color = [1, 1, 1], texture = undefined, ...fields } = {}) {
  const corners = [
    [-5, 5, 0],
    [-5, 15, 0],
    [5, 15, 0],
    [5, 5, 0],
  ];
  const paint = {
    diffuse: [0, 0, 0, 1],
    ambient: color,
    texture: texture ? 0 : -1,
    flags: MaterialFlag.twoSided,
    indexCount: 6,
  };
  const mesh = { vertices: verticesAt(corners), indices: Uint32Array.of(0, 1, 2, 0, 2, 3) };
  return writePmx(
    tinyModel({ name: '板', ...mesh, textures: texture ? [texture] : [], materials: [material(paint)], ...fields }),
  );
}

export function plainPng(red, green, blue) {
  const png = new PNG({ width: 2, height: 2 });
  for (let at = 0; at < 16; at += 4) png.data.set([red, green, blue, 255], at);
  return PNG.sync.write(png);
}

export const shareOf = (pixels, color) =>
  share(pixels, (...pixel) => color.every((value, channel) => Math.abs(pixel[channel] - value) < 4));

/** Exports through the dialog, and reads the file. `choices` are texts to click there. */
export async function exportedVmd(editor, ...choices) {
  await editor.page.getByRole('button', { name: 'Export…' }).click();
  const dialog = editor.page.getByRole('dialog', { name: 'Export VMD' });
  for (const choice of choices) await dialog.getByText(choice).click();
  await dialog.getByRole('button', { name: 'Export…' }).click();
  const { vmd } = readVmd(await editor.saveAs('exported.vmd'));
  await expect(dialog).toHaveCount(0);
  return vmd;
}

/** Drops files that have no path, as a browser window gets them. */
export async function dropFiles(page, files) {
  const listed = Object.entries(files).map(([name, bytes]) => [name, Array.from(bytes)]);
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of given) transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, listed);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** Call it before an edit to a document with no unsaved work. It resolves once the host has that edit. */
export async function workJournalled(page) {
  const holdsWork = (request) => /writeJournal.*"dirty":true/.test(decodeURIComponent(request.url()));
  expect((await (await page.waitForRequest(holdsWork)).response()).ok()).toBe(true);
}

/** Delays requests that match the pattern, until the returned function is called. */
export async function holdBack(page, pattern) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
