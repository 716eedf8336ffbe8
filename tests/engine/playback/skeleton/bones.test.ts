import { expect, test } from 'vitest';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { BoneFlag } from '../../../../formats/pmx/model.ts';
import { bone, groupMorph, tinyModel, vertexMorph } from '../../../support/models.ts';
import {
  angleBetween,
  boneAt,
  boneKey,
  edited,
  gap,
  legModel,
  morphKey,
  sceneWith,
  switchKey,
  trackWith,
  turn,
} from '../../../support/scenes.ts';

const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const keyed = (name, ...keys) => trackWith('bone', name, keys);
const appending = (name, source, ratio, fields = {}) =>
  bone(name, { flags: BoneFlag.appendRotation | BoneFlag.appendTranslation, append: { source, ratio }, ...fields });

test.each([
  [
    [1, 3, -1],
    [1, 7.518, -3.143],
    [1, 3, -1],
  ],
  [
    [2, 4, 1],
    [1.333, 7.168, -2.813],
    [2, 4, 1],
  ],
  [
    [1, 1.5, 0],
    [1, 6.14, -1.067],
    [1, 1.251, 0],
  ],
])('a leg reaching for %j', (goal, knee, ankle) => {
  const scene = sceneWith([[legModel(), keyed('左足ＩＫ', boneKey(0, [goal[0] - 1, goal[1] - 1, goal[2]]))]]);
  // The knees were worked out by a solve that stops within 0.005 of the goal.
  expect(gap(boneAt(scene, 0, 2).position, knee)).toBeLessThan(0.005);
  expect(gap(boneAt(scene, 0, 3).position, ankle)).toBeLessThan(0.002);
});

test('with its IK switched off at frame 10, the leg follows the thigh from frame 10', () => {
  const thigh = keyed('左足', boneKey(0), boneKey(20, [0, 0, 0], turn(X, 90)));
  const scene = sceneWith([
    [
      legModel(),
      thigh,
      keyed('左足ＩＫ', boneKey(0, [0, 2, -1])),
      trackWith('ik', '左足ＩＫ', [switchKey(0, true), switchKey(10, false)]),
    ],
  ]);
  expect(gap(boneAt(scene, 9.9, 3).position, [1, 3, -1])).toBeLessThan(0.005);
  expect(gap(boneAt(scene, 10, 3).position, [1, 10 - 9 * Math.SQRT1_2, -9 * Math.SQRT1_2])).toBeLessThan(1e-5);
});

test('a bone that appends from an IK link gets the solved turn, even if it is listed before the IK bone', () => {
  const { bones } = legModel();
  const model = tinyModel({ bones: [...bones.slice(0, 4), appending('左足D', 1, 1), bones[4]] });
  const scene = sceneWith([[model, keyed('左足ＩＫ', boneKey(0, [0, 2, -1]))]]);
  expect(angleBetween(boneAt(scene, 0, 1).rotation, [0, 0, 0, 1])).toBeGreaterThan(0.5);
  expect(angleBetween(boneAt(scene, 0, 4).rotation, boneAt(scene, 0, 1).rotation)).toBeLessThan(1e-9);
});

test('appends multiply along a chain, and a negative ratio turns the other way', () => {
  const model = tinyModel({ bones: [bone('元'), appending('半分', 0, 0.5), appending('逆', 1, -1)] });
  const end = boneAt(sceneWith([[model, keyed('元', boneKey(0, [4, 0, 0], turn(Y, 80)))]]), 0, 2);
  expect(end.position).toEqual([-2, 0, 0]);
  expect(angleBetween(end.rotation, turn(Y, -40))).toBeLessThan(1e-6);
});

test('a key on a fixed-axis bone keeps its angle and takes the axis', () => {
  const model = tinyModel({ bones: [bone('捩', { fixedAxis: [2, 0, 0] })] });
  const scene = sceneWith([[model, keyed('捩', boneKey(0, [0, 0, 0], turn([-0.6, 0.8, 0], 50)))]]);
  expect(angleBetween(boneAt(scene, 0, 0).rotation, turn(X, -50))).toBeLessThan(1e-6);
});

