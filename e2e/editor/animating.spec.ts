import { startOn, stiffDancer } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { pickBone } from '../support/window.ts';

test('typed poses ease, and the slider makes an in-between in one step', async ({ editor, page }) => {
  const w = await startOn(editor, { 'Butai.pmx': stiffDancer() });
  await w.sceneItem('Butai').click();
  await pickBone(page, '右腕');
  const angle = async () => Number.parseFloat(await w.field('Bone rotation Z').inputValue());
  await w.seek(20);
  await w.type('Bone rotation Z', 40);
  await w.seek(5);
  await expect.poll(angle).toBeCloseTo(6.2, 0);
  await expect(w.button('Automatic curves')).toHaveAttribute('aria-pressed', 'true');

  const { x, y, width } = await page.getByRole('slider', { name: 'In-between' }).boundingBox();
  const steps = (await w.steps()).length;
  await w.drag({ x: x + width / 2, y: y + 12 }, { x: x + width + 20, y: y + 12 }, { release: false });
  await expect.poll(angle).toBe(50);
  await page.mouse.up();
  expect(await w.steps()).toHaveLength(steps + 1);

  await w.button('Auto-ease').click();
  await w.seek(40);
  await w.type('Bone rotation Z', 0);
  await w.seek(25);
  await expect.poll(angle).toBe(30);
});
