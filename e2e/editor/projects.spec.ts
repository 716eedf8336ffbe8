import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { keyAt } from '../../engine/document/find-keys.ts';
import { clipIdOf, trackOf } from '../../engine/document/project.ts';
import { boneKey, morphKey, openBytes, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import {
  cameraFile,
  card,
  dropFiles,
  exportedVmd,
  holdBack,
  plainPng,
  shareOf,
  startOn,
  workJournalled,
  writeFiles,
} from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { editorWindow } from '../support/window.ts';

const BLUE = [0, 0, 255];
const FILES = {
  'song/model/card.pmx': card({ texture: 'b.png' }),
  'song/dance.vmd': vmdWith(trackWith('bone', 'センター', [boneKey(0), boneKey(50, [1, 0, 0])])),
  'song/camera.vmd': cameraFile(0, 40),
};
const start = (editor) => startOn(editor, { ...FILES, 'song/model/b.png': plainPng(...BLUE) }, Object.keys(FILES));
const status = (page) => page.getByTestId('document');
const dialogButton = (page, name) => page.getByRole('dialog').last().getByRole('button', { name, exact: true });

async function savedDistance(editor, path) {
  const { project } = await openBytes({ project: readFileSync(join(editor.folder, path)) });
  return -keyAt(trackOf(project, 'scene', 'camera'), 0).values[6];
}

async function saveAs(editor, path) {
  await editor.page.keyboard.press('Control+Shift+S');
  await editor.saveAs(path);
  await expect(status(editor.page)).toHaveText(/· saved$/);
}

/** Makes an edit, and waits until the host has it. */
async function editDistance(page, value) {
  const journalled = workJournalled(page);
  await editorWindow(page).type('Distance', value);
  await journalled;
}

test('a project keeps the work and the view, moves with its folder, and is listed with its picture @picture', async ({
  editor,
  page,
}) => {
  const window = await start(editor);
  await window.type('Distance', '33');
  await window.seek(25);
  await page.keyboard.press(']');
  await window.button('Motion').click();
  await expect(page).toHaveTitle('• Untitled – Butai');
  await window.settled();
  await saveAs(editor, 'song/work.butai');
  await expect(page).toHaveTitle('work.butai – Butai');
  await page.keyboard.press('Control+Z');
  await expect(status(page)).toHaveText('work.butai · not saved');
  await page.keyboard.press('Control+Y');
  await expect(status(page)).toHaveText('work.butai · saved');

  await window.menu('File', 'New');
  const picture = page.getByRole('list', { name: 'Recent projects' }).locator('img');
  const middle = await picture.evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(256, 144).getContext('2d');
    context.drawImage(image, 0, 0);
    return [...context.getImageData(140, 60, 1, 1).data];
  });
  expect([middle[0] < 30, middle[2] > 220]).toEqual([true, true]);
  await picture.click();
  await expect(status(page)).toHaveText('work.butai · saved');

  await editor.stop();
  renameSync(join(editor.folder, 'song'), join(editor.folder, 'moved'));
  await startOn(editor, {}, ['moved/work.butai']);
  expect([await window.frame(), await window.field('Loop end').inputValue()]).toEqual([25, '25']);
  await expect(window.button('Motion')).toHaveAttribute('aria-pressed', 'true');
  // At frame 25 the camera is 62 units away, where the card fills a twentieth of the picture.
  expect(shareOf(await window.pixels(), BLUE)).toBeCloseTo(0.05, 2);
  await window.button('Camera').click();
  await window.seek(0);
  await window.type('Distance', '+=1');
  await page.keyboard.press('Control+S');
  await expect(status(page)).toHaveText('work.butai · saved');
  expect([
    await savedDistance(editor, 'moved/work.butai'),
    await savedDistance(editor, 'moved/work.butai.bak'),
  ]).toEqual([34, 33]);
});

test('a missing model is asked for and its keys are kept; a packed project needs nothing @picture', async ({
  editor,
  page,
}) => {
  const window = await start(editor);
  await saveAs(editor, 'song/work.butai');
  await window.menu('File', 'Pack with its models…');
  await expect(page.getByRole('dialog')).toContainText('may not be redistributed');
  await dialogButton(page, 'Pack').click();
  await editor.saveAs('packed.butai');
  await expect(status(page)).toHaveText('packed.butai · saved');
  renameSync(join(editor.folder, 'song/model/card.pmx'), join(editor.folder, 'song/model/renamed.pmx'));

  await startOn(editor, {}, ['song/work.butai']);
  await expect(window.sceneItem('板')).toContainText('missing');
  expect((await exportedVmd(editor, 'Motion only')).bones.frames).toHaveLength(2);
  await window.side('Problems').getByText('card.pmx').click();
  await window.button('Find…').click();
  await editor.openPaths('song/model/renamed.pmx');
  await expect(window.sceneItem('板')).toHaveText('板2 keys');
  await page.keyboard.press('Control+S');
  await expect(status(page)).toHaveText('work.butai · saved');

  rmSync(join(editor.folder, 'song'), { recursive: true });
  await startOn(editor, {}, ['packed.butai']);
  expect(shareOf(await window.pixels(), BLUE)).toBeGreaterThan(0.05);
});

