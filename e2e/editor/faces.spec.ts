import { keysIn } from '../../engine/document/find-keys.ts';
import { trackId } from '../../engine/document/track.ts';
import { clipsFromVmd } from '../../engine/files/vmd/vmd-to-clips.ts';
import { exportedVmd, startOnStiffSample } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { workOnlyWhenLookedAt } from '../support/paused-work.ts';
import { difference, share } from '../support/window.ts';

const isSkin = (red, green, blue) => red > 240 && green > 205 && green < 245 && blue > 180 && blue < 235;

test('the Face workspace stays on the head and keys a face @picture @long', async ({ editor, page }) => {
  await workOnlyWhenLookedAt(page);
  const w = await startOnStiffSample(editor);
  const { keyboard } = page;
  const panel = page.getByRole('complementary', { name: 'Face' });
  const slider = (name) => panel.getByRole('slider', { name, exact: true });
  const search = (text) => page.getByRole('searchbox', { name: 'Search morphs' }).fill(text);
  await w.sceneItem('Butai').click();
  await w.seek(700);
  const earlier = await w.pixels();

  await test.step('the face fills the picture wherever the dance goes, and the earlier view comes back', async () => {
    await keyboard.press('3');
    await expect(page.getByTestId('bones')).toHaveCount(0);
    for (const frame of [200, 400, 700]) {
      await w.seek(frame);
      expect(share(await w.pixels(), isSkin)).toBeGreaterThan(0.05);
    }
    await keyboard.press('2');
    await expect(w.button('Shot')).toHaveAttribute('aria-pressed', 'true');
    expect(difference(await w.pixels(), earlier)).toBe(0);
    await keyboard.press('3');
  });

  await test.step('morphs are found by group, by another width and by English name', async () => {
    await search('ウィンク2右');
    await expect(panel.getByRole('slider')).toHaveAccessibleName('ｳｨﾝｸ２右');
    await search('ANGRY');
    await expect(panel.getByRole('slider')).toHaveAccessibleName('怒り');
    await keyboard.press('Escape');
    await w.button('Mouth').click();
    await expect(panel.getByRole('heading')).toHaveText('Mouth');
  });

  await test.step('a slider keys with a lead-in, in one step, and Escape cancels', async () => {
    await w.type('Lead-in', 5);
    const { x, y, width } = await slider('お').boundingBox();
    const [from, to] = [0.3, 1.2].map((part) => ({ x: x + width * part, y: y + 12 }));
    await w.drag(from, to, { release: false });
    await expect(slider('お')).toHaveAttribute('aria-valuenow', '1');
    await keyboard.press('Escape');
    await page.mouse.up();
    await expect(slider('お')).toHaveAttribute('aria-valuenow', '0');
    await w.drag(from, to);
    expect((await w.steps()).slice(1)).toEqual(['Key morphs']);
    await expect(w.button('Key お (keyed here)')).toBeVisible();
  });

  await test.step('an expression is saved, the face cleared, and the expression applied', async () => {
    await w.button('Save the face as an expression…').click();
    await keyboard.insertText('Oh');
    await keyboard.press('Enter');
    await w.seek(720);
    await w.button('Clear').click();
    await w.button('In use').click();
    await panel.getByRole('button', { name: /^お/, pressed: true }).waitFor();
    await expect(panel.locator('[role="slider"]:not([aria-valuenow="0"])')).toHaveCount(0);
    await w.seek(740);
    await w.button('Oh').click();
    await expect(slider('お')).toHaveAttribute('aria-valuenow', '1');
  });

  await test.step('without auto-key a change is marked until Enter keys it', async () => {
    await w.seek(760);
    await w.button('Auto-key').click();
    await w.type('お weight', 0.25);
    await expect(w.button('Key お (changed, not keyed)')).toBeVisible();
    await keyboard.press('Enter');
    await expect(w.button('Key お (keyed here)')).toBeVisible();
    await w.button('Auto-key').click();
    await keyboard.press('2');
    await w.type('Weight', 0.5);
    await keyboard.press('3');
  });

  await w.seek(780);
  await w.button('Clear').click();
  for (const [button, step] of [
    ['Blinks…', 'Add blinks'],
    ['Gaze…', 'Look at the camera'],
  ]) {
    await w.button(button).click();
    await w.type('To frame', 1400);
    await w.type('From frame', 800);
    await w.button('Set keys').click();
    await expect.poll(async () => (await w.steps()).at(-1)).toBe(step);
  }

  const { tracks } = clipsFromVmd(await exportedVmd(editor, 'Motion and morphs')).model;
  const keys = (kind, name, first) => keysIn(tracks.get(trackId(kind, name)), [[first, 2000]]);
  const vowel = keys('morph', 'お', 650);
  expect([...vowel.frames]).toEqual([695, 700, 715, 720, 735, 740, 755, 760, 775, 780]);
  expect([...vowel.values]).toEqual([0, 1, 1, 0, 0, 1, 1, 0.5, 0.5, 0]);
  expect(keys('morph', 'まばたき', 800).values.filter((weight) => weight === 1).length).toBeGreaterThan(3);
  const eyes = keys('bone', '両目', 800);
  expect([eyes.frames[0], eyes.frames.at(-1)]).toEqual([800, 1400]);
  expect(eyes.values.slice(7, 14)).not.toEqual(eyes.values.slice(0, 7));
});
