import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripsOf } from '../../engine/document/layers.ts';
import { lastFrameOfProject } from '../../engine/document/project.ts';
import { Evaluator } from '../../engine/playback/scene/evaluator.ts';
import { influencesOn } from '../../engine/playback/skeleton/influences.ts';
import { modelOf } from '../../engine/playback/skeleton/models.ts';
import { bones, denseClip, HERE, treadmill, X, Z } from '../../tests/engine/playback/mixing/support.ts';
import { corpusBytes, corpusPath, hasCorpus } from '../../tests/support/corpus.ts';
import { clipWith, gap, morphKey, openBytes, trackWith, turn, vmdWith } from '../../tests/support/scenes.ts';
import { startOn, stiffDancer, writeFiles } from '../support/documents.ts';
import { expect, test } from '../support/editor.ts';
import { workOnlyWhenLookedAt } from '../support/paused-work.ts';
import { secondPlayer } from '../support/second-opinion.ts';
import { difference, editorWindow, pickBone } from '../support/window.ts';

function clipsWindow(page) {
  const w = editorWindow(page);
  const middleOf = async (element) => {
    const { x, y, width, height } = await element.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const onLayer = async (layer, frame) => ({
    x: await w.xOf(frame),
    y: (await middleOf(page.locator(`[data-layer="${layer}"]`))).y,
  });
  return {
    ...w,
    middleOf,
    onLayer,
    strips: () => page.locator('.strip').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)),
    drop: async (clip, layer, frame) => w.drag(await middleOf(w.button(clip)), await onLayer(layer, frame)),
  };
}

test('walk in, crossfade into a dance, a face on top, one arm corrected; saved, reopened, and played by babylon-mmd @long', async ({
  editor,
}) => {
  test.skip(!hasCorpus, 'needs the corpus');
  const { page } = editor;
  const w = clipsWindow(page);
  const [pmx, walk] = ['models/初音ミク/初音ミク.pmx', 'walk_A01_f0-40_s9.85.vmd'];
  await workOnlyWhenLookedAt(page);
  await editor.start(corpusPath(pmx));
  await w.sceneItem('初音ミク').click();
  await w.menu('Scene', 'Simulate physics for this model');
  for (const paths of [[`walk_n_run/${walk}`], ['kishimen.vmd', 'smile.vmd']]) {
    await w.menu('Motion', 'Add clips to the library…');
    await editor.openPaths(...paths.map((path) => corpusPath(`motions/${path}`)));
    await expect(w.button(paths.at(-1).split('/').at(-1))).toBeVisible();
  }
  await w.button(walk).dblclick();
  await w.button('Make it advance').click();
  await w.type('Place Z', 45);
  await w.drop('kishimen.vmd', 0, 135);
  await w.drop('smile.vmd', 1, 100);
  await page.getByRole('checkbox', { name: 'Hold the last pose' }).check();
  await w.button('+ Corrections').click();
  await w.button('Keys').click();
  await w.seek(300);
  await pickBone(page, '左腕');
  await w.type('Bone rotation Z', 25);
  await page.keyboard.press('Control+S');
  await editor.saveAs('mix.butai');

  await editor.reopen('mix.butai');
  await w.button('Clips').click();
  await expect
    .poll(w.strips)
    .toEqual([
      expect.stringMatching(/^Corrections, frames 0 to 3[01]\d$/),
      expect.stringMatching(/^smile.vmd, frames 100 to /),
      `${walk}, frames 0 to 160`,
      'kishimen.vmd, frames 135 to 867',
    ]);
  await page.keyboard.press('Control+E');
  await expect(page.getByRole('dialog')).toContainText('flattened into plain keys');
  await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click();
  const theirs = await secondPlayer(corpusBytes(pmx), await editor.saveAs('mix.vmd'));

  const { project } = await openBytes({ 'mix.butai': readFileSync(join(editor.folder, 'mix.butai')) });
  const loaded = [...(await openBytes({ 'a.pmx': corpusBytes(pmx) })).models.values()][0];
  const models = { get: () => loaded };
  const [[actor], evaluator] = [project.actors, new Evaluator(project, models)];
  const model = modelOf(models, actor);
  const links = model.bones.flatMap(({ ik }) => ik?.links.map(({ bone }) => bone) ?? []);
  const underIk = model.bones.map((_, bone) => links.some((link) => influencesOn(model, [bone]).bones.has(link)));
  const worst = { plain: 0, legs: 0, morphs: 0 };
  for (let frame = 0; frame <= lastFrameOfProject(project); frame++) {
    const [{ positions, morphWeights }, played] = [evaluator.pose(actor, frame), theirs(frame)];
    model.bones.forEach(({ name }, bone) => {
      const kind = underIk[bone] ? /足|ひざ|つま先/.test(name) && 'legs' : 'plain';
      if (kind) worst[kind] = Math.max(worst[kind], gap(played.bones.get(name), positions.subarray(bone * 3)));
    });
    for (const [morph, { name }] of model.morphs.entries())
      worst.morphs = Math.max(worst.morphs, Math.abs(played.morph(name) - morphWeights[morph]));
  }
  expect(worst.plain).toBeLessThan(0.02);
  expect(worst.legs).toBeLessThan(0.02);
  expect(worst.morphs).toBeLessThan(0.005);
  const z = (frame) => theirs(frame).bones.get('センター')[2];
  expect([z(0), z(120)]).toEqual([expect.closeTo(40, 0), expect.closeTo(1, -0.5)]);
  const bare = { ...actor, layers: actor.layers.slice(0, -1) };
  const wrist = model.bones.findIndex(({ name }) => name === '左手首') * 3;
  const corrected = (frame) =>
    gap(theirs(frame).bones.get('左手首'), evaluator.pose(bare, frame).positions.subarray(wrist)) > 0.02;
  expect([150, 280, 300, 320, 400].map(corrected)).toEqual([false, false, true, false, false]);
  expect(stripsOf(actor.layers)).toHaveLength(4);
});

