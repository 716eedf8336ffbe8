import { keyAt } from '../../engine/document/find-keys.ts';
import { trackId } from '../../engine/document/track.ts';
import { clipsFromVmd } from '../../engine/files/vmd/vmd-to-clips.ts';
import { sampleKey } from '../../engine/playback/sampling/sample-track.ts';
import { CURVE_PRESETS } from '../../engine/tools/keys/set-curves.ts';
import { readVpd } from '../../formats/vpd/read-vpd.ts';
import { exportedVmd, startOnStiffSample } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { workOnlyWhenLookedAt } from '../support/paused-work.ts';
import { boneSearch, difference, pickBone } from '../support/window.ts';

/** In pixels from the bone: the outer ring, and a point on an arrow. */
const [RING, ARROW] = [66, 55];
const beside = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const degreesBetween = (a, b) =>
  (360 / Math.PI) * Math.acos(Math.min(1, Math.abs([3, 4, 5, 6].reduce((sum, at) => sum + a[at] * b[at], 0))));

/** The sample dancer as the subject, without physics, seen from the front. */
async function startPosing(editor, frame) {
  const { page } = editor;
  await workOnlyWhenLookedAt(page);
  const w = await startOnStiffSample(editor);
  await w.sceneItem('Butai').click();
  await w.button('Free').click();
  await w.seek(frame);
  const overlay = page.getByTestId('bones');
  const painted = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  /** Where the picked bone's marker is. */
  async function pivot() {
    await painted();
    const [x, y] = (await overlay.getAttribute('data-pivot')).split(' ').map(Number);
    return beside(await overlay.boundingBox(), x, y);
  }
  return {
    ...w,
    overlay,
    steps: async () => (await w.steps()).slice(1),
    pivot,
    async choose(name) {
      await pickBone(page, name);
      return pivot();
    },
    picked: async () => (await boneSearch(page).inputValue()).split(' ')[0],
    number: async (name) => Number.parseFloat(await w.field(name).getAttribute('title')),
    /** How many pixels the overlay has painted. */
    async inked() {
      await painted();
      return overlay.evaluate(
        (canvas) =>
          canvas
            .getContext('2d')
            .getImageData(0, 0, canvas.width, canvas.height)
            .data.filter((value, at) => at % 4 === 3 && value > 0).length,
      );
    },
    /** The tracks of an exported VMD, by kind and name. */
    async exported(what = 'Motion and morphs') {
      const { model, scene } = clipsFromVmd(await exportedVmd(editor, what));
      return (kind, name = '') => (kind === 'camera' ? scene : model).tracks.get(trackId(kind, name));
    },
  };
}

