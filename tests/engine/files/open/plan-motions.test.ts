import { describe, expect, test } from 'vitest';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { libraryOf } from '../../../../engine/document/library.ts';
import { assetKey, clipIdOf, clipOf, EMPTY_PROJECT, trackOf } from '../../../../engine/document/project.ts';
import { withoutPart } from '../../../../engine/files/export/export-parts.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { addOpened } from '../../../../engine/files/open/add-opened.ts';
import { nthModel } from '../../../../engine/files/open/default-model.ts';
import { memoryFiles } from '../../../../engine/files/open/file-set.ts';
import { loadFiles } from '../../../../engine/files/open/load-files.ts';
import { modelsIn } from '../../../../engine/files/open/opened.ts';
import { writeProject } from '../../../../engine/files/project/write-project.ts';
import { vmdFromClip } from '../../../../engine/files/vmd/clip-to-vmd.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { encodeCp932 } from '../../../../formats/text/cp932.ts';
import { readVmd } from '../../../../formats/vmd/read-vmd.ts';
import { zipBytes } from '../../../formats/fixtures/zip.ts';
import { corpusBytes, hasCorpus } from '../../../support/corpus.ts';
import { bone, tinyModel, vertexMorph, verticesAt } from '../../../support/models.ts';
import { boneKey, clipWith, gap, morphKey, openBytes, switchKey, trackWith, turn } from '../../../support/scenes.ts';

const dancer = (name) => writePmx({ ...standInModel(), name, morphs: [vertexMorph('あ', [], [])] });
const stage = writePmx(tinyModel({ name: '舞台', bones: ['センター', '歯車', 'ライト'].map((name) => bone(name)) }));
const swing = (name, degrees, frames = [0, 30]) =>
  trackWith(
    'bone',
    name,
    frames.map((frame) => boneKey(frame, [0, 0, 0], turn([0, 0, 1], degrees))),
  );
const vmd = (header, ...tracks) => vmdFromClip(clipWith(...tracks), encodeCp932(header));
const dance = (header = 'テスト', frames?) =>
  vmd(header, ...['センター', '左腕', '右腕'].map((name) => swing(name, 20, frames)));
const lips = (header = 'テスト') => vmd(header, trackWith('morph', 'あ', [morphKey(0, 0), morphKey(9, 1)]));
const zip = (files) => zipBytes(Object.entries(files).map(([name, data]) => ({ name: encodeCp932(name), data })));
const [A, B] = [dancer('甲'), dancer('乙')];
const whoHasWhat = (project) =>
  project.actors.map((actor) => `${actor.name}: ${clipOf(project, clipIdOf(actor)).name}`);

/** Adds files to a scene as the editor does, where their order says little about which belong together. */
async function inEditor(files, { project, models } = { project: EMPTY_PROJECT, models: new Map() }, options = {}) {
  const { opened } = await loadFiles(memoryFiles(files), {
    textures: false,
    choose: async (_, all) => all.map(({ path }) => path),
  });
  const all = new Map([...models, ...modelsIn(opened).map((model) => [assetKey(model.ref), model])]);
  const added = addOpened(project, opened, all, options);
  const castings = [...added.plan.values()];
  return {
    ...added,
    models: all,
    opened,
    asks: castings.some(({ isGuess, rival }) => isGuess || rival),
    has: whoHasWhat(added.project),
  };
}

test.each([
  ['s', 'a', 'd'],
  ['a', 's', 'd'],
  ['d', 's', 'a'],
  ['s', 'd', 'a'],
])('a dance passes over a stage, and its dancer is the default: %s %s %s', async (...order) => {
  const files = { s: stage, a: A, d: dance() };
  const scene = await openBytes(files, order);
  expect(whoHasWhat(scene.project).sort()).toEqual(['甲: d', '舞台: ']);
  expect([scene.choices, nthModel(scene).name, nthModel(scene, 1).name]).toEqual([
    [],
    '甲',
    order.indexOf('s') < order.indexOf('a') ? '舞台' : '甲',
  ]);
  expect(readVmd(exportVmd(scene.project, scene.models).bytes).vmd.bones.frames).toHaveLength(6);
});

test("a stage's own motion passes over a dancer", async () => {
  const scene = await openBytes({ s: stage, a: A, d: dance(), g: vmd('', swing('センター', 5), swing('歯車', 90)) });
  expect([whoHasWhat(scene.project), nthModel(scene).name]).toEqual([['舞台: g', '甲: d'], '甲']);
});