test('a file changed by something else is noticed, and a vanished folder leaves the work open', async ({
  editor,
  page,
}) => {
  const window = await start(editor);
  await saveAs(editor, 'song/work.butai');
  const path = join(editor.folder, 'song/work.butai');
  appendFileSync(path, 'theirs');
  await window.type('Distance', '21');
  await page.keyboard.press('Control+S');
  await expect(page.getByRole('dialog')).toContainText('work.butai has changed on disk');
  expect(readFileSync(path, 'latin1').endsWith('theirs')).toBe(true);
  await dialogButton(page, 'Replace it').click();
  await expect(status(page)).toHaveText('work.butai · saved');
  expect(await savedDistance(editor, 'song/work.butai')).toBe(21);

  rmSync(join(editor.folder, 'song'), { recursive: true });
  await window.type('Distance', '22');
  await page.keyboard.press('Control+S');
  await expect(page.getByRole('alert')).toContainText('work.butai');
  await expect(status(page)).toHaveText('work.butai · not saved');
  await saveAs(editor, 'rescued.butai');
  expect(await savedDistance(editor, 'rescued.butai')).toBe(22);
});

test('leaving asks first while an edit is in no file, and not once it is exported', async ({ editor, page }) => {
  const window = await start(editor);
  const asksOnClosing = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await asksOnClosing()).toBe(false);
  await window.type('Distance', '21');
  expect(await asksOnClosing()).toBe(true);
  await window.menu('File', 'Open sample');
  await dialogButton(page, 'Cancel').click();
  await exportedVmd(editor, 'Motion only');
  expect(await asksOnClosing()).toBe(true);
  await exportedVmd(editor, 'Camera, light');
  expect(await asksOnClosing()).toBe(false);
  await page.keyboard.press('Control+Z');
  await window.type('Distance', '23');
  await window.menu('File', 'New');
  await dialogButton(page, 'Discard changes').click();
  await expect(page.getByText('Drop a model')).toBeVisible();
  expect(await asksOnClosing()).toBe(false);
});

test('an edit made while the next document loads, or while this one is saved, is asked about', async ({
  editor,
  page,
}) => {
  const window = await start(editor);
  await saveAs(editor, 'work.butai');
  const [load, save] = [await holdBack(page, /load\.worker/), await holdBack(page, /saveProject/)];
  await window.menu('File', 'Open sample');
  await window.type('Distance', '21');
  load();
  const saving = page.waitForRequest(/saveProject/);
  await dialogButton(page, 'Save').click();
  await saving;
  await window.type('Distance', '22');
  save();
  await dialogButton(page, 'Save').click();
  await expect(page).toHaveTitle('Untitled – Butai');
  expect(await savedDistance(editor, 'work.butai')).toBe(22);
});

test('reopening the open project shows what was just saved, and a backup is saved under a new name', async ({
  editor,
  page,
}) => {
  const window = await start(editor);
  await saveAs(editor, 'work.butai');
  await window.type('Distance', '21');
  await page.keyboard.press('Control+O');
  await editor.openPaths('work.butai');
  await dialogButton(page, 'Save').click();
  await expect(window.history).not.toContainText('Open');
  await expect(window.field('Distance')).toHaveValue('21.00');

  await window.type('Distance', '23');
  await page.keyboard.press('Control+O');
  await editor.openPaths('work.butai.bak');
  await dialogButton(page, 'Save').click();
  await expect(status(page)).toHaveText('work.butai.bak');
  await expect(window.field('Distance')).toHaveValue('40.00');
  await window.type('Distance', '22');
  await page.keyboard.press('Control+S');
  await expect(page.getByRole('dialog').getByRole('textbox').last()).toHaveValue('work_restored.butai');
});

test('a scene that was only put together comes back after a crash, with the files named at launch', async ({
  editor,
  page,
}) => {
  const window = await start(editor);
  const journals = join(editor.home, 'journals');
  const holdsScene = (name) => name.endsWith('.journal') && readFileSync(join(journals, name)).includes('camera.vmd');
  await expect.poll(() => existsSync(journals) && readdirSync(journals).some(holdsScene)).toBe(true);
  await editor.stop('SIGKILL');
  writeFiles(editor, { 'face.vmd': vmdWith(trackWith('morph', 'あ', [morphKey(0, 1)])) });
  await editor.start(...Object.keys(FILES), 'face.vmd');
  await expect(page.getByRole('dialog')).toContainText('板 · Keys: 4');
  await dialogButton(page, 'Restore').click();
  await expect(window.sceneItem('板')).toHaveText('板3 keys');
});

