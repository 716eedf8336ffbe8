import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keysIn } from '../../engine/document/find-keys.ts';
import { clipsFromVmd } from '../../engine/files/vmd/vmd-to-clips.ts';
import { readVmd } from '../../formats/vmd/read-vmd.ts';
import { boneKey, morphKey, trackWith, vmdWith } from '../../tests/support/scenes.ts';
import { expect } from '../support/editor.ts';
import { editorWindow } from '../support/window.ts';

/** Each key's X is its frame, so that an exported key says where it came from. */
export const marked = (name, frames) =>
  trackWith(
    'bone',
    name,
    frames.map((frame) => boneKey(frame, [frame, 0, 0])),
  );

export const DANCE = [
  marked('左腕', [0, 10, 20, 30]),
  marked('右腕', [0, 20, 60]),
  marked('ｾﾝﾀｰ', [0, 40]),
  trackWith('morph', 'あ', [morphKey(0, 0), morphKey(10, 0), morphKey(20, 0), morphKey(50, 1)]),
];

/** Opens a motion with no model, with every row in view. */
export async function openMotion(editor, tracks = DANCE) {
  const { page } = editor;
  const ui = editorWindow(page);
  writeFileSync(join(editor.folder, 'dance.vmd'), vmdWith(...tracks));
  await editor.start('dance.vmd');
  await expect.poll(ui.steps).toEqual(['Open dance.vmd']);
  // A tall timeline shows every row, and leaves a small picture to draw.
  const { x, y } = await page.locator('.transport').boundingBox();
  await ui.drag({ x: x + 600, y: y - 1 }, { x: x + 600, y: 280 });
  await page.keyboard.press('Shift+O');
  let exports = 0;

  /** The columns of each track of an exported VMD, by name or else by kind. */
  async function exported() {
    await page.keyboard.press('Control+e');
    await page.keyboard.press('Enter');
    const { model, scene } = clipsFromVmd(readVmd(await editor.saveAs(`out${++exports}.vmd`)).vmd);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    return Object.fromEntries(
      [...model.tracks.values(), ...scene.tracks.values()].map((track) => [track.name || track.kind, keysIn(track)]),
    );
  }

  return {
    ...ui,
    exported,
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async holding(keys, act) {
      for (const key of keys) await page.keyboard.down(key);
      await act();
      for (const key of keys) await page.keyboard.up(key);
    },
    box: async (fromRow, from, toRow, to) => ui.drag(await ui.pointOf(fromRow, from), await ui.pointOf(toRow, to)),
    expectSelected: (count) =>
      expect(ui.selected).toHaveText(count ? new RegExp(`^${count.toLocaleString('en')} keys? `) : ''),
    rowNames: () => ui.timeline.getByRole('treeitem').evaluateAll((rows) => rows.map((row) => row.ariaLabel)),
  };
}

/** A bone track as `{ frame: X }`. */
export const xByFrame = ({ frames, values }) =>
  Object.fromEntries(Array.from(frames, (frame: number, key) => [frame, values[key * 7] + 0]));
