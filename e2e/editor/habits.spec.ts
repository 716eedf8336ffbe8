import { writePmx } from '../../formats/pmx/write-pmx.ts';
import { writeVpd } from '../../formats/vpd/write-vpd.ts';
import { boneKey, legModel, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { cameraFile, card, dropFiles, exportedVmd, startOn, workJournalled } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';

const column = ({ camera }, index) =>
  Array.from(camera.frames, (frame, key) => [frame, camera.values[key * 8 + index]]);
const dance = vmdWith(
  ...['左足', '左ひざ', '左足ＩＫ'].map((name) => trackWith('bone', name, [boneKey(9, [0, 1, 0])])),
);

test('what is typed goes to the key that was shown, however the field is left', async ({ editor, page }) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0, 20, 60) });
  await window.clickKey('Camera', 20);
  await window.field('Distance').click();
  await page.keyboard.insertText('7');
  await window.clickKey('Camera', 60);

  // Arrows step the playhead after a list was clicked, and easing between keys leaves the inspector where it is.
  await page.getByRole('combobox', { name: 'Projection' }).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowLeft');
  await window.button('In-out').click();
  await window.type('Distance', '9');
  const exported = await exportedVmd(editor);
  expect(column(exported, 6)).toEqual([
    [0, -40],
    [20, -7],
    [59, -9],
    [60, -100],
  ]);
  expect([...exported.camera.flags]).toEqual([0, 0, 0, 0]);

  await page.keyboard.press('Control+S');
  await editor.saveAs('work.butai');
  await window.field('Angle Z').click();
  await page.keyboard.press('Tab');
  await page.keyboard.insertText('55');
  await page.keyboard.press('Control+S');
  await expect.poll(window.steps).toHaveLength(5);
  await expect(page.getByTestId('document')).toHaveText('work.butai · saved');
});

test('unkeyed changes are undone and redone in their turn, and outlive a crash', async ({ editor, page }) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0, 20) });
  await window.button('Auto-key').click();
  await window.seek(20);
  await window.type('Distance', '5');
  await window.button('In-out').click();
  const note = page.getByText('Not keyed: frame 20');
  await page.keyboard.press('Control+Z');
  await expect(window.button('Linear')).toHaveAttribute('aria-pressed', 'true');
  await expect(note).toBeVisible();
  await window.seek(3);
  await page.keyboard.press('Control+Z');
  await expect(window.field('Distance')).toHaveValue('60.00');
  const journalled = workJournalled(page);
  await page.keyboard.press('Control+Y');
  await journalled;
  await editor.stop('SIGKILL');
  await editor.start();
  await window.button('Restore').click();
  await expect(note).toBeVisible();
  await expect(window.field('Distance')).toHaveValue('5.00');
});

test('a lens typed in the free view is kept when that view is keyed', async ({ editor, page }) => {
  const window = await startOn(editor, { 'card.pmx': card() });
  await window.type('View angle', '12');
  await page.keyboard.press('Enter');
  expect(column(await exportedVmd(editor), 7)).toEqual([[0, 12]]);
  await window.type('Distance', '80');
  await expect(window.button('Shot')).toHaveAttribute('aria-pressed', 'true');
});

test("the inspector starts at its top, and the palette knows MMD's words", async ({ editor, page }) => {
  const window = await startOn(editor, { 'card.pmx': card(), 'camera.vmd': cameraFile(0, 20) });
  await page.setViewportSize({ width: 1280, height: 400 });
  const inspector = page.locator('.inspector');
  await window.sceneItem('板').click();
  await expect(inspector).toContainText('Additive blending');
  await inspector.evaluate((panel) => panel.scrollTo(0, panel.scrollHeight));
  expect(await inspector.evaluate((panel) => panel.scrollTop)).toBeGreaterThan(0);
  await window.sceneItem('Camera').click();
  await expect(inspector).toHaveJSProperty('scrollTop', 0);
  await page.keyboard.press('Control+K');
  await page.getByPlaceholder('Search commands').fill('unused frames');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveText(['Remove keys that change nothing']);
});

test('a dance waits beside a stage for its dancer, and a placed pose counts as work', async ({ editor, page }) => {
  const window = await startOn(editor, { 'dance.vmd': dance, 'stage.pmx': card({ name: '舞台' }) });
  await dropFiles(page, { 'dancer.pmx': writePmx(legModel()) });
  await expect(window.sceneItem('テスト')).toHaveText('テスト3 keys');
  await expect(window.sceneItem('舞台')).toHaveText('舞台');

  // After a switch to another item, Delete must spare the previous item's keys, and Enter must key nothing unpicked.
  await window.sceneItem('テスト').click();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Pick a bone or choose a row first.')).toBeVisible();
  await page.keyboard.press('Control+A');
  await window.sceneItem('Camera').click();
  await page.keyboard.press('Delete');
  await expect(window.sceneItem('テスト')).toHaveText('テスト3 keys');

  const bones = [{ name: 'センター', translation: [1, 0, 0], rotation: [0, 0, 0, 1] }];
  await dropFiles(page, { 'pose.vpd': writeVpd({ modelName: '', bones, morphs: [] }) });
  await expect(window.sceneItem('テスト')).toHaveText('テスト4 keys');
  await window.menu('File', 'New');
  await expect(page.getByRole('dialog', { name: 'Save the changes to Untitled?' })).toBeVisible();
});
