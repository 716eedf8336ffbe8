import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readVmd } from '../../formats/vmd/read-vmd.ts';
import { cameraFile, card, shareOf, startOn } from '../support/documents.ts';
import { CLI, expect, test } from '../support/editor.ts';

test('a damaged settings file is reported, and when the host dies the project can be downloaded', async ({
  editor,
  page,
}) => {
  writeFileSync(join(editor.home, 'settings.json'), '{"version":1,"values":{\n"grid":false\n"shotThumbnails":false}}');
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0) });
  await expect(page.getByRole('alert')).toContainText('settings.json: There is a mistake on line 3');
  await expect(window.button('Grid')).toHaveAttribute('aria-pressed', 'false');
  await window.button('Dismiss').last().click();

  await editor.stop('SIGKILL');
  await expect(page.getByRole('alert')).toContainText('has stopped');
  await window.type('Distance', '20');
  const [download] = await Promise.all([page.waitForEvent('download'), window.button('Download the project').click()]);
  await download.saveAs(join(editor.folder, download.suggestedFilename()));
  await expect(page.getByRole('alert')).toHaveText([/nothing can be saved/]);
  execFileSync(process.execPath, [CLI, 'export', download.suggestedFilename(), '-o', 'out.vmd'], {
    cwd: editor.folder,
  });
  expect([...readVmd(readFileSync(join(editor.folder, 'out.vmd'))).vmd.camera.values]).toContain(-20);
});

test('a GPU error that new devices do not cure is shown, with a way to try again @picture', async ({
  editor,
  page,
}) => {
  await page.addInitScript(() => {
    if (!globalThis.GPUDevice) return;
    const { createBuffer } = GPUDevice.prototype;
    GPUDevice.prototype.createBuffer = function (descriptor) {
      return createBuffer.call(this, globalThis.cured ? descriptor : { ...descriptor, usage: 0 });
    };
  });
  const window = await startOn(editor, { 'red.pmx': card({ color: [1, 0, 0] }), 'camera.vmd': cameraFile(0) });
  await expect(page.getByRole('alert')).toContainText(/could not draw the scene: .*usage/i);
  await page.evaluate(() => Object.assign(globalThis, { cured: true }).cured);
  await window.button('Try again').click();
  expect(shareOf(await window.pixels(), [255, 0, 0])).toBeGreaterThan(0.05);

  // A crash of the GPU process leaves the ruler's canvas like this.
  const ruler = window.timeline.locator('canvas').first();
  await ruler.evaluate((canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  const isPainted = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => ruler.evaluate(isPainted)).toBe(true);
});