const FILES = {
  'Butai.pmx': stiffDancer(),
  'steps.vmd': vmdWith(...treadmill().tracks.values()),
};
const WAVE = vmdWith(bones('左腕', [0], [30, HERE, turn(Z, 80)], [60]), bones('センター', [0]));

test('strips are dragged, split, placed on the floor, opened and flattened, each as one step @picture @long', async ({
  editor,
}) => {
  const { page } = editor;
  await workOnlyWhenLookedAt(page);
  await startOn(editor, FILES);
  writeFiles(editor, { 'wave.vmd': WAVE });
  const w = clipsWindow(page);
  await w.button('Clips').click();
  await page.keyboard.press('Control+O');
  await editor.openPaths('wave.vmd');
  await expect(page.getByRole('checkbox', { name: /leave out the track that has only rest-pose keys/ })).toBeChecked();
  await w.button('As a new layer').click();
  await expect.poll(w.strips).toEqual(['wave.vmd, frames 0 to 60', 'steps.vmd, frames 0 to 40']);
  const before = (await w.steps()).length;

  await w.drag(await w.onLayer(0, 39.8), await w.onLayer(0, 54.8));
  await w.drag(await w.onLayer(1, 10), await w.onLayer(0, 55));
  await expect.poll(w.strips).toEqual(['steps.vmd, frames 0 to 55', 'wave.vmd, frames 45 to 105']);
  await w.drag(await w.onLayer(0, 10), await w.onLayer(2, 20), { release: false });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await w.seek(20);
  await page.getByRole('button', { name: /^steps.vmd, frames/ }).click({ position: { x: 30, y: 10 } });
  await page.keyboard.press('Control+B');
  await expect
    .poll(w.strips)
    .toEqual(['steps.vmd, frames 0 to 20', 'steps.vmd, frames 20 to 55', 'wave.vmd, frames 45 to 105']);

  const standing = await w.pixels();
  const handle = await w.middleOf(page.getByTitle('Drag to place the strip'));
  await w.drag(handle, { x: handle.x + 100, y: handle.y });
  expect(Number(await w.field('Place X').inputValue())).toBeGreaterThan(4);
  expect(Number(await w.field('Place Z').inputValue())).toBeCloseTo(0, 1);
  await expect
    .poll(async () => (await w.middleOf(page.getByTitle('Drag to place the strip'))).x)
    .toBeCloseTo(handle.x + 100, 0);
  expect(difference(standing, await w.pixels())).toBeGreaterThan(0.01);
  await w.button('Mute Base').click();
  await page.keyboard.press('Control+Z');

  await w.button('wave.vmd').click();
  await w.button('Preview').click();
  await expect(page.getByText('Previewing wave.vmd')).toBeVisible();
  await w.button('Stop').click();

  await w.seek(75);
  await page.getByRole('button', { name: /^steps.vmd, frames 20/ }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await w.button("Edit the strip's keys").click();
  expect(await w.frame()).toBe(75);
  await expect(page.getByText('Showing only wave.vmd')).toHaveCount(0);
  await w.button('Clips').click();
  await w.menu('Motion', "Edit the strip's clip alone");
  await expect(page.getByText('Showing only wave.vmd')).toBeVisible();
  expect(await w.frame()).toBe(30);
  await w.button('Back to the mix').click();
  expect(await w.frame()).toBe(75);

  const mixed = await w.pixels();
  await w.menu('Motion', 'Flatten the layers into one clip');
  await expect.poll(w.strips).toEqual(['steps.vmd + wave.vmd, frames 0 to 105']);
  await w.button('steps.vmd').click();
  expect(difference(mixed, await w.pixels())).toBeLessThan(0.01);
  expect((await w.steps()).slice(before)).toEqual([
    'Trim strip',
    'Change strip',
    'Split strip',
    'Change strip',
    'Open strip',
    'Flatten layers',
  ]);
});

test('reducing previews its counts, and is kept only on request; fitting says what it did @long', async ({
  editor,
}) => {
  const { page } = editor;
  const dense = denseClip(
    clipWith(bones('上半身', [0], [50, HERE, turn(X, 30)], [100]), trackWith('morph', 'あ', [morphKey(100, 1)])),
  );
  const w = await startOn(editor, { 'Butai.pmx': FILES['Butai.pmx'], 'dense.vmd': vmdWith(...dense.tracks.values()) });
  await w.sceneItem('Butai').click();
  const row = page.locator('.side-list button', { hasText: 'Butai' }).first();
  for (const [answer, left] of [
    ['Cancel', '202 keys'],
    ['Reduce', '5 keys'],
  ]) {
    await w.menu('Edit', 'Reduce keys…');
    await expect(page.getByRole('dialog')).toContainText(/202 before, 5 after. Largest error: 0(\.0[0-4]\d*)? units/);
    await w.button(answer).click();
    await expect(row).toContainText(left);
  }
  await w.menu('Motion', 'Fit the motion to the model…');
  await w.button('Fit').click();
  await expect(page.getByText(/^The steps were scaled by/)).toBeVisible();
  expect((await w.steps()).slice(-2)).toEqual(['Reduce keys', 'Fit the motion to the model']);
});
