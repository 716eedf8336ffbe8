import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { keyAt } from '../../engine/document/find-keys.ts';
import { trackId } from '../../engine/document/track.ts';
import { clipsFromVmd } from '../../engine/files/vmd/vmd-to-clips.ts';
import { PHYSICS_OFF } from '../../formats/vmd/vmd.ts';
import { bone, joint, rigidBody } from '../../tests/support/models.ts';
import { boneKey, trackWith, turn, vmdWith } from '../../tests/support/scenes.ts';
import { card, exportedVmd, startOn } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { fileDialog } from '../support/file-dialog.ts';
import { pickBone } from '../support/window.ts';

const near = (...values) => values.map((value) => expect.closeTo(value, 1));
const beside = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const ROOT = bone('センター', { position: [0, 10, 0] });
const ARM = bone('腕', { parent: 0, position: [0, 10, 0] });

async function startPosing(editor, files, open = Object.keys(files)) {
  const { page } = editor;
  const w = await startOn(editor, files, open);
  await w.sceneItem('板').click();
  const overlay = page.getByTestId('bones');
  const three = (name) => () =>
    Promise.all(
      [...'XYZ'].map(async (axis) => Number.parseFloat(await w.field(`${name} ${axis}`).getAttribute('title'))),
    );
  return {
    ...w,
    angles: three('Bone rotation'),
    position: three('Bone position'),
    choose: (name) => pickBone(page, name),
    async pivot() {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const [x, y] = (await overlay.getAttribute('data-pivot')).split(' ').map(Number);
      return beside(await overlay.boundingBox(), x, y);
    },
    async exported() {
      const { model } = clipsFromVmd(await exportedVmd(editor, 'Motion and morphs'));
      return (name) => model.tracks.get(trackId('bone', name));
    },
  };
}

test('each coloured ring, a plane, parent axes and Shift write what they show @long', async ({ editor, page }) => {
  const w = await startPosing(editor, { 'card.pmx': card({ bones: [ROOT, ARM] }) });
  const { keyboard } = page;
  await w.choose('腕');
  const at = await w.pivot();

  // Seen from the front, the near sides of X and Y are lines, and a ring's radius of 54 pixels is a radian.
  for (const [from, to, angles] of [
    [[0, 25], [0, -2], near(28.65, 0, 0)],
    [[25, 0], [-2, 0], near(0, 28.65, 0)],
    [[38, 38], [38, -38], near(0, 0, 90)],
  ]) {
    await w.drag(beside(at, ...from), beside(at, ...to));
    await expect.poll(w.angles).toEqual(angles);
    await keyboard.press('Control+z');
  }

  await keyboard.press('z');
  await w.drag(beside(at, 22, -28), beside(at, 42, -38));
  const [x, y, z] = await w.position();
  expect(x).toBeGreaterThan(0.5);
  expect([y, z]).toEqual(near(x / 2, 0));
  await keyboard.press('Control+z');

  // The placement turns the parent's Y to the left, and the bone's own rotation has no part in it.
  await w.type('Bone rotation Z', 45);
  await w.type('Rotation Z', 90);
  await w.type('Position X', 10);
  await w.type('Position Y', 10);
  for (const [axes, arrow, way, moved] of [
    ['Parent axes', [-55, 0], [-2, 12], near(0, x, 0)],
    ['World axes', [55, 0], [2, 12], near(0, -x, 0)],
  ]) {
    await w.menu('Motion', axes);
    const from = beside(await w.pivot(), ...arrow);
    await keyboard.down('Shift');
    await w.drag(from, beside(from, ...way));
    await keyboard.up('Shift');
    await expect.poll(w.position).toEqual(moved);
    await keyboard.press('Control+z');
  }
});

