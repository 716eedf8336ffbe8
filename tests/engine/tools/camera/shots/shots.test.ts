import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectClips, selectKey } from '../../../../../engine/document/selection.ts';
import { shotsOf } from '../../../../../engine/playback/scene/shots.ts';
import { hasCorpus } from '../../../../support/corpus.ts';
import { cameraAt, cameraKey, edited, gap, sceneWith, trackWith } from '../../../../support/scenes.ts';
import { frames, keysOf, openCorpus, openSample, startsOf, watch } from '../support.ts';

/** Shots on 0-29, 30-89 and 90-119, from distances 10, 30 and 60. Each slides its target from X 0 to 1. */
const three = () => {
  const shot = (first, last, distance) => [
    cameraKey(first, { distance }),
    cameraKey(last, { distance, target: [1, 10, 0] }),
  ];
  return sceneWith([], trackWith('camera', '', [...shot(0, 29, -10), ...shot(30, 89, -30), ...shot(90, 119, -60)]));
};
const row = (scene) =>
  shotsOf(scene.project).map(
    ({ first, last, name, locked }) =>
      `${first}-${last} ${-cameraAt(scene, first).distance}${name}${locked ? '!' : ''}`,
  );
const xAt = (scene, frame) => cameraAt(scene, frame).target[0];
const named = () =>
  edited(edited(three(), 'shots.name', { frame: 40, name: 'b' }), 'shots.lock', { frame: 95, locked: true });

test.each([
  ['shots.cut', { frame: 50 }, ['0-29 10', '30-49 30b', '50-89 30', '90-119 60!']],
  ['shots.join', { frame: 30 }, ['0-89 10b', '90-119 60!']],
  ['shots.slide', { frame: 30, to: 45 }, ['0-44 10', '45-89 30b', '90-119 60!']],
  ['shots.slide', { frame: 30, to: 500 }, ['0-88 10', '89-89 30b', '90-119 60!']],
  ['shots.trim', { frame: 0, end: 'last', to: 19 }, ['0-19 10', '20-89 30b', '90-119 60!']],
  ['shots.trim', { frame: 90, end: 'last', to: 99 }, ['0-29 10', '30-89 30b', '90-99 60!']],
  ['shots.reorder', { frame: 90, index: 1 }, ['0-29 10', '30-59 60!', '60-119 30b']],
  ['shots.duplicate', { frame: 0 }, ['0-29 10', '30-59 10', '60-89 30b', '90-119 60!']],
  ['shots.duplicate', { frame: 90 }, ['0-29 10', '30-89 30b', '90-119 60!', '120-149 60']],
  ['shots.duplicate', { frame: 90, onto: 0 }, ['0-29 60', '30-89 30b', '90-119 60!']],
  ['shots.remove', { frame: 30 }, ['0-89 10', '90-119 60!']],
  ['frames.insert', { frame: 30, count: 7 }, ['0-36 10', '37-96 30b', '97-126 60!']],
  ['frames.remove', { frame: 0, count: 30 }, ['0-59 30b', '60-89 60!']],
])('%s %o', (id, params, wanted) => expect(row(edited(named(), id, params))).toEqual(wanted));

test('names and locks go with keys that are stretched or reversed', () => {
  const all = selectClips(named().project);
  expect(row(edited(named(), 'keys.stretch', { factor: 2, whole: true }, all))).toEqual([
    '0-59 10',
    '60-179 30b',
    '180-238 60!',
  ]);
  expect(row(edited(named(), 'keys.reverse', { whole: true }, all))).toEqual(['0-29 60!', '30-89 30b', '90-119 10']);
});

test('a cut changes no picture, a slide keeps whole moves, and a trim keeps timing', () => {
  const cut = edited(three(), 'shots.cut', { frame: 50 });
  for (const frame of frames(0, 119)) expect(xAt(cut, frame)).toBeCloseTo(xAt(three(), frame), 5);
  const slid = edited(three(), 'shots.slide', { frame: 30, to: 60 });
  expect([59, 60, 89].map((frame) => xAt(slid, frame))).toEqual([1, 0, 1]);
  const trimmed = edited(three(), 'shots.trim', { frame: 30, end: 'first', to: 60 });
  for (const frame of [60, 75]) expect(xAt(trimmed, frame)).toBeCloseTo(xAt(three(), frame), 5);
});

test('moving one key of a cut takes the other along', () => {
  for (const [frame, by] of [
    [30, 9],
    [29, -9],
    [30, -9],
  ]) {
    expect(startsOf(edited(three(), 'keys.shift', { by }, selectKey('scene', 'camera:', frame)))).toEqual([
      0,
      30 + by,
      90,
    ]);
  }
});

