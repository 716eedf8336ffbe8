import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleFiles } from '../../tests/support/sample.ts';
import { butai } from '../support/command-line.ts';
import { cameraFile, startOn } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { difference, editorWindow, share } from '../support/window.ts';

test.use({ viewport: { width: 1100, height: 600 } });

const FILES = ['Butai.pmx', 'dance.vmd'];

/** Counts the requests that the page makes of its simulation, and can hold them back. */
function watchSimulation() {
  const { postMessage } = Worker.prototype;
  Object.assign(globalThis, { requests: 0, held: undefined, workers: new Set() });
  Worker.prototype.postMessage = function (...args) {
    const send = () => postMessage.apply(this, args);
    if (args[0]?.path?.[0] !== 'simulate') return send();
    globalThis.requests++;
    globalThis.workers.add(this);
    return globalThis.held ? globalThis.held.push(send) : send();
  };
}

async function startDancer({ page, folder, start }) {
  const sample = sampleFiles();
  for (const name of FILES) writeFileSync(join(folder, name), sample[name]);
  await page.addInitScript(watchSimulation);
  await start(...FILES);
  const window = editorWindow(page);
  await window.sceneItem('Butai').click();
  return window;
}

test('physics is simulated ahead, shows a marked stand-in until then, and is the same after an undo @picture', async ({
  editor,
}) => {
  const { page } = editor;
  const window = await startDancer(editor);
  const bar = page.getByRole('img', { name: 'Simulated frames' });
  const standIn = page.getByText('Simulating physics…');
  const requests = () => page.evaluate(() => globalThis.requests);
  const whole = `0-${await window.ruler.getAttribute('aria-valuemax')}`;
  await expect(bar).toHaveAttribute('data-ready', whole);

  const idle = await requests();
  await window.seek(200);
  const simulated = await window.pixels();
  await page.getByRole('checkbox', { name: 'Self shadow' }).first().click();
  await page.keyboard.press('ControlOrMeta+z');
  await window.settled();
  expect(await requests()).toBe(idle);

  await page.evaluate(() => Object.assign(globalThis, { held: [] }));
  await window.button('Gravity and wind…').click();
  await window.type('Direction X', 1);
  await window.sceneItem('Butai').click();
  await expect(standIn).toBeVisible();
  await expect(bar).toHaveAttribute('data-ready', '0-0');
  await expect(window.picture).toHaveAttribute('aria-busy', 'true');
  await page.evaluate(() => {
    for (const send of globalThis.held) send();
    globalThis.held = undefined;
  });
  expect(difference(await window.pixels(), simulated)).toBeGreaterThan(0.002);
  await expect(standIn).toBeHidden();

  await page.keyboard.press('ControlOrMeta+z');
  expect(difference(await window.pixels(), simulated)).toBe(0);

  const simulatedRed = (red, green, blue) => red > 200 && green < 90 && blue < 90;
  await window.button('Rigid bodies').click();
  const withBodies = share(await window.pixels(), simulatedRed);
  expect(withBodies).toBeGreaterThan(share(simulated, simulatedRed) + 0.001);
  await page.getByRole('checkbox', { name: 'Simulate hair and skirt' }).uncheck();
  expect(share(await window.pixels(), simulatedRed)).toBeLessThan(withBodies - 0.001);
  await expect(bar).toHaveAttribute('data-ready', '');
});

test('a trio is simulated on three workers as on one, also after an edit @picture @long', async ({ editor }) => {
  const { page, folder } = editor;
  const sample = sampleFiles();
  for (const [name, bytes] of Object.entries(sample)) if (!name.includes('/')) writeFileSync(join(folder, name), bytes);
  butai(editor, 'give-dance', ...FILES, 'Butai.pmx', 'Butai.pmx', '--delay', '5', '--plain-fit', '-o', 'trio.butai');
  await page.addInitScript(watchSimulation);
  const picturesWith = async (cores) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value, configurable: true }),
      cores,
    );
    await editor.start('trio.butai');
    const window = editorWindow(page);
    await window.seek(200);
    const before = await window.pixels();
    await window.sceneItem('Gravity').click();
    await window.seek(150);
    await window.type('Direction X', 1);
    await window.seek(200);
    const after = await window.pixels();
    await page.keyboard.press('ControlOrMeta+z');
    return { before, after, workers: await page.evaluate(() => globalThis.workers.size) };
  };
  const [one, three] = [await picturesWith(1), await picturesWith(8)];
  expect([one.workers, three.workers]).toEqual([1, 3]);
  expect(difference(one.before, one.after)).toBeGreaterThan(0.002);
  expect([difference(one.before, three.before), difference(one.after, three.after)]).toEqual([0, 0]);
});

test('a span keyed off, then baked in the window, gives the bytes that the command line bakes @long', async ({
  editor,
}) => {
  const { page, folder } = editor;
  const window = await startDancer(editor);
  await window.button('Key off or on…').click();
  await window.type('To frame', 60);
  await window.type('From frame', 40);
  await window.button('Set keys').click();
  expect((await window.steps()).at(-1)).toContain('Switch physics');

  const exported = async (name, baked) => {
    await page.keyboard.press('ControlOrMeta+e');
    await page.getByRole('checkbox', { name: 'Bake physics into keys' }).setChecked(baked);
    await window.button('Export…').last().click();
    const bytes = await editor.saveAs(name);
    // The file is there a moment before the dialog closes, and until then the dialog takes the keys.
    await expect(page.getByRole('dialog')).toHaveCount(0);
    return bytes;
  };
  await exported('keyed.vmd', false);
  const baked = await exported('baked.vmd', true);
  const bake = (motion) => {
    butai(editor, 'export', 'Butai.pmx', motion, '--physics', '-o', 'out.vmd');
    return readFileSync(join(folder, 'out.vmd'));
  };
  expect(bake('dance.vmd').equals(baked)).toBe(false);
  expect(bake('keyed.vmd').equals(baked)).toBe(true);
});

test('gravity is keyed at two frames, plays between them, and is undone, saved and reopened @long', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0, 60) });
  const gravity = window.sceneItem('Gravity');
  const expectAt = async (frame, acceleration, direction) => {
    await window.seek(frame);
    const shown = (name) => window.field(name).inputValue().then(Number);
    await expect
      .poll(() => Promise.all([shown('Acceleration'), shown('Direction X')]))
      .toEqual([acceleration, direction]);
  };
  await gravity.click();
  await window.type('Acceleration', 4);
  await window.seek(40);
  await window.type('Acceleration', 8);
  await window.type('Direction X', 1);
  await expect(gravity).toContainText('2 keys');
  await expect(window.row('Gravity')).toBeVisible();
  await expectAt(20, 6, 0.5);

  await page.keyboard.press('ControlOrMeta+z');
  await expectAt(10, 5, 0);
  await page.keyboard.press('ControlOrMeta+s');
  await editor.saveAs('wind.butai');
  await editor.reopen('wind.butai');
  await window.settled();
  await gravity.click();
  await expect(gravity).toContainText('2 keys');
  await expectAt(30, 7, 0);
});