test('angles go to all selected keys, with one sign in the inspector, the graph and Multiply and add', async ({
  editor,
  page,
}) => {
  const keys = [0, 10, 20].map((frame) => boneKey(frame, [0, 0, 0], turn([0, 1, 0], frame)));
  const crowd = Array.from({ length: 40 }, (_, index) => bone(`骨${index}`, { parent: 0, position: [4, 14, 0] }));
  const w = await startPosing(editor, {
    'card.pmx': card({ bones: [ROOT, ...crowd, { ...ARM, position: [0, 5, 0] }] }),
    'turn.vmd': vmdWith(trackWith('bone', '腕', keys)),
  });
  const { keyboard } = page;

  await test.step('a bone picked in the picture brings its row into view', async () => {
    await w.choose('腕');
    const arm = await w.pivot();
    await w.choose('センター');
    await expect(w.row('センター')).toBeInViewport();
    await expect(w.row('腕')).not.toBeInViewport();
    await page.mouse.click(arm.x, arm.y);
    await expect(w.row('腕')).toBeInViewport();
    await expect(w.row('腕')).toHaveAttribute('aria-selected', 'true');
  });

  await keyboard.press('Shift+R');
  await expect(w.selected).toHaveText('3 keys selected');
  await w.type('Bone rotation X', 15);
  await w.type('Bone rotation Y', '+=5');
  await keyboard.press('r');
  for (const [axis, add] of Object.entries({ X: '1', Y: '2', Z: '-3' }))
    await w.field(`Angle ${axis}: Then add`).fill(add);
  await w.button('Apply').click();
  await w.button('Graph').click();
  for (const frame of [0, 10, 20]) {
    await w.seek(frame);
    await expect.poll(w.angles).toEqual(near(16, frame + 7, -3));
    await expect(page.getByRole('list', { name: 'Channels' })).toContainText(
      new RegExp(`X16.00.*Y${frame + 7}.00.*Z-3.00`),
    );
  }
});

test('an unkeyed change outlasts replacing and removing the model, and hides no correction', async ({
  editor,
  page,
}) => {
  const files = {
    'card.pmx': card({ bones: [ROOT, ARM, bone('尾', { parent: 0 })] }),
    'other.pmx': card({ name: '別', bones: [{ ...ARM, parent: -1 }, ROOT] }),
  };
  const w = await startPosing(editor, files, ['card.pmx']);
  await w.seek(40);
  await w.button('Auto-key').click();
  for (const name of ['尾', '腕']) {
    await w.choose(name);
    await w.type('Bone rotation Z', 30);
  }
  await w.menu('Scene', 'Replace the model…');
  await editor.openPaths('other.pmx');
  await expect(w.sceneItem('別')).toBeVisible();
  await w.choose('センター');
  await expect.poll(w.angles).toEqual(near(0, 0, 0));
  await w.choose('腕');
  await expect.poll(w.angles).toEqual(near(0, 0, 30));
  await w.menu('Scene', 'Remove from the scene');
  await expect(page.getByText('Not keyed: frame 40')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await w.sceneItem('板').click();
  await w.choose('尾');
  await expect.poll(w.angles).toEqual(near(0, 0, 30));

  await page.keyboard.press('Shift+C');
  await w.type('Bone rotation Z', '+=20');
  await expect.poll(w.angles).toEqual(near(0, 0, 50));
  expect((await w.steps()).slice(1)).toEqual(['Set key', 'Correct over a span']);
});

test('physics is keyed off below the picked bones only, and a cancelled bake writes nothing', async ({
  editor,
  page,
}) => {
  const parents = { 髪: 0, 毛先: 1, 裾: 0 };
  const swinging = Object.entries(parents).map(([name, parent], index) =>
    bone(name, { parent, position: [index, 8, 0] }),
  );
  const bones = [ROOT, ...swinging];
  const w = await startPosing(editor, {
    'card.pmx': card({
      bones,
      rigidBodies: bones.map(({ position }, index) =>
        rigidBody({ bone: index, position, mask: 0, mode: index > 0 ? 1 : 0 }),
      ),
      joints: swinging.map(({ parent, position }, index) => joint({ bodyA: parent, bodyB: index + 1, position })),
    }),
  });
  await w.choose('髪');
  await w.menu('Scene', 'Key physics off or on…');
  await expect(page.getByRole('radio', { name: /^Picked bones.*2 bones/ })).toBeChecked();
  await w.button('Set keys').click();
  const track = await w.exported();
  for (const name of ['髪', '毛先']) expect([...keyAt(track(name), 0).flags]).toEqual([...PHYSICS_OFF]);
  expect(track('裾')).toBeUndefined();

  // The bake is never handed its job, so it cannot finish before it is cancelled.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (args[0]?.path?.[0] !== 'export') postMessage.apply(this, args);
    };
  });
  await page.keyboard.press('Control+e');
  await page.getByRole('checkbox', { name: 'Bake physics into keys' }).check();
  await w.button('Export…').last().click();
  await fileDialog(page).chooseTarget(join(editor.folder, 'baked.vmd'));
  await page.getByTestId('task').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByTestId('task')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(existsSync(join(editor.folder, 'baked.vmd'))).toBe(false);
});
