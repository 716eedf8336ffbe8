import { expect, test } from 'vitest';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { clipIdOf, EMPTY_PROJECT, trackOf } from '../../../../engine/document/project.ts';
import { findProblems } from '../../../../engine/files/checks/find-problems.ts';
import { addOpened } from '../../../../engine/files/open/add-opened.ts';
import { memoryFiles } from '../../../../engine/files/open/file-set.ts';
import { loadFiles } from '../../../../engine/files/open/load-files.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { CP932, GBK } from '../../../../formats/names/code-pages.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { writeWav } from '../../../../formats/sound/write-wav.ts';
import { encodeCp932 } from '../../../../formats/text/cp932.ts';
import { utf8 } from '../../../formats/fixtures/bytes.ts';
import { VAC_TEXT, X_TEXT } from '../../../formats/fixtures/text-files.ts';
import { zipBytes } from '../../../formats/fixtures/zip.ts';
import { bone, material, tinyModel } from '../../../support/models.ts';
import { sampleFiles } from '../../../support/sample.ts';
import {
  boneAt,
  boneKey,
  cameraKey,
  gap,
  morphKey,
  openBytes,
  switchKey,
  trackWith,
  vmdWith,
} from '../../../support/scenes.ts';

const model = (name, fields = {}) => writePmx(tinyModel({ name, ...fields }));
const song = writeWav({ rate: 8000, channels: [new Float32Array(80)] });
const walk = (...steps) =>
  vmdWith(
    trackWith(
      'bone',
      'センター',
      steps.map(([frame, x]) => boneKey(frame, [x, 0, 0])),
    ),
  );
const framesOf = (project, kind, name, actor = 0) => [
  ...keysIn(trackOf(project, clipIdOf(project.actors[actor]), kind, name)).frames,
];
const zip = (files) => zipBytes(Object.entries(files).map(([name, data]) => ({ name: encodeCp932(name), data })));

async function addTo(scene, files, options) {
  const { opened } = await loadFiles(memoryFiles(files), { textures: false });
  return addOpened(scene.project, opened, scene.models, options);
}

test('a stage that comes after a dancer leaves her chosen, even if it gets keys', async () => {
  const files = { 'dancer.pmx': sampleFiles()['Butai.pmx'], 'stage.pmx': model('stage') };
  const [alone, both] = [await openBytes(files, ['dancer.pmx']), await openBytes(files)];
  const [dancer] = both.project.actors.map(({ id }) => id);
  const chosenAfter = async (project, opened, options) =>
    (await addTo({ project, models: both.models }, opened, options)).actor;
  expect(await chosenAfter(EMPTY_PROJECT, files)).toBe(dancer);
  expect(await chosenAfter(alone.project, { 'stage.pmx': files['stage.pmx'] }, { actor: dancer })).toBe(dancer);
  expect(await chosenAfter(EMPTY_PROJECT, { ...files, 'turn.vmd': walk([0, 1]) })).toBe(dancer);
});

test('a motion goes to the model before it, or the first; several merge, the later key winning', async () => {
  const scene = await openBytes({
    early: walk([0, 1], [9, 9]),
    a: model('甲'),
    later: walk([0, 2]),
    b: model('乙'),
    last: walk([0, 3]),
  });
  expect(scene.project.actors.map(({ name }) => name)).toEqual(['甲', '乙']);
  expect([boneAt(scene, 0, 0), boneAt(scene, 9, 0), boneAt(scene, 0, 0, 1)].map(({ position }) => position[0])).toEqual(
    [2, 9, 3],
  );
});

test('a motion opened with no model waits for one', async () => {
  const waiting = await openBytes({ 'dance.vmd': walk([4, 1]) });
  const { project } = await addTo(waiting, { 'm.pmx': model('甲') });
  expect(project.actors).toMatchObject([{ name: '甲', asset: { name: 'm.pmx' } }]);
  expect(framesOf(project, 'bone', 'センター')).toEqual([4]);
});

test('a file goes by its content, whatever it is called', async () => {
  const { project } = await openBytes({
    'm.vmd': model('甲'),
    'camera.vmd': vmdWith(trackWith('morph', 'あ', [morphKey(3, 1)])),
  });
  expect([framesOf(project, 'morph', 'あ'), project.clips.get('scene').tracks.size]).toEqual([[3], 0]);
});

test('replacing takes away only the half that the file brings, and only what was there before', async () => {
  const scene = await openBytes({
    m: model('甲'),
    d: walk([0, 1], [50, 2]),
    f: vmdWith(trackWith('morph', 'あ', [morphKey(7, 1)])),
  });
  const face = vmdWith(trackWith('morph', 'い', [morphKey(1, 1)]), trackWith('visibility', '', [switchKey(0, true)]));
  const faced = await addTo(scene, { face }, { replace: true });
  expect([faced.overlaps, framesOf(faced.project, 'bone', 'センター'), framesOf(faced.project, 'morph', 'あ')]).toEqual(
    [true, [0, 50], []],
  );
  const danced = await addTo(scene, { one: walk([5, 1]), two: walk([6, 1]) }, { replace: true });
  expect([framesOf(danced.project, 'bone', 'センター'), framesOf(danced.project, 'morph', 'あ')]).toEqual([
    [5, 6],
    [7],
  ]);
  expect((await addTo(scene, { c: vmdWith(trackWith('camera', '', [cameraKey(0)])) }, {})).overlaps).toBe(false);
});