test('a join turns the short way round', () => {
  const keys = [
    cameraKey(0),
    cameraKey(9),
    cameraKey(10, { rotation: [0, 6, 0] }),
    cameraKey(20, { rotation: [0, 6, 0] }),
  ];
  const joined = edited(sceneWith([], trackWith('camera', '', keys)), 'shots.join', { frame: 10 });
  expect(cameraAt(joined, 20).rotation[1]).toBeCloseTo(6 - 2 * Math.PI);
});

test('cuts snap to beats, but not those of a locked shot, and never onto each other', () => {
  const beating = (scene, bpm) => ({
    ...scene,
    project: { ...scene.project, beats: { bpm, first: 0.1, beatsPerBar: 4 } },
  });
  expect(startsOf(edited(beating(three(), 120), 'shots.snap', {}))).toEqual([0, 33, 93]);
  expect(startsOf(edited(beating(named(), 120), 'shots.snap', {}))).toEqual([0, 33, 90]);
  const crowded = edited(beating(three(), 120), 'shots.cut', { frame: 35 });
  expect(startsOf(edited(crowded, 'shots.snap', {}))).toEqual([0, 30, 33, 93]);
  expect(() => edited(three(), 'shots.snap', {})).toThrow('no beats');
});

test('no run of edits leaves a frame between two shots', () => {
  const frame = fc.integer({ min: 0, max: 130 });
  const step = fc.tuple(
    fc.constantFrom(
      'shots.cut',
      'shots.slide',
      'shots.trim',
      'shots.reorder',
      'shots.duplicate',
      'shots.remove',
      'shots.mirror',
    ),
    fc.record({ frame, to: frame, index: fc.nat(4), end: fc.constantFrom('first', 'last') }),
  );
  const holds = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
    const scene = steps.reduce((next, [id, params]) => edited(next, id, params), three());
    for (const { first, last } of shotsOf(scene.project)) {
      const distances = new Set(frames(2 * first, 2 * last + 1).map((half) => cameraAt(scene, half / 2).distance));
      expect(distances.size).toBe(1);
      expect([-10, -30, -60]).toContain([...distances][0]);
    }
  });
  fc.assert(holds, { seed: 8, numRuns: 120 });
});

test('a shot that follows a bone still does after it is moved, and the others still do not', async () => {
  const sample = await openSample('dance.vmd', 'camera.vmd');
  const [, second, third] = startsOf(sample);
  const following = [{ frame: second, outsideParent: { actor: 'actor1', bone: '頭' } }, { frame: third }].reduce(
    (scene, params) => edited(scene, 'bone.follow', { clip: 'scene', name: '', ...params }),
    sample,
  );
  const moved = edited(following, 'shots.reorder', { frame: second, index: 0 });
  const fromHead = (scene, frame) =>
    cameraAt(scene, frame).target.map((value, axis) => value - watch(scene).place('頭', frame)[axis]);
  expect(gap(fromHead(moved, 5), fromHead(following, second + 5))).toBeLessThan(1e-4);
  expect(cameraAt(moved, third - second + 5)).toEqual(cameraAt(sample, 5));
});

test('a mirrored shot keeps a dancer who stands off the middle', async () => {
  const sample = await openSample();
  const aside = edited(sample, 'actor.change', {
    actor: 'actor1',
    change: { placement: { position: [30, 0, 0], rotation: [0, 0, 0] } },
  });
  const framed = edited(aside, 'camera.frame', { frame: 0, size: 'face', side: 'frontLeft' });
  const [before, after] = [framed, edited(framed, 'shots.mirror', { frame: 0 })].map(watch);
  expect(after.bone('頭', 0).x).toBeCloseTo(-before.bone('頭', 0).x);
  expect(after.view(0).eye[0] - 30).toBeCloseTo(30 - before.view(0).eye[0]);
});

test.skipIf(!hasCorpus)(
  'a real camera reads as its shots, and moving one there and back keeps the values of its keys',
  async () => {
    const scene = await openCorpus('cameras/Classic_camera.vmd');
    expect(startsOf(scene)).toHaveLength(89);
    const moved = edited(scene, 'shots.reorder', { frame: startsOf(scene)[3], index: 60 });
    const [back, own] = [
      keysOf(edited(moved, 'shots.reorder', { frame: startsOf(moved)[60], index: 3 })),
      keysOf(scene),
    ];
    expect([back.values, back.curves]).toEqual([own.values, own.curves]);
    // A cut that comes within a frame of an old one takes its place, each way.
    expect(Math.max(...back.frames.map((frame, key) => Math.abs(frame - own.frames[key])))).toBeLessThanOrEqual(2);
  },
);
