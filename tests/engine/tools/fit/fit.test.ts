import { describe, expect, test } from 'vitest';
import { sliceTrack } from '../../../../engine/document/change-keys.ts';
import { mapTracks } from '../../../../engine/document/clip.ts';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { bodyOf, standardBone } from '../../../../engine/playback/body/body.ts';
import { proportionsOf } from '../../../../engine/playback/body/proportions.ts';
import { convertLegs } from '../../../../engine/tools/fit/convert-legs.ts';
import { fitMotion } from '../../../../engine/tools/fit/fit-motion.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import { angleBetween, boneAt, clipWith, gap, sceneWith, switchKey, trackWith, turn } from '../../../support/scenes.ts';
import {
  bones,
  corpusClip,
  corpusModel,
  DANCER,
  furthest,
  HERE,
  positionsOf,
  treadmill,
  X,
  Y,
  Z,
} from '../../playback/mixing/support.ts';

const ANGLES_ONLY = { contacts: false };

const moved = (model, change) => ({
  ...model,
  bones: model.bones.map((bone) => ({ ...bone, position: change(bone.position, bone.name) })),
});

function without(model, pattern) {
  const kept = model.bones.filter(({ name }) => !pattern.test(name));
  const indexOf = (bone) =>
    bone < 0
      ? -1
      : kept.includes(model.bones[bone])
        ? kept.indexOf(model.bones[bone])
        : indexOf(model.bones[bone].parent);
  const ikOf = (ik) =>
    ik && {
      ...ik,
      effector: indexOf(ik.effector),
      links: ik.links.map((link) => ({ ...link, bone: indexOf(link.bone) })),
    };
  return { ...model, bones: kept.map((bone) => ({ ...bone, parent: indexOf(bone.parent), ik: ikOf(bone.ik) })) };
}

const on = (model, clip) => (frame, name) =>
  boneAt(sceneWith([[model, ...clip.tracks.values()]]), frame, standardBone(model, name));
function direction(pose, frame, from, to) {
  const [a, b] = [pose(frame, from).position, pose(frame, to).position];
  return a.map((value, axis) => (b[axis] - value) / gap(a, b));
}
const legsOff = ['左足ＩＫ', '右足ＩＫ', '左つま先ＩＫ', '右つま先ＩＫ'].map((name) =>
  trackWith('ik', name, [switchKey(0, false)]),
);

test('the stand-in has the proportions of MMD’s Miku', () => {
  expect(proportionsOf(DANCER)).toEqual({
    hipHeight: 10.75,
    eyeHeight: 17.8,
    height: 20,
    armAngle: expect.closeTo((35 * Math.PI) / 180, 9),
  });
});

test('travel is scaled by the legs, on the same keys', () => {
  const small = moved(DANCER, (position) => position.map((value) => value * 0.6));
  const { clip, scale } = fitMotion(treadmill(), small);
  expect(scale).toBeCloseTo(0.6, 9);
  const keys = keysIn(clip.tracks.get('bone:左足ＩＫ'));
  expect([...keys.frames]).toEqual([0, 20, 30, 40]);
  expect(gap([...keys.values.subarray(7, 10)], [0, 0, 1.2])).toBeLessThan(1e-5);
  expect(
    gap(
      on(small, clip)(30, '左ひざ').position,
      on(DANCER, treadmill())(30, '左ひざ').position.map((value) => value * 0.6),
    ),
  ).toBeLessThan(0.02);
});

test('arms point as they did, on a model that rests in a T', () => {
  const level = moved(DANCER, ([x, y, z], name) => (/捩|ひじ|手首|指/.test(name) ? [x, 15.7, z] : [x, y, z]));
  const clip = clipWith(
    bones('左腕', [0], [20, HERE, turn(Y, 70)]),
    bones('左ひじ', [0], [20, HERE, turn([0.6, 0.8, 0], 90)]),
    bones('左人指１', [20, HERE, turn(Y, 50)]),
  );
  const [source, fitted] = [on(DANCER, clip), on(level, fitMotion(clip, level).clip)];
  for (const [from, to] of [
    ['左腕', '左ひじ'],
    ['左ひじ', '左手首'],
    ['左人指１', '左人指２'],
    ['右腕', '右手首'],
  ]) {
    for (const frame of [0, 9, 20])
      expect(gap(direction(fitted, frame, from, to), direction(source, frame, from, to))).toBeLessThan(0.005);
  }
});

