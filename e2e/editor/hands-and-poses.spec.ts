import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeVpd } from '../../formats/vpd/write-vpd.ts';
import { turn } from '../../tests/support/scenes.ts';
import { startOn, startOnStiffSample, stiffDancer, writeFiles } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { boneSearch, pickBone } from '../support/window.ts';

function controls(page, w) {
  const slider = (name) => page.getByRole('slider', { name, exact: true });
  return {
    slider,
    shows: (name, value) =>
      expect.poll(async () => Number(await slider(name).getAttribute('aria-valuenow'))).toBeCloseTo(value, 1),
    async slide(name, to) {
      const { x, y, width, height } = await slider(name).boundingBox();
      await w.drag({ x: x + width * 0.8, y: y + height / 2 }, { x: x + 6 + (width - 12) * to, y: y + height / 2 });
    },
    steps: async () => (await w.steps()).slice(1),
  };
}

test('the figure picks bones, one click shapes a hand, and a slider’s drag is one step', async ({ editor, page }) => {
  const w = await startOn(editor, { 'Butai.pmx': stiffDancer() });
  const { shows, slide, steps } = controls(page, w);
  await w.sceneItem('Butai').click();
  const figure = page.getByRole('toolbar', { name: 'Body and hands' });
  await figure.getByRole('button', { name: /^左足ＩＫ / }).click();
  await expect(w.field('Bone rotation Z')).toBeInViewport({ ratio: 1 });
  await figure.getByRole('button', { name: /^左手首 / }).click({ modifiers: ['Shift'] });
  await expect(figure.getByRole('button', { pressed: true })).toHaveCount(2);
  await w.button('Pick children').click();
  await expect(w.button('All fingers of the left hand')).toHaveAttribute('aria-pressed', 'true');

  await w.button('Hands').click();
  await w.button('Left hand: peace').click();
  await shows('Left hand: Ring', 1);
  await shows('Right hand: Ring', 0);
  await slide('Left hand: Index', 0.5);
  await shows('Left hand: Index', 0.5);
  expect(await steps()).toEqual(['Pose', 'Pose']);
  await page.keyboard.press('Control+z');
  await shows('Left hand: Index', 0);
});

test('the picker works by keyboard, and hands follow auto-key and Span in a mix @long', async ({ editor, page }) => {
  const w = await startOnStiffSample(editor);
  const { shows, slide, steps } = controls(page, w);
  await w.sceneItem('Butai').click();
  await pickBone(page, '左腕捩2');
  await expect(boneSearch(page)).toHaveValue(/^左腕捩2/);
  await pickBone(page, '頭');
  await w.button('Body and hand picker').focus();
  for (const key of ['Tab', 'ArrowDown', 'Enter', 'ArrowDown', 'Shift+Enter']) await page.keyboard.press(key);
  await expect(boneSearch(page)).toHaveValue(/^上半身2.* and 1 more$/);
  expect([await w.frame(), await steps()]).toEqual([0, []]);

  await w.button('Hands').click();
  await w.seek(100);
  await w.button('Auto-key').click();
  await w.button('Both hands: thumbs up').click();
  await shows('Right hand: Curl', 1);
  expect(await steps()).toEqual([]);
  await page.keyboard.press('Control+z');
  await w.button('Auto-key').click();

  await w.button('Clips').click();
  await w.button('+ Corrections').click();
  await w.button('Keys').click();
  await page.keyboard.press('[');
  await w.seek(400);
  await page.keyboard.press(']');
  await w.seek(250);
  await w.button('Span').click();
  await w.button('Right hand: point').click();
  await slide('Right hand: Little', 0);
  for (const frame of [130, 200, 300, 370]) {
    await w.seek(frame);
    for (const [finger, value] of Object.entries({ Index: 0, Middle: 1, Little: 0 }))
      await shows(`Right hand: ${finger}`, value);
  }
  expect((await steps()).slice(-2)).toEqual(['Hold a pose over a span', 'Hold a pose over a span']);
  expect((await w.changes()).at(-1)).toContain('101–399');
});

test('the library blends, mirrors, saves and names bad files, and outlives a restart @long', async ({
  editor,
  page,
}) => {
  const bones = [{ name: '左腕', translation: [0, 0, 0], rotation: turn([0, 0, 1], 60) }];
  writeFiles(editor, { 'mine/arms/wave.vpd': writeVpd({ modelName: '', bones, morphs: [] }), 'mine/bad.vpd': 'no' });
  const w = await startOn(editor, { 'Butai.pmx': stiffDancer() });
  const { shows, slide, steps } = controls(page, w);
  const angle = async () => Number.parseFloat(await w.field('Bone rotation Z').getAttribute('title'));
  const angleIs = (degrees) => expect.poll(angle).toBeCloseTo(degrees, -0.5);
  await w.sceneItem('Butai').click();
  await pickBone(page, '右腕');
  await w.menu('Motion', 'Add a folder of poses…');
  await editor.openPaths('mine');
  await page.getByText('1 file cannot be used').click();
  await expect(page.getByText(/^bad\.vpd: This is not a VPD pose/)).toBeVisible();

  const part = page.getByRole('combobox', { name: 'Part to pose' });
  await part.selectOption('Right arm');
  await w.button('wave').click();
  await expect(page.getByText('arms/wave.vpd has nothing for these bones.')).toBeVisible();
  await w.button('Mirrored').click();
  await w.button('wave').click();
  await angleIs(-60);
  await slide('Blend', 0.25);
  await angleIs(-15);
  await slide('Blend', 0.5);
  await angleIs(-30);
  expect(await steps()).toEqual(['Pose', 'Pose', 'Pose']);

  await part.selectOption('Left arm');
  await slide('Blend', 0);
  await angleIs(-30);
  await part.selectOption('Right arm');
  await w.button('wave').click();
  await angleIs(-60);
  await slide('Blend', 0);
  await angleIs(-30);
  await w.seek(5);
  await shows('Blend', 1);

  await w.button('Save the pose to the library…').click();
  await w.field('Name of the pose').fill('a/b');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('A pose’s name is a file’s name');
  await expect(w.field('Name of the pose')).toHaveValue('a/b');
  await w.field('Name of the pose').fill('決め.vpd');
  await page.keyboard.press('Enter');
  await expect(w.button('決め')).toBeVisible();
  await editor.reopen('Butai.pmx');
  await w.settled();
  await w.sceneItem('Butai').click();
  await pickBone(page, '右腕');
  await w.button('Poses').click();
  await expect(page.locator('.pose-tile')).toHaveText(['決め', 'wave']);
  await w.button('決め').click();
  await angleIs(-30);
  await w.button('Delete 決め').click();
  await w.button('Delete').click();
  await page.getByRole('combobox', { name: 'Folder' }).selectOption('mine (2)');
  await w.button('Take this folder out of the library').click();
  await expect(page.getByText(/^Add a folder of VPD files/)).toBeVisible();
  expect([readdirSync(join(editor.home, 'poses')), readdirSync(join(editor.folder, 'mine'))]).toEqual([
    ['決め.vpd.bak'],
    ['arms', 'bad.vpd'],
  ]);
});
