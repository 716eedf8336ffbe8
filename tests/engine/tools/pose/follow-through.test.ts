import { expect, test } from 'vitest';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { trackOf } from '../../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../../engine/document/selection.ts';
import { playedActor } from '../../../../engine/tools/edit/played.ts';
import { inBetween, neighboursOf, shareAt } from '../../../../engine/tools/pose/in-between.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { BodyMode, BoneFlag } from '../../../../formats/pmx/model.ts';
import { bone, rigidBody, tinyModel } from '../../../support/models.ts';
import { angleBetween, clipWith, edited, sceneWith, turn } from '../../../support/scenes.ts';
import { bones, HERE, mixOf, Z } from '../../playback/mixing/support.ts';
import { frames } from '../camera/support.ts';

const actor = 'actor1';
const flags = BoneFlag.visible | BoneFlag.operable;
const NAMES = ['肩', '肩C', '腕', '腕捩', 'ひじ', '袖', '手首'];
const OWN = { 肩C: { flags: 0 }, 腕捩: { fixedAxis: Z }, 手首: { parent: 4 } };
const ARM = tinyModel({
  bones: NAMES.map((name, index) => bone(name, { flags, parent: index - 1, position: [index, 0, 0], ...OWN[name] })),
  rigidBodies: [rigidBody({ bone: 5, mode: BodyMode.simulated })],
});
const moving = (...keys) => NAMES.map((name) => bones(name, ...keys.map(([at, angle]) => [at, HERE, turn(Z, angle)])));
/** One degree a frame, so that a bone's angle tells the frame that it shows. */
const STEADY = moving([0, 0], [120, 120]);
const SCENES = {
  'a clip': sceneWith([[ARM, ...STEADY]]),
  'a loop': mixOf([{ strips: [{ clip: clipWith(...STEADY), loops: 2 }] }], ARM),
};
const playedIn = ({ project, models }) => playedActor(project, models, actor);
const degrees = (rotation) => (angleBetween([...rotation], [0, 0, 0, 1]) * 180) / Math.PI;
const angleAt = (scene, index, frame) =>
  degrees(playedIn(scene).sample({ kind: 'bone', index }, frame).values.slice(3));
const lags = (scene, frame) => NAMES.map((_, index) => Math.abs(Math.round(frame - angleAt(scene, index, frame))));
const following = (scene, params) => edited(scene, 'pose.followThrough', { actor, range: [20, 100], ...params });

test.each(Object.entries(SCENES))('on %s, each bone is later than its parent, with no pop', (_, scene) => {
  const late = following(scene, { bones: [0], children: true });
  expect(lags(late, 60)).toEqual([0, 0, 2, 2, 4, 0, 6]);
  expect(lags(following(late, { bones: [2, 6], delay: 3 }), 60)).toEqual([0, 0, 2, 2, 4, 0, 9]);
  for (const frame of [...frames(0, 20), ...frames(100, 119)]) expect(angleAt(late, 6, frame)).toBeCloseTo(frame, 2);
  const speeds = frames(0, 118).map((frame) => angleAt(late, 6, frame + 1) - angleAt(late, 6, frame));
  expect(Math.min(...speeds)).toBeGreaterThan(0.15);
  // The transition changes the speed by a quarter of a degree in a frame, and its keys may miss by a tenth.
  expect(Math.max(...speeds.slice(1).map((speed, at) => Math.abs(speed - speeds[at])))).toBeLessThan(0.5);
});

test.each([{ append: { source: 0, ratio: -1 } }, { position: [0, 0, 0] }])('a helper with %j is no step', (helper) => {
  const model = { ...ARM, bones: ARM.bones.with(1, { ...ARM.bones[1], flags, ...helper }) };
  expect(lags(following(sceneWith([[model, ...STEADY]]), { bones: [0], children: true }), 60)[2]).toBe(2);
});

test('fingers go with the wrist, unless the chain starts at the wrist or in a finger', () => {
  const names = ['右腕', '右ひじ', '右手首', '右人指１', '右人指２'];
  const model = tinyModel({
    bones: names.map((name, index) => bone(name, { flags, parent: index - 1, position: [index, 0, 0] })),
  });
  const scene = sceneWith([[model, ...names.map((name) => bones(name, [0, HERE], [120, HERE, turn(Z, 120)]))]]);
  const lagsFrom = (picked, children = true) => {
    const late = following(scene, { bones: picked, children });
    return names.map((_, index) => Math.abs(Math.round(60 - angleAt(late, index, 60))));
  };
  expect(lagsFrom([0])).toEqual([0, 2, 4, 4, 4]);
  expect(lagsFrom([0, 1, 2, 3, 4], false)).toEqual([0, 2, 4, 4, 4]);
  expect(lagsFrom([2])).toEqual([0, 0, 0, 2, 4]);
  expect(lagsFrom([3])).toEqual([0, 0, 0, 0, 2]);
});

test('a move from rest to rest keeps its keys, only later', () => {
  const scene = sceneWith([[ARM, ...moving([0, 0], [20, 0], [30, 40], [45, 10])]]);
  const { project } = following(scene, { bones: [0], children: true, range: [10, 300] });
  expect([...keysIn(trackOf(project, actor, 'bone', 'ひじ')).frames]).toEqual([0, 24, 34, 49]);
  const unkeyedStart = following(sceneWith([[ARM, ...moving([10, 40])]]), {
    bones: [0],
    children: true,
    range: [0, 50],
  });
  expect([...keysIn(trackOf(unkeyedStart.project, actor, 'bone', 'ひじ')).frames]).toEqual([4, 14]);
});

test('a range that is too short or too long, and a chain without keys, are told of', () => {
  const { project, models } = SCENES['a clip'];
  const run = (params) =>
    runEdit(
      'pose.followThrough',
      { actor, bones: [0], children: true, ...params },
      { project, selection: NO_SELECTION },
      models,
    );
  expect(run({ range: [20, 32] }).notes[0].text).toContain('too short');
  expect(lags({ project: run({ range: [20, 32] }).project, models }, 26)).toEqual([0, 0, 2, 2, 3, 0, 3]);
  expect(run({ range: [20, 100], bones: [6] }).notes[0].text).toContain('nothing is delayed');
  expect(() => run({ range: [0, 100_000] })).toThrow('longer than 36,000');
});

test.each([
  ['a clip', sceneWith([[ARM, ...moving([0, 0], [20, 10], [80, 50])]]), 40],
  [
    'the second turn of a loop',
    mixOf([{ strips: [{ clip: clipWith(...moving([0, 0], [20, 10], [80, 50], [90, 0])), loops: 2 }] }], ARM),
    130,
  ],
])('on %s, an in-between goes from key to key and beyond, also a second time', (_, start, frame) => {
  let scene = start;
  for (const share of [0.25, 1.25, -0.2, 1]) {
    const all = neighboursOf(playedIn(scene), frame, [2, 4]);
    scene = edited(scene, 'pose.set', { actor, frame, bones: all.map((each) => inBetween(each, share)) });
    expect(angleAt(scene, 4, frame)).toBeCloseTo(10 + 40 * share, 3);
    expect(shareAt(playedIn(scene), frame, all)).toBeCloseTo(share, 4);
  }
  expect(neighboursOf(playedIn(start), frame)).toHaveLength(NAMES.length);
  expect(neighboursOf(playedIn(start), 500)).toEqual([]);
});
