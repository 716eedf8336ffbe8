import { describe, expect, test } from 'vitest';
import { keysIn } from '../../../engine/document/find-keys.ts';
import { trackOf } from '../../../engine/document/project.ts';
import { selectClips, selectionOf } from '../../../engine/document/selection.ts';
import { exportVmd } from '../../../engine/files/export/export-vmd.ts';
import { sampleKey } from '../../../engine/playback/sampling/sample-track.ts';
import { runEdit } from '../../../engine/tools/registry.ts';
import { readVmd } from '../../../formats/vmd/read-vmd.ts';
import { hasCorpus } from '../../support/corpus.ts';
import { vertexMorph } from '../../support/models.ts';
import { angleBetween, boneAt, edited, gap, sceneWith, turn } from '../../support/scenes.ts';
import { bones, HERE, X, Y } from '../playback/mixing/support.ts';
import { boneOf, MODEL, SCENES } from './awkward-scenes.ts';
import { frames, openCorpus, watch } from './camera/support.ts';
import { differences, playbackOf } from './playback.ts';

const actor = 'actor1';
const framesOf = ({ project }, clip, kind, name) => [...keysIn(trackOf(project, clip, kind, name)).frames];

test.each([
  ['another vowel', 'face.vowel', { vowel: 'u' }, [0, 0, 1]],
  ['Clear', 'face.clear', {}, [0, 0, 0]],
])('%s on a key holds until the mouth next changes', (_, id, params, wanted) => {
  const said = [
    [10, 'a'],
    [30, 'i'],
    [60, undefined],
  ].reduce(
    (next, [frame, vowel]) => edited(next, 'face.vowel', { actor, frame, leadIn: 3, vowel }),
    sceneWith([[MODEL]]),
  );
  const { pose } = playbackOf(edited(said, id, { actor, frame: 30, leadIn: 3, ...params }));
  const mouth = (frame) => [...pose(actor, frame).morphs.slice(0, 3)];
  expect([20, 30, 45, 57, 60, 90].map(mouth)).toEqual([[1, 0, 0], wanted, wanted, wanted, HERE, HERE]);
});

test('a track that is mapped onto a bone that moves adds its rotation to that bone', () => {
  const scene = sceneWith([
    [
      MODEL,
      bones('上半身', [0], [20, HERE, turn(Y, 60)], [40]),
      bones('上半身2', [0], [10, HERE, turn(X, 30)], [20, HERE, turn(X, -20)], [50]),
    ],
  ]);
  const mapped = edited(scene, 'tracks.rename', { clip: actor, id: 'bone:上半身2', name: '上半身' });
  const strays = frames(0, 50).map((at) =>
    angleBetween(...[scene, mapped].map((of) => boneAt(of, at, boneOf('首')).rotation)),
  );
  expect(Math.max(...strays)).toBeLessThan(0.005);
  expect(framesOf(mapped, actor, 'bone', '上半身2')).toEqual([]);
});

test('a second fit changes nothing, and a fit to another model starts from the first', () => {
  const scaled = (by) => ({
    ...MODEL,
    bones: MODEL.bones.map((bone) => ({ ...bone, position: bone.position.map((value) => by * value) })),
  });
  const travel = ({ project }) => sampleKey(trackOf(project, actor, 'bone', '全ての親'), 30).values[0];
  const scene = sceneWith([[scaled(0.5), bones('全ての親', [0], [30, [10, 0, 0]])]]);
  const fitted = edited(scene, 'motion.fit', { actor, from: MODEL });
  expect(travel(fitted)).toBeCloseTo(5, 3);
  expect(edited(fitted, 'motion.fit', { actor, from: MODEL }).project).toBe(fitted.project);
  const recast = { ...fitted, models: sceneWith([[scaled(2)]]).models };
  expect(travel(edited(recast, 'motion.fit', { actor }))).toBeCloseTo(20, 3);
});

test('two dancers blink at their own times', () => {
  const scene = sceneWith([[MODEL], [MODEL]]);
  const [first, second] = ['actor1', 'actor2'].map((id) =>
    framesOf(edited(scene, 'face.blink', { actor: id, range: [0, 1000] }), id, 'morph', 'まばたき'),
  );
  expect(first.length).toBeGreaterThan(20);
  expect(first.filter((frame) => second.includes(frame)).length).toBeLessThan(first.length / 4);
});

test('blinks that are there count towards the rate', () => {
  const blink = (scene, perMinute, seed) => edited(scene, 'face.blink', { actor, range: [0, 9000], perMinute, seed });
  const rateOf = (scene) => framesOf(scene, actor, 'morph', 'まばたき').length / 4 / 5;
  const once = blink(sceneWith([[MODEL]]), 17, 1);
  expect(Math.abs(rateOf(once) - 17)).toBeLessThan(2);
  expect(rateOf(blink(once, 17, 2)) - rateOf(once)).toBeLessThan(0.5);
  expect(Math.abs(rateOf(blink(blink(sceneWith([[MODEL]]), 4, 1), 30, 2)) - 30)).toBeLessThan(5);
});