test.each([
  [
    'folders',
    { 'x/m.pmx': A, 'x/z.vmd': dance(), 'y/m.pmx': B, 'y/a.vmd': dance() },
    ['甲: z.vmd', '乙: a.vmd'],
    false,
  ],
  [
    'file names',
    { 'rin.pmx': A, 'len.pmx': B, 'spring_len.vmd': dance(), 'x_rin.vmd': dance() },
    ['甲: x_rin.vmd', '乙: spring_len.vmd'],
    false,
  ],
  [
    'headers',
    { 'a.pmx': A, 'b.pmx': B, '1.vmd': dance('乙'), '2.vmd': dance('誰か') },
    ['甲: 2.vmd', '乙: 1.vmd'],
    false,
  ],
  ['order', { 'a.pmx': A, 'b.pmx': B, '1.vmd': dance(), '2.vmd': dance() }, ['甲: 1.vmd', '乙: 2.vmd'], true],
])('two models and two dances are paired by %s', async (_, files, wanted, asks) => {
  const zipped = { 'both.zip': zip(files) };
  for (const picked of [files, zipped]) {
    const added = await inEditor(picked);
    expect([added.has.sort(), added.asks]).toEqual([wanted.toSorted(), asks]);
  }
  const scene = await openBytes(zipped, ['both.zip'], Object.keys(files));
  expect([whoHasWhat(scene.project).sort(), scene.choices.length]).toEqual([wanted.toSorted(), 2]);
});

test('a motion that is listed after a model goes to it, whatever its header says', async () => {
  const scene = await openBytes({ a: A, one: dance('乙'), b: B, two: dance('甲') });
  expect([whoHasWhat(scene.project), scene.choices]).toEqual([['甲: one', '乙: two'], []]);
  const second = await openBytes({ a: A, b: B, one: dance('甲') });
  expect([nthModel(second).name, second.choices.map(({ text }) => text)]).toEqual([
    '乙',
    ['one goes to model 2, "乙".'],
  ]);
});

test('two dances for one model are rivals; two halves of a dance, or a dance and a face, are not', async () => {
  expect((await inEditor({ a: A, one: dance(), two: dance() })).asks).toBe(true);
  expect((await openBytes({ a: A, one: dance(), two: dance() })).choices[0].text).toMatch(
    /^two and one .* merged on model 1/,
  );
  expect((await inEditor({ a: A, one: dance(), two: dance('', [40, 90]), face: lips() })).asks).toBe(false);
});

const ARMS = ['左腕', '右腕', '左ひじ', '右ひじ', '左手首', '右手首'];
const hair = (prefix) => Array.from({ length: 9 }, (_, at) => swing(prefix + at, 5));

test.each([
  [
    'moves most of its bones only later',
    [swing('左腕', 5, [0, 900]), ...ARMS.slice(1).map((name) => swing(name, 5, [50, 900]))],
  ],
  ['waits out the opening of its song', ARMS.map((name) => swing(name, 5, [300, 900]))],
  ['moves the hair of another model', [...ARMS.map((name) => swing(name, 5)), ...hair('髪')]],
])('a short loop is the rival of a dance that %s', async (_, tracks) => {
  const loop = vmd('', ...ARMS.map((name) => swing(name, 9)), ...hair('毛'));
  expect((await inEditor({ a: A, b: B, loop, song: vmd('', ...tracks) })).has).toEqual(['甲: loop', '乙: song']);
});

test("a dance that is merged into a project's own is said to be", async () => {
  const { project, models } = await openBytes({ 'a.pmx': A, one: dance() });
  const files = {
    'a.pmx': A,
    work: writeProject({ project, assets: [...models.values()] }),
    two: dance(),
    face: lips(),
  };
  const { choices } = await openBytes(files, ['work', 'two', 'face']);
  expect(choices).toMatchObject([{ text: expect.stringMatching(/^two and work .* merged on model 1/) }]);
});

test('a face with no clue of its own follows the dance', async () => {
  expect((await inEditor({ a: A, b: B, face: lips(), one: dance('乙') })).has).toEqual(['甲: ', '乙: face + one']);
});

test("a duet's one face motion is offered to both, unless its name says whose it is", async () => {
  const sharedBy = async (faces) => {
    const { opened, models } = await inEditor({ a: A, b: B, one: dance('甲'), two: dance('乙'), ...faces });
    return [...addOpened(EMPTY_PROJECT, opened, models).plan.values()].flatMap((each) => each.sharedBy ?? []);
  };
  expect(await sharedBy({ lips: lips('甲') })).toEqual(['actor1', 'actor2']);
  expect(await sharedBy({ 乙のリップ: lips() })).toEqual([]);
  expect(await sharedBy({ first: lips(), second: lips() })).toEqual([]);
});