test('a part of a file is taken at the playhead', async () => {
  const both = vmdWith(trackWith('bone', 'センター', [boneKey(2)]), trackWith('morph', 'あ', [morphKey(3, 1)]));
  const scene = await openBytes({ m: model('甲') });
  const { project } = await addTo(scene, { both }, { tracks: 'morphs', at: 100 });
  expect([framesOf(project, 'bone', 'センター'), framesOf(project, 'morph', 'あ')]).toEqual([[], [103]]);
  await expect(addTo(scene, { both }, { at: 999_999 })).rejects.toThrow('past frame 1,000,000');
});

test('an archive opens with its textures and its readme, and asks when it holds several', async () => {
  const textured = model('甲', {
    textures: ['Tex\\A.PNG', 'gone.png', 'toon02.bmp'],
    materials: [material({ texture: 0, sphereTexture: 1, sphereMode: 1, toon: 2 })],
  });
  const files = { '配布/甲.pmx': textured, '配布/tex/a.png': utf8('pixels'), 'readme.txt': encodeCp932('再配布禁止') };
  const scene = await openBytes({ 'a.zip': zip(files) });
  expect([...scene.models.values()]).toMatchObject([
    {
      ref: { entry: '配布/甲.pmx' },
      textures: [{ bytes: utf8('pixels') }, { missing: true }, {}],
      readmes: [{ text: '再配布禁止' }],
    },
  ]);
  expect(findProblems(scene)).toMatchObject([{ code: 'missing-texture', name: 'gone.png' }]);
  const two = { 'b.zip': zip({ ...files, '配布/乙.pmx': model('乙') }) };
  await expect(openBytes(two)).rejects.toThrow(/^b\.zip: .*配布\/甲\.pmx, 配布\/乙\.pmx/);
  expect((await openBytes(two, ['b.zip'], ['乙.pmx'])).project.actors).toMatchObject([{ name: '乙' }]);
});

test('a damaged entry is named with its archive', async () => {
  await expect(openBytes({ 'a.zip': zip({ 'x/甲.pmx': model('甲').subarray(0, 70) }) })).rejects.toThrow(
    /^a\.zip\/x\/甲\.pmx: /,
  );
});

test("a .vac puts its accessory on the model's bone", async () => {
  const holder = model('甲', { bones: [bone('右手首', { position: [-5, 12, 0] })] });
  const { project, models } = await openBytes(
    { m: holder, 'n.vac': encodeCp932(VAC_TEXT), 'ねぎ.x': encodeCp932(X_TEXT) },
    ['m', 'n.vac'],
  );
  const pose = new Evaluator(project, models).pose(project.actors[1], 0);
  expect(project.actors[1]).toMatchObject({ kind: 'accessory', name: 'ネギ' });
  expect([gap([...pose.positions], [-5.5, 11, 0]), pose.scale]).toEqual([0, 1.5]);
});

test.each([
  ['CP932, with a name in half-width kana', CP932, 'ﾒｶﾞﾈ', ['n.vac']],
  ['GBK', GBK, 'glasses', []],
])('a .vac in %s finds its bone under either reading', async (_, page, name, warned) => {
  const vac = page.encode([name, 'a.x', '1', '0,0,0', '0,0,0', '頭'].join('\r\n'));
  const holder = model('甲', { bones: [bone('頭')] });
  const { project } = await openBytes({ m: holder, 'n.vac': vac, 'a.x': encodeCp932(X_TEXT) }, ['m', 'n.vac']);
  expect(project.outsideParents).toEqual([{ actor: project.actors[0].id, bone: '頭' }]);
  expect(project.notices.map(({ file }) => file)).toEqual(warned);
});

test('an accessory that was opened first waits for the model with its bone', async () => {
  const alone = await openBytes({ 'n.vac': encodeCp932(VAC_TEXT), 'ねぎ.x': encodeCp932(X_TEXT) }, ['n.vac']);
  expect(alone.project.notices).toMatchObject([{ code: 'not-carried-over', file: 'n.vac' }]);
  const holder = { m: model('甲', { bones: [bone('右手首', { position: [-5, 12, 0] })] }) };
  const models = new Map([...alone.models, ...(await openBytes(holder)).models]);
  const { project } = await addTo({ ...alone, models }, holder);
  expect([...new Evaluator(project, models).pose(project.actors[0], 0).positions]).toEqual([-5.5, 11, 0]);
  expect(project.notices).toEqual([]);
});

test('one bad file does not stop the others from being read', async () => {
  const { opened, failures } = await loadFiles(memoryFiles({ 'empty.vmd': new Uint8Array(0), m: model('甲') }), {
    textures: false,
  });
  expect([opened.length, failures.map(({ message }) => message)]).toEqual([1, ['empty.vmd: The file is empty.']]);
});

test('a song in a zip opens with the rest, and of several only the one that is named', async () => {
  const songOf = async (files, entries) => (await openBytes({ 'a.zip': zip(files) }, ['a.zip'], entries)).project.sound;
  const dance = { '甲.pmx': model('甲'), 'walk.vmd': walk([0, 1]), '曲/a.wav': song };
  expect(await songOf(dance)).toMatchObject({ name: 'a.wav', entry: '曲/a.wav' });
  expect(await songOf({ ...dance, 'b.wav': song })).toBeUndefined();
  expect(await songOf({ ...dance, 'b.wav': song }, ['b.wav'])).toMatchObject({ name: 'b.wav' });
});
