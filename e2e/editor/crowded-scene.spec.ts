import { stageFiles } from '../../engine/sample/stage/stage.ts';
import { sampleTune } from '../../engine/sample/tune.ts';
import { writeWav } from '../../formats/sound/write-wav.ts';
import { sampleFiles } from '../../tests/support/sample.ts';
import { boneKey, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { startOn, startOnStiffSample, stiffDancer } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { pickBone } from '../support/window.ts';

const { 'dance.vmd': dance, 'camera.vmd': camera } = sampleFiles();
const stage = stageFiles()['butai-stage.pmx'];

test('a stage that is listed first stays folded, and the dancer shows her rows @long', async ({ editor }) => {
  const window = await startOn(editor, { 'stage.pmx': stage, 'a.pmx': stiffDancer(), 'dance.vmd': dance });
  await expect(window.row('Butai Stage')).toHaveAttribute('aria-expanded', 'false');
  await expect(window.row('Butai')).toHaveAttribute('aria-expanded', 'true');
});

test("the second dancer of a duet shows her own morphs' rows @long", async ({ editor, page }) => {
  const [a, b] = ['A', 'B'].map((name) => stiffDancer({ name }));
  const window = await startOn(editor, { 'A.pmx': a, 'A.vmd': dance, 'B.pmx': b, 'B.vmd': dance });
  await window.sceneItem('B').click();
  await page.keyboard.press('3');
  const top = async (locator) => (await locator.boundingBox()).y;
  await expect.poll(async () => (await top(window.row('B'))) - (await top(window.timeline))).toBeLessThan(3 * 22);
});

test('a trio gives its longest dance, and keeps its actors and five rows of keys in view @long', async ({
  editor,
  page,
}) => {
  const dancers = Object.fromEntries(['A', 'B', 'C'].map((name) => [`${name}.pmx`, stiffDancer({ name })]));
  const nod = vmdWith(trackWith('bone', 'センター', [boneKey(0), boneKey(20, [0, -1, 0])]));
  const files = {
    'stage.pmx': stage,
    ...dancers,
    'A.vmd': dance,
    'camera.vmd': camera,
    'tune.wav': writeWav(sampleTune()),
    'C.vmd': nod,
  };
  const window = await startOn(editor, files);
  await window.menu('Scene', 'Give this dance to everyone…');
  await expect(page.getByRole('heading', { name: 'Give the dance of A to everyone' })).toBeVisible();
  await window.button('Cancel').click();

  await window.seek(300);
  await window.menu('Scene', 'Form a V');
  await window.menu('Scene', 'Fade in at the start');
  await page.keyboard.press('3');
  await expect(page.locator('.time-panel[data-crowded]')).toBeVisible();
  await expect.poll(async () => (await page.locator('.time-body').boundingBox()).height).toBeGreaterThan(5 * 22);
  await page.setViewportSize({ width: 1000, height: 600 });
  for (const name of ['Camera', 'Picture', 'A', 'C'])
    await expect(window.sceneItem(name).last()).toBeInViewport({ ratio: 0.5 });
});

test("a click on a bone's key shows its curve, and a hand shape shows in its span @long", async ({ editor, page }) => {
  const window = await startOnStiffSample(editor);
  await page.keyboard.press('2');
  await pickBone(page, '左腕');
  const curve = page.locator('.curve-plot');
  await expect(curve).not.toBeInViewport({ ratio: 1 });
  await page.getByRole('searchbox', { name: 'Search rows' }).fill('左腕');
  const { y, height } = await window.timeline.getByRole('treeitem', { name: /^左腕/ }).first().boundingBox();
  await page.mouse.click(await window.xOf(0), y + height / 2);
  await expect(curve).toBeInViewport({ ratio: 0.95 });

  await window.seek(100);
  await page.keyboard.press('Shift+C');
  await window.seek(400);
  await window.button('Hands').click();
  await page.locator('.hand-shape button').first().click();
  expect(await window.frame()).toBe(100);
});

test('a title that is added during the credits leaves them where they are @long', async ({ editor, page }) => {
  const window = await startOnStiffSample(editor);
  await window.menu('Scene', 'Credits at the end');
  const last = await window.ruler.getAttribute('aria-valuemax');
  await window.seek(620);
  await window.menu('Scene', 'Add a title');
  await expect(page.getByRole('slider', { name: 'Titles and fades' })).toHaveAttribute('aria-valuemax', '2');
  await expect(window.ruler).toHaveAttribute('aria-valuemax', last);
});