test('a corrected plan is followed: to several models, or to the library', async () => {
  const { opened, models } = await inEditor({ a: A, b: B, one: dance(), two: dance() });
  const [a, b, one, two] = opened;
  const { project } = addOpened(EMPTY_PROJECT, opened, models, {
    recipients: new Map([
      [one, []],
      [two, [a, b]],
    ]),
  });
  expect([whoHasWhat(project), libraryOf(project).map((id) => clipOf(project, id).name)]).toEqual([
    ['甲: two', '乙: two'],
    ['two', 'two', 'one'],
  ]);
});

test('in the editor a dance waits for a dancer, however many stages come first', async () => {
  const first = await inEditor({ 'd.vmd': dance() }, await inEditor({ s: stage }), { actor: 'actor1' });
  const second = await inEditor({ t: stage }, first);
  expect((await inEditor({ a: A }, second)).has).toEqual(['舞台: ', '甲: d.vmd', '舞台: ']);
});

test('a character whose bones have unknown names takes a dance, so that its tracks can be mapped', async () => {
  const bones = Array.from({ length: 20 }, (_, at) => bone(`Bip${at}`));
  const odd = writePmx(
    tinyModel({
      name: 'odd',
      bones,
      vertices: verticesAt([
        [0, 0, 0],
        [5, 15, 0],
        [0, 20, 1],
      ]),
    }),
  );
  expect((await inEditor({ s: stage, o: odd, d: dance() })).has).toEqual(['舞台: ', 'odd: d']);
});

describe('a face file changes the face', () => {
  const ikOff = [trackWith('visibility', '', [switchKey(0, true)]), trackWith('ik', '左足ＩＫ', [switchKey(0, false)])];
  const body = vmd('', swing('左腕', 20), swing('右腕', 20, [10, 30]), swing('両目', 3, [0, 7]), ...ikOff);
  const face = vmd(
    '',
    swing('左腕', 0, [0]),
    swing('右腕', 45, [0]),
    swing('頭', 0, [0, 50]),
    swing('両目', 9, [0, 5]),
    trackWith('morph', 'あ', [morphKey(0, 1), morphKey(9, 0)]),
    trackWith('ik', '左足ＩＫ', [switchKey(0, true)]),
  );
  const ofBody = ({ project }) => [...withoutPart(clipOf(project, 'actor1'), 'face', undefined).tracks];

  test.each([
    ['body', 'face'],
    ['face', 'body'],
  ])('opened as %s, %s', async (...order) => {
    const both = await openBytes({ a: A, body, face }, ['a', ...order]);
    expect(ofBody(both)).toEqual(ofBody(await openBytes({ a: A, body })));
    expect([...keysIn(trackOf(both.project, 'actor1', 'morph', 'あ')).values]).toEqual([1, 0]);
  });

  test('even where it replaces what was there', async () => {
    const dancing = await inEditor({ a: A, body });
    const faced = await inEditor({ face }, dancing, { replace: true });
    expect([faced.overlaps, ofBody(faced)]).toEqual([false, ofBody(dancing)]);
    expect([...keysIn(trackOf(faced.project, 'actor1', 'bone', '両目')).frames]).toEqual([0, 5]);
  });

  test("and a dance's idle morphs leave it", async () => {
    const padded = vmd('', swing('左腕', 20), swing('右腕', 20), trackWith('morph', 'あ', [morphKey(0, 0)]));
    const { project, overlaps } = await inEditor(
      { padded },
      await inEditor({ a: A, face: vmd('', trackWith('morph', 'あ', [morphKey(0, 1)])) }),
      { replace: true },
    );
    expect([overlaps, [...keysIn(trackOf(project, 'actor1', 'morph', 'あ')).values]]).toEqual([false, [1]]);
  });

  test('and alone it keeps every key', async () => {
    const { project, models } = await openBytes({ face });
    expect(readVmd(exportVmd(project, models).bytes).vmd.bones).toEqual(readVmd(face).vmd.bones);
  });

  test.skipIf(!hasCorpus)('on real files', async () => {
    const [m, d, f] = ['models/reze/reze.pmx', 'motions/boom.vmd', 'motions/gene/01_happy.vmd'].map(corpusBytes);
    const [alone, both] = [await openBytes({ m, d }), await openBytes({ m, d, f })];
    const posed = ({ project, models }) => [...new Evaluator(project, models).pose(project.actors[0], 3).positions];
    expect(gap(posed(both), posed(alone))).toBe(0);
  });
});