test('bones are picked in the picture and posed with their handles @picture @long', async ({ editor, page }) => {
  const w = await startPosing(editor, 100);
  const before = await w.exported();
  const { keyboard, mouse } = page;
  const outside = beside(await w.overlay.boundingBox(), 30, 200);

  await test.step('hover names, a click picks and cycles, a box picks several', async () => {
    const [otherKnee, knee, ankle] = [await w.choose('右ひざ'), await w.choose('左ひざ'), await w.choose('左足ＩＫ')];
    await keyboard.press('c');
    await mouse.click(outside.x, outside.y);
    await expect(w.overlay).toHaveAttribute('data-pivot', '');
    await mouse.move(knee.x, knee.y);
    await expect(w.overlay).toHaveAttribute('data-hovered', /^左ひざ +knee_L$/);
    for (const name of ['左足ＩＫ', '左足首', '左足ＩＫ']) {
      await mouse.click(ankle.x, ankle.y);
      await expect.poll(w.picked).toBe(name);
    }
    await w.drag(beside(otherKnee, -4, -4), beside(knee, 4, 4));
    await expect(w.side('Pose · 2 bones')).toBeVisible();
    await keyboard.down('Shift');
    await mouse.click(knee.x, knee.y);
    await keyboard.up('Shift');
    await expect.poll(w.picked).toBe('右ひざ');
  });

  await test.step('a ring turns all picked bones in one step, with snapping, and Escape cancels', async () => {
    const head = await w.choose('頭');
    const arm = await w.choose('右ひじ');
    await keyboard.down('Shift');
    await mouse.click(head.x, head.y);
    await keyboard.up('Shift');
    await keyboard.press('x');
    await mouse.move(outside.x, outside.y);
    const pixels = await w.pixels();
    await w.drag(beside(head, RING, 0), beside(head, 40, -50), { release: false });
    await keyboard.press('Escape');
    await mouse.up();
    await mouse.move(outside.x, outside.y);
    expect(await w.steps()).toEqual([]);
    expect(difference(await w.pixels(), pixels)).toBeLessThan(0.002);
    await keyboard.press('Shift+X');
    const angle = (31.5 * Math.PI) / 180;
    await w.drag(beside(head, RING, 0), beside(head, RING * Math.cos(angle), -RING * Math.sin(angle)));
    await keyboard.press('Shift+X');
    expect(await w.steps()).toEqual(['Pose']);
    expect(await w.choose('右ひじ')).toEqual(arm);
  });

  await test.step('an IK goal follows the pointer, and the leg is solved during the drag', async () => {
    const [ankle, goal] = [await w.choose('左足首'), await w.choose('左足ＩＫ')];
    await w.drag(goal, beside(goal, 10, -40));
    for (const bone of ['左足ＩＫ', '左足首']) {
      const moved = await w.choose(bone);
      expect(Math.hypot(moved.x - ankle.x - 10, moved.y - ankle.y + 40)).toBeLessThan(2);
    }
  });

  await test.step('an arrow moves along one world axis, and a tenth as far with Ctrl', async () => {
    await keyboard.press('z');
    await keyboard.press('l');
    await expect(page.getByRole('combobox', { name: 'Axes of the handles' })).toHaveValue('world');
    const centre = await w.choose('センター');
    await w.drag(beside(centre, ARROW, 0), beside(centre, ARROW + 30, 25));
    const moved = await w.pivot();
    expect([moved.x - centre.x, moved.y - centre.y]).toEqual([expect.closeTo(30, 0), expect.closeTo(0, 1)]);
    await keyboard.down('Control');
    await w.drag(beside(moved, ARROW, 0), beside(moved, ARROW + 30, 0));
    await keyboard.up('Control');
    expect((await w.pivot()).x - moved.x).toBeCloseTo(3, 0);
  });

  await test.step('the path and the ghosts are switches', async () => {
    await w.choose('左手首');
    await keyboard.press('c');
    await keyboard.press('h');
    await mouse.move(outside.x, outside.y);
    for (const name of ['Path of the picked bone', 'Ghosts of the neighbouring keys']) {
      const without = await w.inked();
      await w.button(name).click();
      await expect.poll(w.inked).toBeGreaterThan(without + 300);
    }
  });

  await test.step('the shot camera is safe while a model is the subject, and Tab moves on', async () => {
    await w.button('Shot').click();
    await w.drag(outside, beside(outside, 60, 30));
    await w.drag(await w.pictureCentre(), beside(await w.pictureCentre(), 60, 30), { button: 'right' });
    await expect(w.button('Free')).toHaveAttribute('aria-pressed', 'true');
    expect(await w.steps()).toEqual(['Pose', 'Pose', 'Pose', 'Pose']);
    await keyboard.press('Tab');
    await expect(w.field('Distance')).toBeVisible();
    await keyboard.press('Tab');
    await expect(w.overlay).toBeVisible();
    await keyboard.press('Escape');
    await keyboard.press('Tab');
    await expect(page.locator(':focus')).toHaveCount(1);
  });

  const after = await w.exported();
  const [old, now] = [before, after].map((motion) => (name) => sampleKey(motion('bone', name), 100).values);
  for (const name of ['頭', '右ひじ']) expect(degreesBetween(old(name), now(name))).toBeCloseTo(30, 1);
  expect(now('左足ＩＫ')[1] - old('左足ＩＫ')[1]).toBeGreaterThan(2);
  expect(now('センター')[0] - old('センター')[0]).toBeGreaterThan(1.5);
  expect(now('センター')[1]).toBeCloseTo(old('センター')[1], 4);
});

