import { expect, test } from 'vitest';
import { DEGREES, shorterArc } from '../../../../engine/math/numbers.ts';
import { multiply, twistAbout } from '../../../../engine/math/rotations.ts';
import { rotate } from '../../../../engine/math/transform.ts';
import { minus, X, Y, Z } from '../../../../engine/math/vectors.ts';
import { standardBone } from '../../../../engine/playback/body/body.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { playedActor } from '../../../../engine/tools/edit/played.ts';
import { poseTargets, poseToKeep } from '../../../../engine/tools/pose/library-pose.ts';
import { bonesOfPosePart, droppedBones } from '../../../../engine/tools/pose/pose-parts.ts';
import { portraitClip, posePortrait } from '../../../../engine/tools/pose/pose-portrait.ts';
import { readBones } from '../../../../engine/tools/pose/pose-values.ts';
import { angleBetween, boneAt, clipWith, edited, gap, sceneWith, turn } from '../../../support/scenes.ts';
import { bones, HERE, mixOf } from '../../playback/mixing/support.ts';

const [FULL, actor] = [standInModel(), 'actor1'];
const FEET = ['左足ＩＫ', '右足ＩＫ'];
const JOINTS = ['頭', '左手首', '右手首', '左ひざ', '右ひざ', '左足首', '右足首', '左つま先'];

const poseOf = (...list) => ({
  modelName: '',
  bones: list.map(([name, rotation, translation = HERE]) => ({ name, translation, rotation })),
  morphs: [],
});
const played = ({ project, models }) => playedActor(project, models, actor);
const at = (scene, name, frame = 10) => boneAt(scene, frame, standardBone(played(scene).model, name));
const yawOf = (scene, name, frame = 10) => twistAbout(at(scene, name, frame).rotation, Y);
const waistOf = (scene, frame = 10) =>
  shorterArc(yawOf(scene, '上半身', frame) - yawOf(scene, '下半身', frame)) * DEGREES;
const thumbnail = (model, pose, mirrored = false) =>
  sceneWith([[model, ...portraitClip(model, [posePortrait(model, pose, mirrored)]).tracks.values()]]);
const targets = (scene, pose, part, more = {}) =>
  poseTargets(played(scene), 10, { pose, bones: bonesOfPosePart(played(scene).model, part), mirrored: false, ...more });
const applied = (scene, pose, part = 'body', more = {}) =>
  edited(scene, 'pose.set', { actor, frame: 10, bones: targets(scene, pose, part, more) });

/** How far the joints of `scene` are from those of `like`, when that is turned and each is measured from its hips. */
function difference(scene, like, degrees = 0) {
  const joint = (each, name) => minus(at(each, name).position, at(each, '下半身').position);
  return Math.max(...JOINTS.map((name) => gap(joint(scene, name), rotate(turn(Y, degrees), joint(like, name)))));
}

const WAYS = [['センター'], ['グルーブ'], ['腰', '左足', '右足'], ['上半身', '下半身']].map((names) => [
  names[0],
  names,
]);
const turning = (names, ...keys) =>
  [...names, ...FEET].map((name) => bones(name, ...keys.map(([frame, angle]) => [frame, HERE, turn(Y, angle)])));
const turned = (names, degrees) => sceneWith([[FULL, ...turning(names, [0, degrees])]]);
const REST = sceneWith([[FULL]]);
const BOW = poseOf(['センター', turn(X, -15), [0, -2, 0]], ['上半身', turn(Y, 25)], ['左腕', turn(Z, 60)]);
const BACKWARDS = poseOf(...['上半身', '下半身', ...FEET].map((name) => [name, turn(Y, 170)]), ['頭', turn(Y, 60)]);

test.each(WAYS)('a dancer who has turned by %s takes a pose as she faces, by the same bones', (_, names) => {
  const before = turned(names, 150);
  const after = applied(before, BOW);
  expect(difference(after, thumbnail(FULL, BOW), 150)).toBeLessThan(0.01);
  for (const name of ['センター', 'グルーブ', '腰', '下半身'])
    expect(yawOf(after, name)).toBeCloseTo(yawOf(before, name), 3);
  expect(difference(applied(after, BOW), after)).toBeLessThan(0.001);
  expect(yawOf(applied(before, BACKWARDS), '下半身') * DEGREES).toBeCloseTo(150, 2);

  const saved = poseToKeep(played(after), 10);
  expect(difference(applied(REST, saved), thumbnail(FULL, BOW))).toBeLessThan(0.01);
  expect(difference(applied(after, saved), after)).toBeLessThan(0.001);
});

test.each(WAYS)('half of a pose does not twist the waist of a dancer who has turned by %s', (_, names) => {
  for (const before of [turned(names, 150), REST]) {
    expect(waistOf(applied(before, BOW, 'upper'))).toBeCloseTo(25, 2);
    for (const part of ['upper', 'legs']) {
      const after = applied(before, BACKWARDS, part);
      for (const name of ['上半身', '下半身', ...FEET]) expect(yawOf(after, name)).toBeCloseTo(yawOf(before, name), 3);
    }
  }
});

