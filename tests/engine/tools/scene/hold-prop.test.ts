import { describe, expect, test } from 'vitest';
import { clipOf, trackOf } from '../../../../engine/document/project.ts';
import { selectClips, selectionOf } from '../../../../engine/document/selection.ts';
import { bakeActor } from '../../../../engine/files/export/bake-actor.ts';
import { multiply } from '../../../../engine/math/rotations.ts';
import { add, minus } from '../../../../engine/math/vectors.ts';
import { gripOf, palmOf } from '../../../../engine/tools/limbs/grip.ts';
import { tinyModel, verticesAt } from '../../../support/models.ts';
import { angleBetween, edited, gap, sceneWith, turn } from '../../../support/scenes.ts';
import { BODY, DANCER, handleAt, PROP, palmAt, poseAt, withProp } from './props.ts';

const held = (scene, frame, hand = 'right') => edited(scene, 'prop.hold', { actor: PROP, frame, holder: DANCER, hand });
const released = (scene, frame) => edited(scene, 'prop.release', { actor: PROP, frame });
const placed = (scene, frame, change) => edited(scene, 'actor.place', { actor: PROP, frame, ...change });
const fromPalm = (scene, frame, hand?) => gap(handleAt(scene, frame).position, palmAt(scene, frame, hand));
function expectSamePlace(a, b) {
  expect(gap(a.position, b.position)).toBeLessThan(1e-4);
  expect(angleBetween(a.rotation, b.rotation)).toBeLessThan(1e-3);
}

describe.each(['accessory', 'model'] as const)('a prop that is an %s', (kind) => {
  const lying = placed(withProp(kind), 0, { move: [5, 1, -3], turn: turn([1, 0, 0], 40) });
  const inHand = held(lying, 20);

  test('lies where it did until it is picked up, between frames too, and then stays in the palm', () => {
    for (const frame of [0, 10, 19, 19.5]) expectSamePlace(handleAt(inHand, frame), handleAt(lying, 0));
    for (const frame of [20, 20.5, 45, 60]) expect(fromPalm(inHand, frame)).toBeLessThan(1e-4);
  });

  test('is taken out without a jump, and stays there', () => {
    const dropped = released(inHand, 40);
    for (const frame of [20, 39]) expect(fromPalm(dropped, frame)).toBeLessThan(1e-4);
    expect(fromPalm(dropped, 39.5)).toBeLessThan(1e-4);
    for (const frame of [40, 60]) expectSamePlace(handleAt(dropped, frame), handleAt(inHand, 40));
    expect(released(dropped, 50).project).toBe(dropped.project);
  });

  test('changes hands only until its next change of parent', () => {
    const dropped = released(inHand, 40);
    const passed = held(dropped, 30, 'left');
    expect(
      [fromPalm(passed, 29), fromPalm(passed, 30, 'left'), fromPalm(passed, 39, 'left')].filter((far) => far > 1e-4),
    ).toEqual([]);
    expectSamePlace(handleAt(passed, 50), handleAt(dropped, 50));
  });

  test.each([10, 30, 50])('moves and turns in the world on frame %i, before, in and after the hand', (frame) => {
    const scene = released(inHand, 40);
    const [before, [move, quarter]] = [handleAt(scene, frame), [[1, 2, 3], turn([0, 0, 1], 90)] as const];
    const after = placed(scene, frame, { move, turn: quarter });
    expectSamePlace(handleAt(after, frame), {
      position: add(before.position, move),
      rotation: multiply(quarter, before.rotation),
    });
    expectSamePlace(handleAt(after, 40), handleAt(scene, 40));
  });

  test('gets a new grip for the whole hold, and a new place for the whole time before it', () => {
    const scene = released(inHand, 40);
    for (const frame of [20, 30]) {
      const slid = placed(scene, frame, { move: [0, 2, 0] });
      for (const each of [20, 25, 39]) expect(fromPalm(slid, each)).toBeCloseTo(2, 4);
    }
    const moved = placed(scene, 0, { move: [0, 2, 0] });
    expectSamePlace(handleAt(moved, 19), handleAt(moved, 0));
    expect(handleAt(placed(scene, 30, { scale: 2 }), 0).scale).toBe(2);
  });

  test('keeps one grip when it is put in the same hand again on an earlier frame', () => {
    const sooner = held(placed(released(inHand, 40), 25, { move: [0, 2, 0] }), 5);
    const gaps = (scene) => [5, 19, 20, 39].map((frame) => Number(fromPalm(scene, frame).toFixed(3)));
    expect(gaps(sooner)).toEqual([2, 2, 2, 2]);
    for (const frame of [10, 19, 20, 30]) {
      const move = minus(palmAt(sooner, frame), handleAt(sooner, frame).position);
      const regripped = placed(sooner, frame, { move });
      expect(gaps(regripped)).toEqual([0, 0, 0, 0]);
      for (const outside of [4, 40]) expectSamePlace(handleAt(regripped, outside), handleAt(sooner, outside));
    }
  });

  test.each([
    [[20, 20], 8],
    [[20, 20], -8],
    [[20, 20], -20],
    [[20, 40], 8],
    [[20, 40], -8],
    [[40, 40], -8],
  ] as const)('is picked up and put down without flying when its keys on %j are moved by %i', (range, by) => {
    const scene = released(inHand, 40);
    const rows = [...clipOf(scene.project, PROP).tracks.keys()].map((id) => ({ clip: PROP, id, ranges: [range] }));
    const moved = edited(scene, 'keys.shift', { by }, selectionOf(rows));
    const [taken, left] = [20, 40].map((frame) => (frame >= range[0] && frame <= range[1] ? frame + by : frame));
    for (let frame = 0; frame < taken; frame++) expectSamePlace(handleAt(moved, frame), handleAt(lying, 0));
    for (let frame = taken; frame < left; frame++) expect(fromPalm(moved, frame)).toBeLessThan(1e-4);
    for (const frame of [left, left + 3, 60]) expectSamePlace(handleAt(moved, frame), handleAt(scene, 40));
  });

  test.each([0.5, 2, 3.3])('is picked up and put down without flying when the keys are stretched by %f', (factor) => {
    const scene = released(inHand, 40);
    const stretched = edited(scene, 'keys.stretch', { factor }, selectClips(scene.project, [DANCER, PROP]));
    const [taken, left] = [Math.round(20 * factor), Math.round(40 * factor)];
    for (let frame = 0; frame < taken; frame++) expectSamePlace(handleAt(stretched, frame), handleAt(lying, 0));
    for (let frame = taken; frame < left; frame++) expect(fromPalm(stretched, frame)).toBeLessThan(1e-4);
    expectSamePlace(handleAt(stretched, left), handleAt(scene, 40));
  });

  test('stays in the palm when it or the dancer is scaled', () => {
    const big = placed(inHand, 20, { scale: 3 });
    expect(handleAt(big, 20).scale).toBe(3);
    expect(fromPalm(big, 20)).toBeLessThan(1e-4);
    const small = edited(big, 'actor.scale', { actor: DANCER, scale: 0.5 });
    for (const scene of [small, held(small, 30)]) expect(fromPalm(scene, 50)).toBeLessThan(1e-4);
    expectSamePlace(handleAt(small, 5), handleAt(lying, 5));
  });
});

