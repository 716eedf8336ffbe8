import { describe, expect, test } from 'vitest';
import { withActor } from '../../../../engine/document/actors.ts';
import { randomOf } from '../../../../engine/math/random.ts';
import { twistAbout } from '../../../../engine/math/rotations.ts';
import { add, minus, unit } from '../../../../engine/math/vectors.ts';
import { standardBone } from '../../../../engine/playback/body/body.ts';
import { offsetBetween } from '../../../../engine/tools/pose/pose-values.ts';
import { hasCorpus } from '../../../support/corpus.ts';
import { angleBetween, edited, gap, sceneWith, switchKey, trackWith, turn } from '../../../support/scenes.ts';
import { bones, corpusModel, DANCER, HERE, Y } from '../../playback/mixing/support.ts';
import { actor, dragged, draggedTo, dragOf, placesOf } from './support.ts';

const REST = sceneWith([[DANCER]]);
const keyOf = (values, name) => values.find(({ bone }) => bone === standardBone(DANCER, name));
const legsOff = ['左足ＩＫ', '右足ＩＫ', '左つま先ＩＫ', '右つま先ＩＫ'].map((name) =>
  trackWith('ik', name, [switchKey(0, false)]),
);

function reachesEverywhere(model) {
  const random = randomOf(3);
  const placement = { position: [4, 1, -2], rotation: [0, 2, 0] };
  const start = sceneWith([[model, bones('上半身', [0, HERE, turn(Y, 30)])]]);
  let scene = edited({ ...start, project: withActor(start.project, actor, { placement }) }, 'actor.scale', {
    actor,
    scale: 1.5,
  });
  for (let step = 0; step < 24; step++) {
    const [side, at] = [step % 2 ? '左' : '右', placesOf(scene)];
    const length = gap(at(`${side}腕`), at(`${side}ひじ`)) + gap(at(`${side}ひじ`), at(`${side}手首`));
    const way = unit([0, 1, 2].map(() => random.between(-1, 1)));
    const goal = add(at(`${side}腕`), way, length * random.between(0.45, 0.9));
    scene = draggedTo(scene, `${side}手首`, goal);
    expect(gap(placesOf(scene)(`${side}手首`), goal)).toBeLessThan(0.01);
  }
}

test('a wrist goes where it is dragged, again and again, on a placed and scaled model', () =>
  reachesEverywhere(DANCER));

test.skipIf(!hasCorpus).each(['reze/reze.pmx', 'gene/Gene_light.pmx', 'low_miku/miku.pmd'])(
  'and on %s (needs the corpus)',
  async (path) => reachesEverywhere(await corpusModel(`models/${path}`)),
);

describe('a raised hand', () => {
  const values = dragOf(REST, '左手首').by([-2, 6, -1]);
  const at = placesOf(edited(REST, 'pose.set', { actor, frame: 0, bones: values }));

  test('lifts the shoulder, and has its elbow below it and outside', () => {
    expect(at('左腕')[1]).toBeGreaterThan(15.85);
    expect(at('左ひじ')[1]).toBeLessThan(at('左手首')[1] - 1);
    expect(at('左ひじ')[0]).toBeGreaterThan(at('左腕')[0] + 1);
  });

  test('twists the twist bone, and not the arm', () => {
    const axis = DANCER.bones[standardBone(DANCER, '左腕捩')].fixedAxis;
    expect(Math.abs(twistAbout(keyOf(values, '左腕').rotation, axis))).toBeLessThan(0.02);
    expect(Math.abs(twistAbout(keyOf(values, '左腕捩').rotation, axis))).toBeGreaterThan(0.3);
    expect(values.every(({ translation }) => gap(translation, HERE) === 0)).toBe(true);
  });
});

test('the arm follows a drag without a jump, from its first step to far out of reach', () => {
  const drag = dragOf(REST, '右手首');
  let before = drag.start;
  for (let step = 1; step <= 600; step++) {
    const values = drag.by([step * 0.012, step * 0.012, -step * 0.008]);
    for (const [at, { rotation }] of values.entries())
      expect(angleBetween(rotation, before[at].rotation)).toBeLessThan(0.25);
    before = values;
  }
});

test('a bent elbow circles with its hand held, and a straight one takes the hand along', () => {
  const bent = draggedTo(REST, '左手首', [2, 14, -2.5]);
  const [was, is] = [placesOf(bent), placesOf(dragged(bent, '左ひじ', [1, 1.5, 0]))];
  expect(gap(is('左手首'), was('左手首'))).toBeLessThan(0.01);
  expect(is('左ひじ')[1]).toBeGreaterThan(was('左ひじ')[1] + 0.7);
  expect(placesOf(dragged(REST, '左ひじ', [0.5, 1.55, 0]))('左手首')[1]).toBeCloseTo(15.7, 1);
});

describe.each([
  ['on', []],
  ['off', legsOff],
])('with leg IK %s', (_, switches) => {
  const start = sceneWith([[DANCER, ...switches]]);
  const crouched = dragged(start, '下半身', [0.5, -2, 0]);
  const [rest, low] = [placesOf(start), placesOf(crouched)];

  test('the hips move and the feet stay', () => {
    expect(gap(minus(low('下半身'), rest('下半身')), [0.5, -2, 0])).toBeLessThan(1e-4);
    for (const name of ['左足首', '右つま先']) expect(gap(low(name), rest(name))).toBeLessThan(0.02);
    expect(low('左ひざ')[2]).toBeLessThan(-2);
  });

  test('a standing knee turns out, and a straight leg lifts its foot', () => {
    const out = placesOf(dragged(crouched, '左ひざ', [1.5, 0, 0.4]));
    expect(out('左ひざ')[0]).toBeGreaterThan(low('左ひざ')[0] + 1.2);
    expect(gap(out('左足首'), low('左足首'))).toBeLessThan(0.02);
    const lifted = placesOf(dragged(start, '左ひざ', [0, 2.33, -4.03]));
    expect(gap(lifted('左ひざ'), add(rest('左ひざ'), [0, 2.33, -4.03]))).toBeLessThan(0.2);
    expect(lifted('左足首')[1]).toBeGreaterThan(3);
  });
});

test('the head is dragged by bending the whole back', () => {
  const values = dragOf(REST, '頭').by([0, -0.4, -1.5]);
  expect(values.map(({ bone }) => DANCER.bones[bone].name)).toEqual(['上半身', '上半身2', '首']);
  const at = placesOf(edited(REST, 'pose.set', { actor, frame: 0, bones: values }));
  expect(gap(at('頭'), [0, 16.5, -1.5])).toBeLessThan(0.2);
});

test('over a span, the wrist gets where it is dragged and nothing changes outside', () => {
  const scene = sceneWith([[DANCER, bones('右ひじ', [0], [60, HERE, turn(Y, -80)])]]);
  const drag = dragOf(scene, '右手首', 30);
  const offsets = drag.by([1, 2, -1]).map((value, at) => offsetBetween(drag.start[at], value));
  const [was, is] = [
    scene,
    edited(scene, 'pose.correct', { actor, range: [20, 40], fadeIn: 5, fadeOut: 5, bones: offsets }),
  ].map((each) => placesOf(each));
  expect(gap(is('右手首', 30), add(was('右手首', 30), [1, 2, -1]))).toBeLessThan(0.02);
  for (const frame of [0, 19, 41, 60]) expect(gap(is('右手首', frame), was('右手首', frame))).toBeLessThan(0.005);
});
