import { exportedVmd, startOn } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { CAMERA, DANCE, post } from './shot-scene.ts';

test('the camera is flown into place, and a flight is recorded for one pass of a loop @long', async ({
  editor,
  page,
}) => {
  const window = await startOn(editor, { 'post.pmx': post(20), 'dance.vmd': DANCE, 'camera.vmd': CAMERA });
  const { keyboard, mouse } = page;
  const before = (await window.steps()).length;
  const steps = async () => (await window.steps()).slice(before);
  const [view, recording] = [page.locator('.pilot-view'), page.locator('.pilot-view[data-recording]')];
  const numberIn = async (name) => Number.parseFloat(await window.field(name).inputValue());
  const original = (await exportedVmd(editor, 'Camera, light')).camera;
  await window.sceneItem('Camera').click();
  await window.seek(120);
  await window.menu('Shot', 'Hand-held shake…');
  await expect(page.locator('.tool-panel')).toBeVisible();
  await window.button('Pilot').click();
  await expect(page.locator('.tool-panel')).toHaveCount(0);

  await test.step('paused, E rises and does not cut, and Esc takes a turn back', async () => {
    const [height, angle] = [await numberIn('Target Y'), await numberIn('Angle Y')];
    await keyboard.down('e');
    await expect.poll(() => numberIn('Target Y')).toBeGreaterThan(height + 1);
    await keyboard.up('e');
    await expect.poll(steps).toEqual(['Set key']);
    const from = await window.pictureCentre();
    await window.drag(from, { x: from.x + 100, y: from.y }, { release: false });
    await expect.poll(() => numberIn('Angle Y')).toBeLessThan(angle - 3);
    await keyboard.press('Escape');
    await mouse.up();
    expect(await numberIn('Angle Y')).toBe(angle);
    await mouse.wheel(0, -100);
    await expect(window.field('Speed')).toHaveValue('18.0');
    await keyboard.press('Control+z');
  });

  await test.step('Esc discards a recording, and the end of the loop keeps one', async () => {
    await keyboard.press('r');
    await expect(recording).toBeVisible();
    await keyboard.press('Escape');
    expect([await window.frame(), await steps()]).toEqual([120, ['Set key']]);
    await window.seek(150);
    await window.menu('Play', 'End the loop here');
    await window.seek(120);
    await window.menu('Play', 'Start the loop here');
    await keyboard.press('r');
    await keyboard.down('d');
    await expect.poll(steps).toEqual(['Record a flight']);
    await keyboard.up('d');
    await keyboard.press('Space');
    await keyboard.press('Escape');
    await expect(view).toHaveCount(0);
    expect(await steps()).toEqual(['Record a flight']);
    expect((await window.changes()).at(-1)).toMatch(/^Camera, 12\d–150$/);
    const { frames } = (await exportedVmd(editor, 'Camera, light')).camera;
    expect(frames.length - original.frames.length).toBeLessThan(12);
  });
});
