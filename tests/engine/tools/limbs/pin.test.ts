import { expect, test } from 'vitest';
import { withActor } from '../../../../engine/document/actors.ts';
import { lastFrameOfProject } from '../../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../../engine/document/selection.ts';
import { compose, invert, rotate } from '../../../../engine/math/transform.ts';
import { add } from '../../../../engine/math/vectors.ts';
import { palmOf } from '../../../../engine/tools/limbs/grip.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import { tinyModel } from '../../../support/models.ts';
import { angleBetween, clipWith, edited, gap, sceneWith, switchKey, trackWith, turn } from '../../../support/scenes.ts';
import { bones, corpusClip, corpusModel, DANCER, HERE, oneLayer, X, Y, Z } from '../../playback/mixing/support.ts';
import { actor, frames, jointsOf, placesOf } from './support.ts';

const SWAY = [
  bones('センター', [0, [0, -1.5, 0]], [30, [0.8, -2, 0.3]], [60, [-0.5, -1.5, 0]]),
  bones('上半身', [0], [60, HERE, turn(Y, 25)]),
  bones('右腕', [0, HERE, turn(Y, -30)], [60, HERE, turn(Z, -40)]),
  bones('右ひじ', [0, HERE, turn([0.57, -0.82, 0], 100)], [60, HERE, turn([0.57, -0.82, 0], 60)]),
  bones('左腕', [0, HERE, turn(Y, 60)], [60, HERE, turn(Y, 75)]),
  bones('左ひじ', [0, HERE, turn([0.57, 0.82, 0], 70)]),
  bones('左足ＩＫ', [0, [0, 0.6, 0], turn(X, 20)], [60, [1.5, 0, -1]]),
];
const DANCE = sceneWith([[DANCER, ...SWAY]]);
const range = [10, 40];
const pinned = (scene, params) => edited(scene, 'limbs.pin', { actor, range, ...params });
const notesOf = ({ project, models }, params) =>
  runEdit('limbs.pin', { actor, range, ...params }, { project, selection: NO_SELECTION }, models).notes?.map(
    ({ text }) => text,
  ) ?? [];
const worst = (at, [first, last] = range) => Math.max(...frames(first, last).map((frame) => gap(at(frame), at(first))));
const palmAt = (joints, hand, frame) => {
  const { position, rotation } = joints(hand === 'left' ? '左手首' : '右手首', frame);
  return add(position, rotate(rotation, palmOf(DANCER, hand).position));
};

test.each([
  ['a plain dance', DANCE],
  ['a moved strip', oneLayer({ clip: clipWith(...SWAY), at: 2 })],
  ['a loop', oneLayer({ clip: clipWith(...SWAY), to: 30, loops: 3 })],
  [
    'legs without IK',
    sceneWith([
      [
        DANCER,
        ...SWAY,
        ...['左足ＩＫ', '左つま先ＩＫ'].map((name) => trackWith('ik', name, [switchKey(0, false)])),
        bones('左ひざ', [0, HERE, turn(X, -70)]),
      ],
    ]),
  ],
])('a hand or a foot stays where it is in %s, and the fades lie outside the range', (_, scene) => {
  for (const bone of ['右手首', '左足首']) {
    const [was, is] = [jointsOf(scene), jointsOf(pinned(scene, { bone }))];
    expect(worst((frame) => was(bone, frame).position)).toBeGreaterThan(0.4);
    for (const frame of frames(...range))
      expect(gap(is(bone, frame).position, was(bone, 10).position)).toBeLessThan(0.03);
    for (const frame of [0, 3, 47, 60])
      expect(gap(is(bone, frame).position, was(bone, frame).position)).toBeLessThan(0.005);
    expect(angleBetween(is(bone, 40).rotation, was(bone, 10).rotation)).toBeLessThan(0.01);
    expect(notesOf(scene, { bone })).toEqual([]);
  }
});

test('a hand moves with a bone', () => {
  const at = jointsOf(pinned(DANCE, { bone: '右手首', to: '下半身' }));
  expect(worst((frame) => compose(invert(at('下半身', frame)), at('右手首', frame)).position)).toBeLessThan(0.03);
});

test('a foot is laid flat on the floor, and so is a hand that can reach it', () => {
  const foot = placesOf(pinned(DANCE, { bone: '左足首', to: 'floor' }));
  for (const frame of range)
    expect([foot('左足首', frame)[1], foot('左つま先', frame)[1]]).toEqual([
      expect.closeTo(1.34, 1),
      expect.closeTo(0, 1),
    ]);
  const kneeling = sceneWith([
    [
      DANCER,
      bones('センター', [0, [0, -10.5, 0]], [60, [0.5, -10.7, 0]]),
      bones('上半身', [0, HERE, turn(X, -70)]),
      bones('右腕', [0, HERE, turn(Y, -70)]),
    ],
  ]);
  const hand = jointsOf(pinned(kneeling, { bone: '右手首', to: 'floor' }));
  for (const frame of range) {
    expect(palmAt(hand, 'right', frame)[1]).toBeCloseTo(0, 1);
    expect(hand('右中指1', frame).position[1]).toBeGreaterThan(0.1);
  }
});

