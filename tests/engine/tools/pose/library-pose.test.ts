import { expect, test } from 'vitest';
import { distanceBetween, minus, X, Y, Z } from '../../../../engine/math/vectors.ts';
import { standardBone } from '../../../../engine/playback/body/body.ts';
import { playedActor } from '../../../../engine/tools/edit/played.ts';
import { poseTargets, poseToKeep } from '../../../../engine/tools/pose/library-pose.ts';
import { bonesOfPosePart } from '../../../../engine/tools/pose/pose-parts.ts';
import { portraitClip, posePortrait } from '../../../../engine/tools/pose/pose-portrait.ts';
import { readPmx } from '../../../../formats/pmx/read-pmx.ts';
import { sampleFiles } from '../../../support/sample.ts';
import {
  angleBetween,
  boneAt,
  boneKey,
  edited,
  sceneWith,
  switchKey,
  trackWith,
  turn,
} from '../../../support/scenes.ts';

const model = readPmx(sampleFiles()['Butai.pmx']).model;
const [actor, HERE, STRAIGHT] = ['actor1', [0, 0, 0], [0, 0, 0, 1]];
const JOINTS = ['頭', '左手首', '右手首', '下半身', '左ひざ', '右ひざ', '左足首', '右足首', '左つま先'];

const poseOf = (...bones) => ({
  modelName: '',
  bones: bones.map(([name, translation, rotation = STRAIGHT]) => ({ name, translation, rotation })),
  morphs: [],
});
const dancer = (...bones) =>
  sceneWith([
    [
      model,
      ...bones.map((given) => (given.kind ? given : trackWith('bone', given[0], [boneKey(0, given[1], given[2])]))),
    ],
  ]);
const played = ({ project, models }) => playedActor(project, models, actor);
const at = (scene, name, frame = 10) => boneAt(scene, frame, standardBone(model, name));

function applied(scene, pose, part = 'body', mirrored = false, frame = 10) {
  const bones = poseTargets(played(scene), frame, { pose, bones: bonesOfPosePart(model, part), mirrored });
  return edited(scene, 'pose.set', { actor, frame, bones });
}

/** How far the joints of two scenes are apart, wherever each stands. */
function difference(a, b) {
  const joint = (scene, name) => minus(at(scene, name).position, at(scene, '下半身').position);
  return Math.max(...JOINTS.map((name) => distanceBetween(joint(a, name), joint(b, name))));
}
const thumbnail = (pose) =>
  sceneWith([[model, ...portraitClip(model, [posePortrait(model, pose, false)]).tracks.values()]]);

const KICK = poseOf(['センター', [0.5, -1, 0]], ['左足ＩＫ', [1, 4, -3]], ['左腕', HERE, turn(Z, 60)]);
const AWAY = ['センター', '左足ＩＫ', '右足ＩＫ'].map((name) => [name, [20, 0, 8]]);
const IK_OFF = ['左足ＩＫ', '右足ＩＫ', '左つま先ＩＫ', '右つま先ＩＫ'].map((name) =>
  trackWith('ik', name, [switchKey(0, false)]),
);

test.each([
  ['walked there', [...AWAY, ['右ひじ', HERE, turn(Y, 80)]]],
  ['was put there by 全ての親', [['全ての親', [20, 0, 8]]]],
  ['walked there with IK off', [AWAY[0], ...IK_OFF]],
])('a dancer who %s takes the thumbnail’s pose, with her standing foot on its spot', (_, bones) => {
  const before = dancer(...bones);
  const after = applied(before, KICK);
  expect(difference(after, thumbnail(KICK))).toBeLessThan(0.01);
  expect(distanceBetween(at(after, '右足首').position, at(before, '右足首').position)).toBeLessThan(0.03);
  expect(distanceBetween(at(applied(after, KICK), '頭').position, at(after, '頭').position)).toBeLessThan(0.001);
});

test('a dancer at the origin gets the file’s own values, unless the pose is far from there', () => {
  expect(at(applied(dancer(), KICK), '頭')).toEqual(at(thumbnail(KICK), '頭'));
  expect(Math.abs(at(applied(dancer(), poseOf(...AWAY)), '頭').position[0])).toBeLessThan(0.01);
});

test('a pose that lies down by 全ての親 does so where the dancer is', () => {
  const bones = [
    ['全ての親', [0, 1, 0], turn(X, 90)],
    ['左足ＩＫ', [0, 2, 0]],
  ];
  const after = applied(dancer(['全ての親', [20, 0, 8]]), poseOf(...bones));
  expect(difference(after, dancer(...bones))).toBeLessThan(0.01);
  expect(at(after, '全ての親')).toEqual(at(dancer(['全ての親', [20, 0, 8]]), '全ての親'));
});

test('a part takes the pose, mirrored, and nothing else moves', () => {
  const before = dancer(['左腕', HERE, turn(Z, -20)], ['右ひじ', HERE, turn(Y, 80)], ...AWAY);
  const after = applied(before, KICK, 'rightArm', true);
  for (const name of ['右腕', '右ひじ'])
    expect(angleBetween(at(after, name).rotation, turn(Z, -60))).toBeLessThan(1e-3);
  for (const name of ['左手首', '頭', '右足首']) expect(at(after, name)).toEqual(at(before, name));
});

test('a later pose does not reach back past an earlier one', () => {
  const first = applied(dancer(), KICK);
  expect(difference(applied(first, poseOf(['右腕', HERE, turn(Z, 50)]), 'body', false, 40), first)).toBeLessThan(1e-4);
});

test('legs that were posed with IK off keep their pose, whether saved here or elsewhere', () => {
  const bones = [
    ['左足', HERE, turn(X, 60)],
    ['左ひざ', HERE, turn(X, -80)],
  ];
  const posed = dancer(...bones, ...IK_OFF);
  for (const pose of [poseToKeep(played(posed), 10), poseOf(...bones)])
    expect(difference(applied(dancer(), pose), posed)).toBeLessThan(0.05);
});

test('a saved pose leaves out where the dancer stands, so that it gives her the same pose again', () => {
  const before = applied(dancer(['全ての親', [5, 2, 0], turn(Y, 70)]), KICK);
  const after = applied(before, poseToKeep(played(before), 10));
  for (const name of JOINTS)
    expect(distanceBetween(at(after, name).position, at(before, name).position)).toBeLessThan(0.001);
});