test('a blink morph that moves nothing is named, and winks take its place', () => {
  const blink = (...winks) => {
    const morphs = [vertexMorph('まばたき', [], []), ...winks.map((name) => vertexMorph(name, [0], [0, 1, 0]))];
    const { project, models } = sceneWith([[{ ...MODEL, morphs }]]);
    return runEdit('face.blink', { actor, range: [0, 300] }, { project, selection: new Map() }, models);
  };
  expect(blink().notes.at(-1).text).toContain('まばたき');
  const { project } = blink('ウィンク', 'ウィンク右');
  expect([...project.clips.get(actor).tracks.keys()]).toEqual(['morph:ウィンク', 'morph:ウィンク右']);
});

test('smoothing takes out jitter, and leaves a teleport', () => {
  const keys = frames(0, 60).map((frame) => [frame, [(frame < 30 ? 0 : 40) + (frame % 2) * 0.1, 0, 0]]);
  const scene = sceneWith([[MODEL, bones('センター', ...keys)]]);
  const smooth = edited(scene, 'keys.smooth', { width: 3 }, selectClips(scene.project));
  const x = (frame) => sampleKey(trackOf(smooth.project, actor, 'bone', 'センター'), frame).values[0];
  expect([x(29), x(30)]).toEqual([expect.closeTo(0, 0), expect.closeTo(40, 0)]);
  expect(Math.abs(x(15) - x(14))).toBeLessThan(0.02);
});

test('a first IK key is exported after a record of frame 0', () => {
  const scene = edited(sceneWith([[MODEL]]), 'ik.key', {
    actor,
    frame: 900,
    bones: [boneOf('左足ＩＫ')],
    enabled: false,
  });
  const { properties } = readVmd(exportVmd(scene.project, scene.models).bytes).vmd;
  expect(properties.map(({ frame, ik }) => [frame, ik.map(({ enabled }) => Boolean(enabled))])).toEqual([
    [0, [true]],
    [900, [false]],
  ]);
});

test('a clip that is edited alone is keyed in its own time', () => {
  const scene = SCENES['a mix with its moved strip open'];
  const params = { actor, frame: 21, bones: [{ bone: boneOf('右ひじ'), rotation: turn(X, 50) }] };
  const state = { project: scene.project, selection: new Map() };
  const alone = { ...scene, ...runEdit('pose.set', params, state, scene.models, { alone: [actor] }) };
  expect(framesOf(alone, 'dance', 'bone', '右ひじ')).toContain(21);
  expect(alone.project.actors[0].layers).toHaveLength(scene.project.actors[0].layers.length);
  expect(angleBetween(playbackOf(alone).bone(actor, boneOf('右ひじ'), 91).slice(3), turn(X, 50))).toBeLessThan(0.001);
  expect(differences(scene, alone, 69)).toEqual([]);
});

test('a join at which the pose jumps is named, and a blended or pushed one is not', () => {
  const { project, models } = sceneWith([[MODEL, bones('右腕', [0], [20, HERE, turn(X, 120)], [30], [100])]]);
  const selection = selectionOf([{ clip: actor, id: 'bone:右腕', ranges: [[0, 20]] }]);
  const jump = (how) =>
    runEdit('keys.stretch', { factor: 2, ...how }, { project, selection }, models).notes?.find(
      ({ id }) => id === 'edit.seam',
    );
  expect(jump({}).text).toContain('frame 41');
  expect([jump({ blend: 8 }), jump({ mode: 'push' })]).toEqual([undefined, undefined]);
});

describe.skipIf(!hasCorpus)('on a real dance', () => {
  test.each([
    ['keys.mirror', {}, 1000],
    ['keys.reverse', {}, 1000],
    ['keys.stretch', { factor: 2, pivot: 900 }, 1100],
  ])('%s of a range leaves the frames on either side', async (id, params, last) => {
    const scene = await openCorpus('models/初音ミク/初音ミク.pmx', 'motions/wavefile/wavefile_v2.vmd');
    const range = [900, 1000];
    const rows = [...scene.project.clips.get(actor).tracks.keys()].map((row) => ({
      clip: actor,
      id: row,
      ranges: [range],
    }));
    const after = edited(scene, id, { ...params, range }, selectionOf(rows));
    const [was, is] = [scene, after].map(watch);
    const apart = (frame) =>
      Math.max(...['左手首', '右手首'].map((name) => gap(was.place(name, frame), is.place(name, frame))));
    expect(Math.max(...[...frames(850, 899), ...frames(last + 1, last + 50)].map(apart))).toBeLessThan(0.02);
    expect(apart(980)).toBeGreaterThan(0.5);
  });
});

test.each(['keys.reverse', 'keys.mirror'])('%s names a jump at the end of its range, and none for all keys', (id) => {
  const { project, models } = sceneWith([[MODEL, bones('右腕', [0], [20, HERE, turn(X, 120)], [30], [100])]]);
  const notesOf = (range, ranges) =>
    runEdit(id, { range }, { project, selection: selectionOf([{ clip: actor, id: 'bone:右腕', ranges }]) }, models)
      .notes;
  expect(notesOf([0, 20], [[0, 20]])).toMatchObject([{ id: 'edit.rangeSeam', values: { frame: '21' } }]);
  expect(notesOf([0, 30], [[0, 30]])).toBeUndefined();
  expect(notesOf(undefined, [[0, 100]])).toBeUndefined();
});