test('a palm is brought to the other palm, or to that of a dancer who stands elsewhere', () => {
  const own = jointsOf(pinned(DANCE, { bone: '右手首', to: '左手首', touch: true }));
  for (const frame of frames(...range))
    expect(gap(palmAt(own, 'right', frame), palmAt(own, 'left', frame))).toBeLessThan(0.05);
  const pair = sceneWith([
    [DANCER, ...SWAY],
    [DANCER, ...SWAY],
  ]);
  const apart = {
    ...pair,
    project: withActor(pair.project, 'actor2', { placement: { position: [-1, 0, -6], rotation: [0, Math.PI, 0] } }),
  };
  const held = pinned(apart, { bone: '右手首', to: '左手首', of: 'actor2', touch: true });
  const [first, second] = [jointsOf(held), jointsOf(held, 1)];
  for (const frame of frames(...range))
    expect(gap(palmAt(first, 'right', frame), palmAt(second, 'left', frame))).toBeLessThan(0.05);
  expect(held.project.clips.get('actor2')).toBe(apart.project.clips.get('actor2'));
});

test('a hand follows a prop, but not one that it holds', () => {
  const scene = sceneWith([
    [DANCER, ...SWAY],
    [tinyModel(), bones('センター', [0, [-2, 13, -2]], [60, [-1, 14, -2]])],
  ]);
  const held = pinned(scene, { bone: '右手首', of: '1', touch: true });
  expect(gap(palmAt(jointsOf(held), 'right', 30), [-1.5, 13.5, -2])).toBeLessThan(0.05);
  const carried = edited(scene, 'prop.hold', { actor: 'actor2', frame: 0, holder: actor, hand: 'right' });
  expect(() => pinned(carried, { bone: '右手首', of: 'actor2' })).toThrow('moves with it');
  expect(() => pinned(DANCE, { bone: '右手首', to: '右中指１' })).toThrow('moves with it');
});

test('it says on which frames it cannot reach', () => {
  const leaving = sceneWith([[DANCER, ...SWAY.slice(1), bones('センター', [0], [20], [40, [9, 0, 0]])]]);
  const [note] = notesOf(leaving, { bone: '右手首' });
  const first = Number(/cannot reach on frames (\d+)–40/.exec(note)[1]);
  const at = placesOf(pinned(leaving, { bone: '右手首' }));
  expect(worst((frame) => at('右手首', frame), [10, first - 1])).toBeLessThan(0.05);
  expect(gap(at('右手首', first), at('右手首', 10))).toBeGreaterThan(0.05);
});

test('a pin does not make the dance longer, and a pinned loop still joins', () => {
  const loop = sceneWith([[DANCER, ...SWAY.slice(4), bones('左ひじ', [0], [20, HERE, turn(Y, 70)], [60])]]);
  for (const last of [57, 59, 60]) {
    const scene = pinned(loop, { bone: '左手首', to: '下半身', range: [0, last] });
    expect(lastFrameOfProject(scene.project)).toBe(60);
  }
  const at = placesOf(pinned(loop, { bone: '左手首', to: '下半身', range: [0, 60] }));
  expect(gap(at('左手首', 60), at('左手首', 0))).toBeLessThan(0.01);
});

test('no joint flips while the body turns right round under a pinned hand', () => {
  const turning = bones('センター', ...frames(0, 8).map((step) => [step * 10, HERE, turn(Y, step * 45)]));
  const at = jointsOf(pinned(sceneWith([[DANCER, turning, ...SWAY.slice(2, 4)]]), { bone: '右手首', range: [5, 60] }));
  for (const name of ['右腕捩', '右ひじ', '右手捩', '右手首'])
    for (const frame of frames(1, 80))
      expect(angleBetween(at(name, frame - 1).rotation, at(name, frame).rotation)).toBeLessThan(0.9);
});

test('wrong names are refused with the right ones', () => {
  expect(() => pinned(DANCE, { bone: '右手首', to: '頭', touch: true })).toThrow('only to a wrist or a prop');
  expect(() => pinned(DANCE, { bone: '頭' })).toThrow('左手首, 右手首, 左足首, 右足首');
  expect(() => pinned(DANCE, { bone: '右手首', to: 'しっぽ' })).toThrow('has no bone "しっぽ"');
  expect(() => pinned(DANCE, { bone: '右手首', of: 'nobody' })).toThrow('no model or prop "nobody"');
});

test.skipIf(!hasCorpus)(
  'a hand rests on the chest through a real dance, with a calm elbow (needs the corpus)',
  async () => {
    const clip = await corpusClip('motions/Classic.vmd');
    const scene = sceneWith([[await corpusModel('models/reze/reze.pmx'), ...clip.tracks.values()]]);
    const at = jointsOf(pinned(scene, { bone: '左手首', to: '上半身2', range: [1316, 1500] }));
    const onChest = (name) => (frame) => compose(invert(at('上半身2', frame)), at(name, frame)).position;
    expect(worst(onChest('左手首'), [1316, 1500])).toBeLessThan(0.03);
    const fastest = (name) => Math.max(...frames(1316, 1499).map((frame) => worst(onChest(name), [frame, frame + 1])));
    // The shoulder dances on, and only that moves the elbow.
    expect(fastest('左ひじ')).toBeLessThan(3 * fastest('左腕'));
  },
);