test('a bone listed before its parent does not lag', () => {
  const model = tinyModel({ bones: [bone('子', { parent: 1, position: [1, 0, 0] }), bone('親')] });
  expect(
    gap(boneAt(sceneWith([[model, keyed('親', boneKey(0, [0, 5, 0], turn(Z, 90)))]]), 0, 0).position, [0, 6, 0]),
  ).toBeLessThan(1e-6);
});

test('a track moves from rest to its first key, the short way round, whatever the length of its quaternions', () => {
  const long = turn(Y, 90).map((value) => -3 * value);
  const scene = sceneWith([
    [tinyModel(), keyed('センター', boneKey(10, [8, 0, 0], long), boneKey(20, [0, 0, 0], [0, 0, 0, 0]))],
  ]);
  expect(boneAt(scene, 5, 0).position).toEqual([4, 0, 0]);
  expect(angleBetween(boneAt(scene, 5, 0).rotation, turn(Y, 45))).toBeLessThan(1e-6);
  expect(boneAt(scene, 99, 0).rotation).toEqual([0, 0, 0, 1]);
});

test('a group morph drives its members, but not a group inside it; a bone morph acts before the key', () => {
  const nod = {
    name: '傾',
    englishName: '',
    panel: 4,
    kind: 'bone',
    entries: [{ bone: 0, translation: [0, 2, 0], rotation: turn(X, 180) }],
  };
  const model = tinyModel({
    morphs: [vertexMorph('口', [0], [0, 1, 0]), groupMorph('あ', [0, 2, 3], 0.5), groupMorph('内', [0]), nod],
  });
  const weights = [trackWith('morph', 'あ', [morphKey(0, 1)]), trackWith('morph', '口', [morphKey(0, 2)])];
  const scene = sceneWith([[model, ...weights, keyed('センター', boneKey(0, [0, 0, 0], turn(Y, 90)))]]);
  expect([...new Evaluator(scene.project, scene.models).pose(scene.project.actors[0], 0).morphWeights]).toEqual([
    2.5, 1, 0, 0.5,
  ]);
  expect(boneAt(scene, 0, 0).position).toEqual([0, 1, 0]);
  expect(angleBetween(boneAt(scene, 0, 0).rotation, [0.5, 0.5, 0.5, 0.5])).toBeLessThan(1e-6);
});

test('a bone with an outside parent sits on it from its key on, and a ring of followers still poses', () => {
  const prop = tinyModel({ bones: [bone('柄', { position: [0, 3, 0] })] });
  const apart = sceneWith([[tinyModel(), keyed('センター', boneKey(0, [7, 0, 0]))], [prop]]);
  const held = edited(apart, 'bone.follow', {
    clip: 'actor2',
    name: '柄',
    frame: 5,
    outsideParent: { actor: 'actor1', bone: 'センター' },
  });
  expect([boneAt(held, 4, 0, 1).position, boneAt(held, 5, 0, 1).position]).toEqual([
    [0, 3, 0],
    [7, 0, 0],
  ]);
  const ring = edited(held, 'bone.follow', {
    clip: 'actor1',
    name: 'センター',
    frame: 0,
    outsideParent: { actor: 'actor2', bone: '柄' },
  });
  expect(boneAt(ring, 5, 0, 1).position).toEqual([7, 0, 0]);
});

test('a chain of 50,000 bones poses without running out of stack', () => {
  const bones = Array.from({ length: 50_000 }, (_, index) =>
    bone(`${index}`, { parent: index < 49_999 ? index + 1 : -1 }),
  );
  expect(boneAt(sceneWith([[tinyModel({ bones }), keyed('49999', boneKey(0, [1, 2, 3]))]]), 0, 0).position).toEqual([
    1, 2, 3,
  ]);
});