test('megabytes of keys are recovered and saved whole, by a worker or without one @long', async ({ editor, page }) => {
  const keys = Array.from({ length: 60_000 }, (_, frame) => boneKey(frame, [frame, 0, 0]));
  const dance = trackWith('bone', 'センター', keys);
  const files = { 'card.pmx': card(), 'dance.vmd': vmdWith(dance), 'camera.vmd': cameraFile(0, 40) };
  const workers = [];
  page.on('worker', (worker) => worker.url().includes('post.worker') && workers.push(worker));
  const window = await startOn(editor, files);
  await editDistance(page, '31');
  expect(workers).not.toEqual([]);
  await editor.stop('SIGKILL');

  await editor.start();
  await dialogButton(page, 'Restore').click();
  await expect(window.field('Distance')).toHaveValue('31.00');
  await saveAs(editor, 'by-worker.butai');
  await page.route(/post\.worker/, (route) => route.fulfill({ status: 404 }));
  await page.keyboard.press('Control+Shift+S');
  await editor.saveAs('by-page.butai');
  for (const name of ['by-worker.butai', 'by-page.butai']) {
    const { project } = await openBytes({ project: readFileSync(join(editor.folder, name)) });
    const saved = trackOf(project, clipIdOf(project.actors[0]), 'bone', 'センター');
    expect(Buffer.compare(vmdWith(saved), files['dance.vmd']), name).toBe(0);
    expect(await savedDistance(editor, name)).toBe(31);
  }
});

/** Ends the page's own process, as a crash does. */
async function crash(page) {
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => undefined)]);
}

test('untitled work, with a model that has no path, survives the host being killed mid-edit @picture', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0, 40) });
  await dropFiles(page, { 'card.pmx': FILES['song/model/card.pmx'], 'b.png': plainPng(...BLUE) });
  await expect(window.sceneItem('板')).toBeVisible();
  await window.settled();
  await editDistance(page, '31');
  const centre = await window.pictureCentre();
  await window.drag(centre, { x: centre.x + 90, y: centre.y }, { button: 'right', release: false });
  await editor.stop('SIGKILL');

  await editor.start();
  await page.mouse.up({ button: 'right' });
  await dialogButton(page, 'Restore').click();
  await expect(window.field('Distance')).toHaveValue('31.00');
  await expect(window.field('Angle Y')).toHaveValue('0.0°');
  expect(shareOf(await window.pixels(), BLUE)).toBeGreaterThan(0.1);
  await expect(status(page)).toContainText('not saved');
});

test('a dead page leaves the work with the host, and a second window never takes a live one’s', async ({
  editor,
  page,
  context,
}) => {
  await start(editor);
  const [second, third] = [await context.newPage(), await context.newPage()];
  await editDistance(page, '18');
  await second.goto(page.url());
  await expect(editorWindow(second).field('Distance')).toHaveValue('40.00');
  await editDistance(second, '19');
  await crash(second);
  await third.goto(page.url());
  await expect(third.getByRole('dialog').getByRole('radio')).toHaveCount(1);
  await dialogButton(third, 'Restore').click();
  await expect(editorWindow(third).field('Distance')).toHaveValue('19.00');
  await expect(editorWindow(page).field('Distance')).toHaveValue('18.00');
});

test('the host killed mid-save leaves the old project or the new, and the work', async ({ editor, page }) => {
  const window = await start(editor);
  await saveAs(editor, 'song/work.butai');
  await editDistance(page, '27');
  const sent = page.waitForRequest((request) => request.url().includes('saveProject'));
  await page.keyboard.press('Control+S');
  await sent;
  await editor.stop('SIGKILL');
  expect([40, 27]).toContain(await savedDistance(editor, 'song/work.butai'));

  await editor.start('song/work.butai');
  const restore = dialogButton(page, 'Restore');
  await expect(restore.or(window.sceneItem('板'))).toBeVisible();
  if (await restore.isVisible()) await restore.click();
  await expect(window.field('Distance')).toHaveValue('27.00');
  await saveAs(editor, 'song/again.butai');
  expect(await savedDistance(editor, 'song/again.butai')).toBe(27);
});

test('an exception in one panel leaves the others and the work alone', async ({ editor, page }) => {
  const window = await start(editor);
  await window.type('Distance', '26');
  await page.evaluate(() => {
    const { toPrecision } = Number.prototype;
    Object.assign(globalThis, { mend: () => Object.assign(Number.prototype, { toPrecision }) });
    // Only the light's panel shows this number.
    Number.prototype.toPrecision = function (digits) {
      if (Math.round(this) === 8875) throw new Error('a fault in the light panel');
      return toPrecision.call(this, digits);
    };
  });
  await window.sceneItem('Light').click();
  await expect(page.getByRole('alert')).toContainText('Your work is intact');
  await saveAs(editor, 'work.butai');
  expect(await savedDistance(editor, 'work.butai')).toBe(26);
  await page.evaluate(() => void globalThis.mend());
  await window.button('Try again').click();
  await expect(window.field('Range')).toHaveValue('8875');
  expect(editor.errors.splice(0).every((error) => error.includes('a fault in the light panel'))).toBe(true);
});
