import { clipsFromVmd } from '../../engine/files/vmd/vmd-to-clips.ts';
import { bones, HERE, Z } from '../../tests/engine/playback/mixing/support.ts';
import { cameraKey, morphKey, trackWith, turn, vmdWith } from '../../tests/support/scenes.ts';
import { exportedVmd, startOn, stiffDancer, writeFiles } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { pickBone } from '../support/window.ts';

const ARMS = vmdWith(...['右腕', '左腕'].map((name) => bones(name, [0], [100, HERE, turn(Z, 40)], [200])));
const FACE = vmdWith(bones('右腕', [0]), trackWith('morph', 'あ', [morphKey(0, 0), morphKey(200, 1)]));

test('under a face layer, fields and faces show what plays, and a step says and marks what it changed', async ({
  editor,
  page,
}) => {
  const w = await startOn(editor, { 'Butai.pmx': stiffDancer(), 'arms.vmd': ARMS });
  writeFiles(editor, { 'face.vmd': FACE });
  await w.sceneItem('Butai').click();
  await page.keyboard.press('Control+I');
  await editor.openPaths('face.vmd');
  await w.button('As a new layer').click();
  await w.button('Keys').click();
  await w.seek(50);
  await pickBone(page, '右腕');
  const angle = async () => Math.abs(Number.parseFloat(await w.field('Bone rotation Z').inputValue()));
  await expect.poll(angle).toBe(20);

  // The ruler's top row of pixels holds nothing but the mark.
  const marked = () =>
    w.ruler.evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, 1);
      const xs = [...Array(canvas.width).keys()].filter((x) => data[4 * x + 3] > 0);
      const frameOf = (x) => Math.round(+canvas.dataset.start + x * canvas.dataset.framesPerPixel);
      return xs.length > 0 ? [frameOf(xs[0]), frameOf(xs.at(-1))] : [];
    });
  await expect.poll(marked).toEqual([]);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await w.type('Bone rotation Z', '*=1.5');
  await page.clock.runFor(200);
  expect(await marked()).toEqual([expect.closeTo(1, -0.6), expect.closeTo(99, -0.6)]);
  await page.clock.resume();
  await expect.poll(marked).toEqual([]);
  expect([await angle(), (await w.changes()).at(-1)]).toEqual([30, '右腕, 1–99']);
  await w.seek(150);
  await expect.poll(angle).toBe(20);

  await page.keyboard.press('3');
  const weight = (name) => page.getByRole('slider', { name, exact: true });
  await expect(weight('あ')).toHaveAttribute('aria-valuenow', '0.75');
  await w.button('Auto-key').click();
  await page.keyboard.press('Alt+7');
  await page.keyboard.press('Alt+8');
  for (const [name, value] of Object.entries({ あ: '0', い: '0', う: '1' }))
    await expect(weight(name)).toHaveAttribute('aria-valuenow', value);
});

test('a typed angle turns every picked bone', async ({ editor, page }) => {
  const w = await startOn(editor, { 'Butai.pmx': stiffDancer(), 'arms.vmd': ARMS });
  await w.sceneItem('Butai').click();
  await w.seek(50);
  await page.getByRole('searchbox', { name: 'Search rows' }).fill('腕');
  const row = (name) => w.timeline.getByRole('treeitem', { name: new RegExp(`^${name}( |$)`) }).first();
  await row('左肩').click();
  await row('左腕').click({ modifiers: ['ControlOrMeta'] });
  await w.type('Bone rotation X', 15);
  const { tracks } = clipsFromVmd(await exportedVmd(editor, 'Motion only')).model;
  const framesOf = (name) => [...tracks.get(`bone:${name}`).chunks[0].frames];
  expect([framesOf('左肩').at(-1), framesOf('左腕')]).toEqual([50, [0, 50, 100, 200]]);
});

test('the curve box names the curves that All leaves, and matches them when asked', async ({ editor, page }) => {
  const [plain, own] = [
    [20, 20, 107, 107],
    [64, 0, 64, 127],
  ];
  const keys = [cameraKey(0), cameraKey(50, { curves: [plain, plain, own, plain, plain, own].flat() })];
  const w = await startOn(editor, { 'camera.vmd': vmdWith(trackWith('camera', '', keys)) });
  await w.clickKey('Camera', 50);
  await expect(page.getByText('These curves differ and are not changed: Z, FOV')).toBeVisible();
  await w.type('Handle 1 X', 30);
  const firstHandles = async () =>
    [...(await exportedVmd(editor)).camera.curves.subarray(24)].filter((_, at) => at % 4 === 0);
  expect(await firstHandles()).toEqual([30, 30, 64, 30, 30, 64]);
  await w.button('Match').click();
  expect(await firstHandles()).toEqual(Array(6).fill(30));
});