test('an accessory that was keyed to move stays in the hand, and keeps its fade', () => {
  const key = (frame, x, opacity) => ({ frame, values: [x, 0, 0, 0, 0, 0, 1, opacity], flags: [1, 1] });
  const scene = held(withProp('accessory', [key(0, 0, 1), key(50, 50, 0)]), 20);
  expect(handleAt(scene, 10).position[0]).toBeCloseTo(10, 4);
  expect(fromPalm(scene, 45)).toBeLessThan(1e-4);
  expect(poseAt(scene, PROP, 45).opacity).toBeCloseTo(0.1, 5);
});

test('a loose accessory gets a key at the playhead, as does a grip that has keys, but scenery is moved as a whole', () => {
  const heights = (scene) => [0, 15, 30].map((frame) => handleAt(scene, frame).position[1]);
  expect(heights(placed(withProp('accessory'), 30, { move: [0, 4, 0] }))).toEqual([0, 2, 4]);
  expect(heights(placed(withProp('accessory'), 30, { move: [0, 4, 0], isScenery: true }))).toEqual([4, 4, 4]);
  const keyed = edited(held(withProp('accessory'), 0), 'keys.set', { clip: PROP, kind: 'accessory', frame: 30 });
  const slid = placed(keyed, 30, { move: [0, 4, 0] });
  expect([fromPalm(slid, 0), fromPalm(slid, 30)]).toEqual([expect.closeTo(0, 4), expect.closeTo(4, 4)]);
});

test('a model that is held and let go on the same frame follows nothing', () => {
  expect(trackOf(released(held(withProp('model'), 0), 0).project, PROP, 'parent', '柄').chunks).toEqual([]);
});

test('a VMD of a scaled model in a scaled hand keeps it in the palm at their own sizes, and says so', () => {
  const scene = edited(placed(held(withProp('model'), 0), 0, { scale: 2 }), 'actor.scale', {
    actor: DANCER,
    scale: 1.5,
  });
  const { clip, warnings } = bakeActor(scene.project, scene.models, scene.project.actors[1]);
  expect(warnings.filter(({ id }) => id === 'export.scaleLeftOut').map(({ values }) => values.scale)).toEqual([2, 1.5]);
  const plain = withProp('model');
  const keys = [...clip.tracks.values()].filter(({ kind }) => kind === 'bone');
  const inMmd = sceneWith([[[...plain.models.values()][1].model, ...keys]]);
  expect(gap(handleAt(inMmd, 45, 'actor1').position, palmAt(plain, 45))).toBeLessThan(0.01);
});

test('a dancer plays on between whole frames while one of her bones changes parent', () => {
  const free = withProp('model');
  const outsideParent = { actor: PROP, bone: '柄' };
  const reaching = edited(free, 'bone.follow', { clip: DANCER, name: '左足ＩＫ', frame: 20, outsideParent });
  expect(palmAt(reaching, 19.5)).toEqual(palmAt(free, 19.5));
});

test('a dancer cannot hold what she follows', () => {
  const riding = edited(withProp('model'), 'bone.follow', {
    clip: DANCER,
    name: '',
    frame: 0,
    outsideParent: { actor: PROP, bone: '柄' },
  });
  expect(() => held(riding, 0)).toThrow('cannot hold it');
});

test('the palms mirror each other, under the hands and beyond the wrists', () => {
  const [left, right] = [palmOf(BODY, 'left'), palmOf(BODY, 'right')];
  expect(gap([-left.position[0], left.position[1], left.position[2]], right.position)).toBeLessThan(1e-9);
  expect([left.position[0] > 0, left.position[1] < 0, left.thumb[2] < -0.9]).toEqual([true, true, true]);
});

test('a prop is held at its origin and along its length, unless its mesh is far from the origin', () => {
  const gripAround = (...corners) => gripOf(tinyModel({ vertices: verticesAt(corners) }));
  expect(gripAround([-0.2, -0.2, -9], [0.2, 0.2, 1])).toEqual({ point: [0, 0, 0], axis: [0, 0, -1] });
  expect(gripAround([-1, 17, -1], [1, 19, 1])).toEqual({ point: [0, 18, 0], axis: [0, 1, 0] });
});
