import { bones, denseClip, HERE, X } from '../../tests/engine/playback/mixing/support.ts';
import { sampleFiles } from '../../tests/support/sample.ts';
import { cameraKey, clipWith, trackWith, turn, vmdWith } from '../../tests/support/scenes.ts';
import { cameraFile, exportedVmd, startOn, stiffDancer } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { holdNextJob } from '../support/paused-work.ts';
import { CAMERA, DANCE, post } from './shot-scene.ts';

const DENSE = vmdWith(...denseClip(clipWith(bones('頭', [0], [150, HERE, turn(X, 30)], [300]))).tracks.values());

async function startDirect(page, window) {
  const job = await holdNextJob(page);
  await window.button('Auto-direct…').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Direct', exact: true }).click();
  await job.held();
  return job;
}

test("a tool's preview is never saved, and goes on through jobs and edits until it is applied @long", async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'post.pmx': post(20), 'dense.vmd': DENSE });
  const [before, panel] = [(await window.steps()).length, page.locator('.tool-panel')];
  const steps = async () => (await window.steps()).slice(before);
  const reduce = async () => {
    await window.sceneItem('テスト').click();
    await window.menu('Edit', 'Reduce keys…');
    await expect(panel).toContainText('301 before');
  };
  const direct = await startDirect(page, window);
  for (const key of ['Escape', 'Control+z']) {
    await reduce();
    await page.keyboard.press(key);
    await expect(panel).toHaveCount(0);
    expect(await steps()).toEqual([]);
  }
  await reduce();
  await page.keyboard.press('0');
  await expect(page.getByText('A tool is open')).toBeVisible();
  for (const key of ['Escape', '0']) await page.keyboard.press(key);
  await expect(panel).toHaveCount(0);

  await reduce();
  await direct.release();
  await expect.poll(steps).toEqual(['Auto-direct']);
  await window.clickKey('テスト', 150);
  await page.keyboard.press('Delete');
  await expect(panel).toContainText('300 before');
  expect((await exportedVmd(editor, 'Motion only')).bones.frames).toHaveLength(300);
  await page.keyboard.press('Control+s');
  await editor.saveAs('open.butai');
  await page.keyboard.press('Control+z');
  await expect(panel).toContainText('301 before');
  await page.keyboard.press('Enter');
  await expect.poll(steps).toEqual(['Auto-direct', 'Reduce keys']);
  await expect(window.sceneItem('テスト')).toContainText(/\D[1-9] keys/);

  for (const key of ['Control+z', 'Escape']) await page.keyboard.press(key);
  await reduce();
  await window.menu('File', 'New');
  await window.button('Discard changes').click();
  await expect(panel).toHaveCount(0);
  await editor.reopen('open.butai');
  await expect(window.sceneItem('テスト')).toContainText('300 keys');
});

test('Undo takes back a job that is still running, and not the edit before it', async ({ editor, page }) => {
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE, 'camera.vmd': cameraFile(0, 300) });
  await window.sceneItem('Camera').click();
  await window.type('Angle Y', 25);
  const [before, tasks] = [await window.steps(), page.getByTestId('task')];
  const current = window.history.locator('[aria-current=true]');
  const frameTwice = async () => {
    const job = await holdNextJob(page);
    await page.evaluate(() => {
      globalThis.releaseJob = undefined;
      document.activeElement.blur();
    });
    for (const key of '12') await page.keyboard.press(`Alt+${key}`);
    await expect(tasks).toHaveCount(2);
    await job.held();
    return job;
  };

  await frameTwice();
  for (const left of [1, 0]) {
    await page.keyboard.press('Control+z');
    await expect(tasks).toHaveCount(left);
    await expect(current).toContainText(before.at(-1));
  }
  expect(await window.steps()).toEqual(before);
  for (const key of ['Control+y', 'Control+y']) await page.keyboard.press(key);
  const after = [...before, 'Frame the shot', 'Frame the shot'];
  await expect.poll(() => window.steps()).toEqual(after);

  await frameTwice();
  await window.history.locator('button').first().dispatchEvent('click');
  await expect(tasks).toHaveCount(0);
  expect(await window.steps()).toEqual(after);
});

test('a job leaves with its document', async ({ editor, page }) => {
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE });
  const direct = await startDirect(page, window);
  await window.menu('File', 'New');
  await expect(page.getByTestId('task')).toHaveCount(0);
  await direct.release();
  await expect(page.getByText('Drop a model')).toBeVisible();
  expect(await window.steps()).toEqual([]);
});

test('framings that are asked for at once all land, beside a lock on the next shot', async ({ editor, page }) => {
  const camera = vmdWith(trackWith('camera', '', [cameraKey(0), cameraKey(299), cameraKey(300, { distance: -20 })]));
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE, 'camera.vmd': camera });
  const before = (await window.steps()).length;
  const first = await holdNextJob(page);
  for (const key of '124') await page.keyboard.press(`Alt+${key}`);
  await window.seek(320);
  await window.button('Lock the shot').click();
  await first.release();
  await expect
    .poll(async () => (await window.steps()).slice(before))
    .toEqual(['Lock or unlock shot', 'Frame the shot', 'Frame the shot', 'Frame the shot']);
  await expect(window.button('Lock the shot')).toHaveAttribute('aria-pressed', 'true');
  expect((await window.changes()).at(-1)).toBe('Camera, 0–299');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a gaze is worked out again for a camera that moved meanwhile @long', async ({ editor, page }) => {
  const window = await startOn(editor, { 'Butai.pmx': stiffDancer(), 'camera.vmd': CAMERA });
  const gaze = async () => {
    await window.sceneItem('Butai').click();
    await window.menu('Motion', 'Look at the camera…');
    await window.button('Set keys').click();
  };
  const landed = async () => {
    await expect(window.history.locator('[aria-current=true]')).toContainText('Look at the camera');
    return (await exportedVmd(editor, 'Motion only')).bones;
  };
  const job = await holdNextJob(page);
  await gaze();
  await job.held();
  await window.sceneItem('Camera').click();
  await window.type('Angle Y', 25);
  await job.release();
  const meanwhile = await landed();
  await page.keyboard.press('Control+Z');
  await gaze();
  expect(meanwhile).toEqual(await landed());
});

test('an edit made during a bake is not counted as exported', async ({ editor, page }) => {
  const window = await startOn(editor, { 'Butai.pmx': sampleFiles()['Butai.pmx'], 'dense.vmd': DENSE });
  const job = await holdNextJob(page);
  await page.keyboard.press('Control+e');
  await page.getByRole('checkbox', { name: 'Bake physics into keys' }).check();
  await window.button('Export…').last().click();
  const written = editor.saveAs('baked.vmd');
  await job.held();
  await window.sceneItem('Butai').click();
  await page.getByRole('checkbox', { name: 'Visible' }).uncheck();
  await job.release();
  await written;
  await expect(page.getByTestId('task')).toHaveCount(0);
  await window.menu('File', 'New');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Discard changes' })).toBeVisible();
});
