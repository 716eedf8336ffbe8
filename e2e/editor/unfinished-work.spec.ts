import { sampleFiles } from '../../tests/support/sample.ts';
import { cameraFile, startOn, stiffDancer } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { holdNextJob } from '../support/paused-work.ts';

const asksOnClosing = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('an export asks before the window closes, and outlives its document @long', async ({ editor, page }) => {
  const window = await startOn(editor, { 'camera.vmd': cameraFile(0, 30) });
  expect(await asksOnClosing(page)).toBe(false);
  const job = await holdNextJob(page);
  await window.menu('File', 'Export GLB…');
  await window.button('Export…').last().click();
  const written = editor.saveAs('scene.glb');
  await job.held();
  expect(await asksOnClosing(page)).toBe(true);
  await window.menu('File', 'New');
  await expect(window.sceneItem('Camera')).not.toContainText('keys');
  await job.release();
  expect(Buffer.from(await written).toString('latin1', 0, 4)).toBe('glTF');
  await expect.poll(() => asksOnClosing(page)).toBe(false);
});

test('lyrics that were only typed are asked about, recovered and saved @long', async ({ editor, page }) => {
  const window = await startOn(editor, { 'Butai.pmx': stiffDancer(), 'dance.vmd': sampleFiles()['dance.vmd'] });
  const lyrics = page.getByRole('textbox', { name: 'Lyrics' });
  const showLyrics = () => window.menu('Motion', 'Lips from lyrics…');
  await showLyrics();
  const journalled = page.waitForResponse((response) => response.request().postDataBuffer()?.includes('la la la'));
  await lyrics.fill('la la la');
  await window.button('Cancel').click();
  expect(await asksOnClosing(page)).toBe(true);
  await journalled;

  await editor.stop('SIGKILL');
  editor.errors.length = 0;
  await editor.start();
  await window.button('Restore').click();
  await window.settled();
  await page.keyboard.press('Control+s');
  await editor.saveAs('song.butai');
  await expect.poll(() => asksOnClosing(page)).toBe(false);

  await editor.reopen('song.butai');
  await window.settled();
  await showLyrics();
  await expect(lyrics).toHaveValue('la la la');
  await expect(page.getByTestId('document')).toHaveText('song.butai · saved');
  await lyrics.fill('la la li');
  await expect(page.getByTestId('document')).toHaveText('song.butai · not saved');
});