test('a dancer at rest gets a turned pose as in its thumbnail, and trying it does not turn the next', () => {
  const after = applied(REST, BACKWARDS);
  expect(difference(after, thumbnail(FULL, BACKWARDS))).toBeLessThan(1e-4);
  expect(difference(applied(after, BOW, 'body', { before: played(REST) }), thumbnail(FULL, BOW))).toBeLessThan(1e-4);
});

const SPIN = turning(['上半身', '下半身'], [0, 0], [12, 120], [24, 240], [36, 360], [48, 480]);
const held = (scene, part) =>
  edited(scene, 'pose.hold', {
    actor,
    range: [2, 46],
    fadeIn: 6,
    fadeOut: 6,
    bones: targets(scene, BOW, part, { holds: true }),
  });

test.each([
  ['a clip', sceneWith([[FULL, ...SPIN]])],
  ['a loop', mixOf([{ strips: [{ clip: clipWith(...SPIN), loops: 2 }] }], FULL)],
])('on %s, a part that is held through a spin does not wring the waist', (_, scene) => {
  for (const part of ['upper', 'legs']) {
    const after = held(scene, part);
    for (let frame = 8; frame <= 40; frame += 2)
      expect(Math.abs(waistOf(after, frame) - (part === 'upper' ? 25 : 0))).toBeLessThan(30);
    for (const frame of [1, 47]) expect(waistOf(after, frame)).toBeCloseTo(0, 0);
  }
});

test('hips that only swing leave a held chest still, and holding them leaves the chest alone', () => {
  const scene = sceneWith([[FULL, ...turning(['下半身'], [0, 8], [24, -8], [48, 8])]]);
  expect(yawOf(held(scene, 'upper'), '上半身', 24)).toBeCloseTo(yawOf(held(scene, 'upper'), '上半身'), 5);
  expect(readBones(played(held(scene, 'legs')), 24, [standardBone(FULL, '上半身')])[0].rotation).toEqual([0, 0, 0, 1]);
});

/** The stand-in without these bones. */
function without(pattern) {
  const kept = FULL.bones.filter(({ name }) => !pattern.test(name));
  const indexOf = (bone) =>
    bone < 0 || kept.includes(FULL.bones[bone]) ? kept.indexOf(FULL.bones[bone]) : indexOf(FULL.bones[bone].parent);
  const renumbered = ({ ik, append, parent, ...rest }) => ({
    ...rest,
    parent: indexOf(parent),
    append: append && { ...append, source: indexOf(append.source) },
    ik: ik && {
      ...ik,
      effector: indexOf(ik.effector),
      links: ik.links.map((link) => ({ ...link, bone: indexOf(link.bone) })),
    },
  });
  return { ...FULL, bones: kept.map(renumbered) };
}

const PLAIN = without(/全ての親|グルーブ|腰|上半身2|肩[PC]|捩|親指０|IK親/);
const twist = (name, degrees) => [name, turn(FULL.bones[standardBone(FULL, name)].fixedAxis, degrees)];
const BENT = [
  ['センター', turn(Y, 10), [0, -1, 0]],
  ['左腕', turn(Z, 30)],
  ['左ひじ', turn(Y, 90)],
  ['左手首', turn(Z, 20)],
];

test.each([
  [['全ての親', multiply(turn(Y, 40), turn(X, 30)), [1, 2, 0]], 0.01],
  [['グルーブ', turn(X, 10), [0, -3, 1]], 0.05],
  [['腰', turn(Y, 40)], 0.01],
  [['腰', turn(X, -30)], 0.05],
  // 上半身 bends 1.1 lower down than 上半身2 does.
  [['上半身2', turn(X, -30)], 0.6],
  [['左肩P', turn(Z, 25)], 0.01],
  [twist('左腕捩', 80), 0.01],
  [twist('左手捩', 80), 0.01],
  [['左足IK親', turn(Y, 40), [1, 2, -2]], 0.01],
])('a model without the semi-standard bones still takes %j', (moved, limit) => {
  const pose = poseOf(...BENT, moved);
  for (const [scene, like] of [
    [applied(sceneWith([[PLAIN]]), pose), applied(REST, pose)],
    [thumbnail(PLAIN, pose, true), thumbnail(FULL, pose, true)],
  ])
    for (const name of JOINTS) {
      expect(gap(at(scene, name).position, at(like, name).position), name).toBeLessThan(limit);
      expect(angleBetween(at(scene, name).rotation, at(like, name).rotation), name).toBeLessThan(0.02);
    }
  expect(droppedBones(PLAIN, pose, 'body', false)).toEqual([]);
});

test('only a moved bone of the part that nothing can stand in for is reported', () => {
  const pose = poseOf(['しっぽ', turn(X, 20)], ['羽', turn(X, 0)], ['左小指１', turn(Z, 40)], ['左親指０', turn(Z, 9)]);
  const model = without(/小指|親指０/);
  expect(droppedBones(model, pose, 'body', false)).toEqual(['しっぽ', '左小指１']);
  expect(droppedBones(model, pose, 'rightHand', true)).toEqual(['右小指１']);
  expect(droppedBones(model, pose, 'rightHand', false)).toEqual([]);
});