test('keys of bones that the model lacks are folded into those it has', () => {
  const plain = without(DANCER, /全ての親|グルーブ|腰|上半身2|捩|肩[PC]|IK親/);
  const clip = clipWith(
    bones('全ての親', [0], [20, [4, 0, 2], turn(Y, 80)]),
    bones('グルーブ', [0, [0, -1, 0]], [20, [1, -2, 0]]),
    bones('腰', [0], [20, HERE, turn(X, 15)]),
    bones('上半身2', [0], [20, HERE, turn(Z, 20)]),
    bones('左腕捩', [0], [20, HERE, turn(X, 60)]),
    bones('左手捩', [0], [20, HERE, turn(X, -50)]),
    bones('左足IK親', [0], [20, [1, 0, -1]]),
    bones('しっぽ', [0], [20, HERE, turn(X, 9)]),
  );
  const result = fitMotion(clip, plain);
  expect(result.folded).toEqual(['全ての親', 'グルーブ', '腰', '上半身2', '左腕捩', '左手捩', '左足IK親']);
  expect([...result.clip.tracks.values()].filter(({ name }) => standardBone(plain, name) < 0)).toEqual([
    clip.tracks.get('bone:しっぽ'),
  ]);
  const [source, fitted] = [on(DANCER, clip), on(plain, result.clip)];
  for (const frame of [0, 11, 20]) {
    for (const name of ['下半身', '左足首', '右つま先'])
      expect(gap(fitted(frame, name).position, source(frame, name).position), name).toBeLessThan(0.03);
    for (const name of ['頭', '左手首', '下半身'])
      expect(angleBetween(fitted(frame, name).rotation, source(frame, name).rotation), name).toBeLessThan(0.01);
  }
});

test('a shorter foot rolls onto its toe without lifting it or sliding', () => {
  const dainty = moved(DANCER, ([x, y, z], name) => (name.includes('つま先') ? [x, y, -1] : [x, y, z]));
  const rolled = (degrees) => {
    const [sine, cosine] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    return [degrees, [0, 1.34 * cosine + 2.4 * sine - 1.34, 2.4 * cosine - 1.34 * sine - 2.4], turn(X, -degrees)];
  };
  const clip = clipWith(
    bones('センター', [0, [0, -1, 0]]),
    bones('左足ＩＫ', ...Array.from({ length: 41 }, (_, degrees) => rolled(degrees))),
  );
  const fitted = on(dainty, fitMotion(clip, dainty).clip);
  expect(on(dainty, clip)(40, '左つま先').position[1]).toBeGreaterThan(0.8);
  for (const frame of [10, 25, 40]) expect(gap(fitted(frame, '左つま先').position, [0.93, 0, -1])).toBeLessThan(0.03);
});

describe('legs', () => {
  const stepping = clipWith(
    ...legsOff,
    bones('センター', [0], [20, [0, -1, -2]]),
    bones('左足', [0], [20, HERE, turn(X, 50)]),
    bones('左ひざ', [0, HERE, turn(X, -5)], [20, HERE, turn(X, -70)]),
  );
  const isLimb = (bone) => !/ＩＫ/.test(DANCER.bones[bone].name);
  const switchOf = (clip) => [...keysIn(clip.tracks.get('ik:左足ＩＫ')).flags];

  test('go from IK to rotations and from rotations to IK in the same poses', () => {
    const [turned, reaching] = [
      convertLegs(treadmill(), DANCER, 'rotations').clip,
      convertLegs(stepping, DANCER, 'ik').clip,
    ];
    expect([switchOf(turned), switchOf(reaching)]).toEqual([[0], [1]]);
    expect(furthest(positionsOf(turned, DANCER), positionsOf(treadmill(), DANCER), 40)).toBeLessThan(0.02);
    expect(furthest(positionsOf(reaching, DANCER), positionsOf(stepping, DANCER), 20, isLimb)).toBeLessThan(0.02);
  });

  test('that are keyed by rotations put the foot in the same place, with a longer shin', () => {
    const leggy = moved(DANCER, ([x, y, z], name) => (name.includes('ひざ') ? [x, 7.5, z] : [x, y, z]));
    const { clip } = fitMotion(stepping, leggy);
    const apart = (each) => gap(on(leggy, each)(20, '左足首').position, on(DANCER, stepping)(20, '左足首').position);
    expect([apart(stepping) > 1, apart(clip) < 0.03, switchOf(clip)]).toEqual([true, true, [0]]);
  });
});

test.skipIf(!hasCorpus)('a real dance, from a model with twist bones to one without (needs the corpus)', async () => {
  const [reze, miku] = await Promise.all(['models/reze/reze.pmx', 'models/初音ミク/初音ミク.pmx'].map(corpusModel));
  const clip = mapTracks(await corpusClip('motions/Classic.vmd'), (track) => sliceTrack(track, [0, 600]));
  expect(
    furthest(positionsOf(fitMotion(clip, reze, reze, ANGLES_ONLY).clip, reze), positionsOf(clip, reze), 600),
  ).toBeLessThan(0.02);
  const [source, raw, fitted] = [
    positionsOf(clip, reze),
    positionsOf(clip, miku),
    positionsOf(fitMotion(clip, miku, reze).clip, miku),
  ];
  const lift = (model, positions, side) => {
    const { ankle, toe } = bodyOf(model).legs[side];
    return Math.max(...[ankle, toe].map((bone) => Math.abs(positions[bone * 3 + 1] - model.bones[bone].position[1])));
  };
  const planted = Array.from({ length: 1200 }, (_, at) => [at >> 1, at & 1]).filter(
    ([frame, side]) => lift(reze, source(frame), side) < 0.05,
  );
  const worst = (played) => Math.max(...planted.map(([frame, side]) => lift(miku, played(frame), side)));
  expect(planted.length).toBeGreaterThan(200);
  expect(worst(raw)).toBeGreaterThan(0.5);
  expect(worst(fitted)).toBeLessThan(0.2);
});