test('a pose is typed, keyed, mirrored, copied, saved and loaded @long', async ({ editor, page }) => {
  const w = await startPosing(editor, 700);
  const { keyboard } = page;
  const angles = () => Promise.all(['X', 'Y', 'Z'].map((axis) => w.number(`Bone rotation ${axis}`)));
  const near = (...values) => values.map((value) => expect.closeTo(value, 2));

  await keyboard.press('Alt+b');
  await w.choose('左腕');
  expect(await angles()).toEqual(near(0, 0, 0));
  await w.type('Bone rotation Y', 20);
  await w.type('Bone rotation Z', 40);
  await w.button('In-out').click();
  await keyboard.press('Alt+x');
  await w.choose('右腕');
  expect(await angles()).toEqual(near(0, -20, -40));

  await w.type('Bone rotation X', 10);
  await keyboard.press('Alt+c');
  await w.seek(710);
  await keyboard.press('Alt+Shift+v');
  await w.choose('左腕');
  expect(await angles()).toEqual(near(10, 20, 40));

  await w.menu('Motion', 'Save the picked bones as VPD…');
  expect(readVpd(await editor.saveAs('arm.vpd')).pose.bones.map(({ name }) => name)).toEqual(['左腕']);
  await w.menu('Motion', 'Save pose as VPD…');
  await editor.saveAs('all.vpd');
  await w.seek(720);
  await keyboard.press('a');
  await keyboard.press('Alt+b');
  await w.choose('左腕');
  await w.menu('Motion', 'Load a VPD onto the picked bones…');
  await editor.openPaths('all.vpd');
  await expect.poll(angles).toEqual(near(10, 20, 40));
  await w.choose('右腕');
  expect(await angles()).toEqual(near(0, 0, 0));
  await w.menu('Motion', 'Load a VPD…');
  await editor.openPaths('all.vpd');
  await expect.poll(angles).toEqual(near(10, -20, -40));

  await test.step('without auto-key a change waits, S finds it and Enter keys it', async () => {
    await w.seek(730);
    await w.button('Auto-key').click();
    const steps = await w.steps();
    await w.choose('左手捩');
    await w.type('Twist', 45);
    await expect(page.getByText('Not keyed: frame 730')).toBeVisible();
    expect(await w.steps()).toEqual(steps);
    await w.choose('頭');
    await keyboard.press('s');
    await expect.poll(w.picked).toBe('左手捩');
    await keyboard.press('Enter');
    expect(await w.steps()).toEqual([...steps, 'Set key']);
    await w.button('Auto-key').click();
  });

  await w.choose('左ひざ');
  await page.getByRole('checkbox', { name: 'Solve 左足ＩＫ' }).uncheck();
  await w.seek(740);
  await keyboard.press('Enter');

  const motion = await w.exported();
  expect(degreesBetween(keyAt(motion('bone', '左手捩'), 730).values, [0, 0, 0, 0, 0, 0, 1])).toBeCloseTo(45, 2);
  expect([...keyAt(motion('bone', '左腕'), 700).curves.slice(12)]).toEqual([...CURVE_PRESETS.inOut]);
  expect([729, 730].map((frame) => sampleKey(motion('ik', '左足ＩＫ'), frame).flags[0])).toEqual([1, 0]);
  expect(keyAt(motion('bone', '左ひざ'), 740)).toBeDefined();
});

test('one drag corrects a bone, a morph or the camera over a span @picture @long', async ({ editor, page }) => {
  const w = await startPosing(editor, 200);
  const [before, cameraBefore] = [await w.exported(), await w.exported('Camera, light and shadow')];
  await page.keyboard.press('[');
  await w.seek(280);
  await page.keyboard.press(']');
  await page.keyboard.press('Shift+C');
  await expect(w.field('Span start')).toHaveValue('200');
  await expect(w.field('Span end')).toHaveValue('280');
  expect(await w.frame()).toBe(240);
  await w.type('Fade in', 20);

  const arm = await w.choose('右腕');
  await w.drag(beside(arm, RING, 0), beside(arm, 0, RING));
  await w.choose('センター');
  await w.type('Bone position Y', '+=2');
  await page.keyboard.press('3');
  await page.getByRole('searchbox', { name: 'Search morphs' }).fill('怒り');
  await w.type('怒り weight', '+=0.5');
  await page.keyboard.press('1');
  await w.type('Distance', '+=10');
  await w.button('Shot').click();
  await w.drag(await w.pictureCentre(), beside(await w.pictureCentre(), 50, 0), { button: 'right' });
  await w.button('Done').click();
  expect(await w.steps()).toEqual([
    ...Array(3).fill('Correct over a span'),
    ...Array(2).fill('Correct the camera over a span'),
  ]);

  const [after, cameraAfter] = [await w.exported(), await w.exported('Camera, light and shadow')];
  for (const [frame, share] of [
    [200, 0],
    [220, 1],
    [240, 1],
    [270, 1],
    [280, 0],
  ]) {
    const both = (from, to, ...track) => [from, to].map((motion) => sampleKey(motion(...track), frame).values);
    const [centre, camera] = [both(before, after, 'bone', 'センター'), both(cameraBefore, cameraAfter, 'camera')];
    expect(Math.abs(degreesBetween(...both(before, after, 'bone', '右腕')) - 90 * share)).toBeLessThan(1);
    expect(centre[1][1] - centre[0][1]).toBeCloseTo(2 * share, 1);
    expect(camera[1][6] - camera[0][6]).toBeCloseTo(-10 * share, 1);
    expect(camera[1][4] - camera[0][4]).toBeCloseTo(-0.3 * share, 2);
    expect(sampleKey(after('morph', '怒り'), frame).values[0]).toBeCloseTo(0.5 * share, 4);
  }
});
