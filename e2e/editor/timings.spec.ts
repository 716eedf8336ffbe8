import { boneKey, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { card, startOn } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';

/** A GPU that takes a tenth of a second over any picture, while `slow` is set. */
function slowGpu() {
  const { onSubmittedWorkDone } = GPUQueue.prototype;
  GPUQueue.prototype.onSubmittedWorkDone = async function () {
    await onSubmittedWorkDone.call(this);
    if (globalThis.slow) await new Promise((done) => setTimeout(done, 100));
  };
}

test('the overlay times each pass, and a slow adapter gives up pixels only while things move @picture', async ({
  editor,
  page,
}) => {
  await page.addInitScript(`if (globalThis.GPUQueue) (${slowGpu})()`);
  const slide = vmdWith(trackWith('bone', 'センター', [boneKey(0), boneKey(90_000, [9, 0, 0])]));
  const w = await startOn(editor, { 'card.pmx': card(), 'slide.vmd': slide });
  const width = () => w.picture.evaluate((canvas) => canvas.width);
  const full = await width();
  await w.menu('View', 'Frame timings');
  await w.seek(500);
  const timings = page.getByRole('status', { name: 'Frame timings' });
  await expect(timings).toHaveText(
    /Script\s+[\d.]+ ms\s+Skinning\s+\S+( ms)?\s+Shadows\s+[\d.]+ ms\s+Picture\s+[\d.]+ ms/,
  );
  await expect(timings).toContainText(`${full} ×`);

  await page.evaluate(() => Object.assign(globalThis, { slow: true }).slow);
  await page.keyboard.press('Space');
  await expect.poll(width).toBeLessThan(full / 2);
  await page.keyboard.press('Space');
  await w.settled();
  expect(await width()).toBe(full);
});
