import { expect, test } from 'vitest';
import { withActor } from '../../../../engine/document/actors.ts';
import { EMPTY_CLIP } from '../../../../engine/document/clip.ts';
import { keyAt, keysIn } from '../../../../engine/document/find-keys.ts';
import { trackOf } from '../../../../engine/document/project.ts';
import { NO_SELECTION, selectionOf, selectKey } from '../../../../engine/document/selection.ts';
import { addOpened } from '../../../../engine/files/open/add-opened.ts';
import { clipFromPose } from '../../../../engine/files/vmd/pose-clip.ts';
import { isAutomatic } from '../../../../engine/math/auto-curve.ts';
import { randomOf } from '../../../../engine/math/random.ts';
import { playedActor } from '../../../../engine/tools/edit/played.ts';
import { CURVE_PRESETS } from '../../../../engine/tools/keys/set-curves.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { angleBetween, clipWith, edited, gap, sceneWith, turn } from '../../../support/scenes.ts';
import { bones, HERE, mixOf, X, Z } from '../../playback/mixing/support.ts';
import { boneOf, MODEL } from '../awkward-scenes.ts';
import { frames } from '../camera/support.ts';
import { holdToFootprint } from '../hold-to-footprint.ts';

const [actor, clip, name, id] = ['actor1', 'actor1', 'センター', 'bone:センター'];
const bone = boneOf(name);
const EMPTY = sceneWith([[MODEL]]);

const eased = (scene, edit, params, selection = NO_SELECTION, ease = true) => ({
  ...scene,
  project: runEdit(edit, params, { project: scene.project, selection, ease }, scene.models).project,
});
/** One number poses both X and an angle, so that each check covers both kinds of curve. */
const poseOf = (amount) => ({ bone, translation: [amount, 0, 0], rotation: turn(Z, 10 * amount) });
const posing = (frame, amount) => ({ actor, frame, bones: [poseOf(amount)], split: true });
const posed = (scene, keys, ease = true) =>
  keys.reduce((next, [frame, amount]) => eased(next, 'pose.set', posing(frame, amount), undefined, ease), scene);
const valuesAt = ({ project, models }, frame) => [
  ...playedActor(project, models, actor).sample({ kind: 'bone', index: bone }, frame).values,
];
function amountsAt(scene, frame) {
  const values = valuesAt(scene, frame);
  return [values[0], (Math.atan2(values[5], values[6]) * 36) / Math.PI];
}
const STEP = 0.01;
const speedsAt = (scene, frame, way) =>
  amountsAt(scene, frame + way * STEP).map((amount, at) => ((amount - amountsAt(scene, frame)[at]) * way) / STEP);
const trackIn = (scene) => trackOf(scene.project, clip, 'bone', name);
const curvesAt = (scene, frame) => [...keyAt(trackIn(scene), frame).curves];

/** The worst jump in speed at a key, as a share of the faster move beside it, and the worst overshoot. */
function faults(scene, keys) {
  const sorted = keys.toSorted((a, b) => a[0] - b[0]);
  let [jump, overshoot] = [0, 0];
  sorted.forEach(([frame, amount], at) => {
    const mean = (other) => (other ? Math.abs((other[1] - amount) / (other[0] - frame)) : 0);
    const [before, after] = [frame > 0 ? speedsAt(scene, frame, -1) : [0, 0], speedsAt(scene, frame, 1)];
    const faster = Math.max(mean(sorted[at - 1]), mean(sorted[at + 1]), 0.01);
    jump = Math.max(jump, ...after.map((speed, kind) => Math.abs(speed - before[kind]) / faster));
    const [end, to] = sorted[at + 1] ?? [frame, amount];
    for (const now of frames(frame, end).flatMap((each) => amountsAt(scene, each)))
      overshoot = Math.max(overshoot, now - Math.max(amount, to), Math.min(amount, to) - now);
  });
  return { jump, overshoot };
}

const RISING = [
  [0, 0],
  [10, 2],
  [20, 5],
  [30, 6],
];

test('keys set one after another flow through each other, and rest at both ends', () => {
  const [straight, smooth] = [false, true].map((ease) => posed(EMPTY, RISING, ease));
  expect(faults(straight, RISING).jump).toBeCloseTo(1, 2);
  expect(faults(smooth, RISING).jump).toBeLessThan(0.02);
  expect([0, 10, 20, 30].map((frame) => speedsAt(smooth, frame, frame ? -1 : 1)[1])).toEqual(
    [0, 0.24, 0.15, 0].map((speed) => expect.closeTo(speed, 2)),
  );
  expect([...keysIn(trackIn(smooth)).frames]).toEqual([0, 10, 20, 30]);
  expect(curvesAt(straight, 20).slice(0, 4)).toEqual([20, 20, 107, 107]);
});

test('random poses have no jump in speed and no overshoot, in whatever order they are set and posed again', () => {
  for (let seed = 0; seed < 8; seed++) {
    const random = randomOf(seed);
    const keys = [[0, 0]];
    for (let count = 0; count < 7; count++) {
      const [frame, amount] = keys[count];
      keys.push([frame + Math.ceil(random.between(2, 25)), count === seed % 7 ? amount : random.between(-8, 8)]);
    }
    const shuffled = keys.map((key) => [random.between(0, 1), key]).sort((a, b) => a[0] - b[0]);
    const drafts = shuffled.map(([order, [frame]]) => [frame, 8 * order]);
    const scenes = [keys, [...drafts, ...shuffled.map(([, key]) => key)]].map((order) => posed(EMPTY, order));
    expect(faults(posed(EMPTY, keys, false), keys).jump).toBeGreaterThanOrEqual(0.99);
    for (const scene of scenes) {
      expect(faults(scene, keys).jump).toBeLessThan(0.04);
      expect(faults(scene, keys).overshoot).toBeLessThan(1e-5);
    }
    for (const frame of frames(0, keys[7][0]))
      expect(gap(...scenes.map((each) => valuesAt(each, frame)))).toBeLessThan(1e-5);
  }
});

test('a rotation slows at a corner, and stops only to turn around', () => {
  const speedInto = (rotation) => {
    const scene = eased(posed(EMPTY, [[10, 3]]), 'pose.set', { actor, frame: 20, bones: [{ bone, rotation }] });
    return (speedsAt(scene, 10, -1)[1] / 0.3).toFixed(1);
  };
  const sideways = [
    turn(X, 30)[0] * turn(Z, 30)[3],
    -turn(X, 30)[0] * turn(Z, 30)[2],
    turn(X, 30)[3] * turn(Z, 30)[2],
    turn(X, 30)[3] ** 2,
  ];
  expect([turn(Z, 60), sideways, turn(Z, 0)].map(speedInto)).toEqual(['1.0', '0.5', '0.0']);
});

test('a key reaches past its neighbour only along an automatic curve whose speed there changes', () => {
  const reach = (scene, frame, amount) => {
    const { found } = holdToFootprint(scene, 'pose.set', { params: posing(frame, amount), ease: true });
    const own = found.filter((each) => each.name === name).map((each) => each.frame);
    return Math.min(...own);
  };
  const scene = posed(EMPTY, RISING);
  expect([reach(scene, 40, 9), reach(scene, 40, 2), reach(posed(EMPTY, RISING, false), 40, 9)]).toEqual([21, 31, 31]);
});

test.each(Object.entries({ ...CURVE_PRESETS, 'nudged from automatic': [43, 5, 84, 127] }))(
  'a %s curve is kept when its keys and their neighbours are posed again',
  (_, curve) => {
    const shaped = edited(posed(EMPTY, RISING), 'keys.curve', { kind: 'bone', curve }, selectKey(clip, id, 20));
    const again = posed(shaped, [
      [10, 1],
      [20, 4],
      [30, 8],
      [40, 9],
    ]);
    expect(curvesAt(again, 20)).toEqual(curvesAt(shaped, 20));
    expect(gap(curvesAt(shaped, 20).slice(12), curve)).toBeLessThanOrEqual(1);
    expect(isAutomatic(curvesAt(again, 30))).toBe(true);
  },
);

test('one handle that is moved straight up, and curves that are pasted, are no longer automatic', () => {
  const [scene, key] = [posed(EMPTY, RISING), selectKey(clip, id, 20)];
  const raised = edited(scene, 'keys.curve', { kind: 'bone', channel: 3, curve: [42, 90, 85, 127] }, key);
  const pasted = edited(scene, 'keys.pasteCurves', { curves: curvesAt(scene, 10) }, key);
  for (const shaped of [raised, pasted]) expect(curvesAt(posed(shaped, [[20, 1]]), 20)).toEqual(curvesAt(shaped, 20));
});

test('a dance keeps its curves, and a key after it takes up its speed', () => {
  const curves = Array(4).fill([64, 0, 107, 107]).flat();
  const dance = sceneWith([
    [MODEL, bones(name, [0], [20, [2, 0, 0], turn(Z, 20), { curves }], [40, [6, 0, 0], turn(Z, 60)])],
  ]);
  const changed = eased(
    posed(dance, [
      [20, 3],
      [60, 9],
    ]),
    'pose.reset',
    { actor, frame: 10 },
  );
  expect([20, 40].map((frame) => curvesAt(changed, frame))).toEqual([20, 40].map((frame) => curvesAt(dance, frame)));
  expect(speedsAt(changed, 40, 1)).toEqual([expect.closeTo(0.15, 2), expect.closeTo(0.15, 2)]);
});

test.each([
  ['pose.set', (frame) => ({ actor, frame, bones: [{ bone }] })],
  ['keys.set', (frame) => ({ clip, kind: 'bone', name, frame })],
  ['keys.insert', (frame) => ({ frame, tracks: [{ clip, id }] })],
])('%s of a bone where it is leaves the motion, and its curves stay automatic', (edit, params) => {
  const scene = posed(EMPTY, RISING);
  for (const at of [3, 10, 14, 27, 45]) {
    const keyed = eased(scene, edit, params(at));
    for (const frame of frames(0, 50)) {
      const [was, is] = [scene, keyed].map((each) => valuesAt(each, frame));
      expect(Math.abs(was[0] - is[0])).toBeLessThan(0.005);
      expect(angleBetween(was.slice(3), is.slice(3))).toBeLessThan(0.001);
    }
    const keys = [...RISING.filter(([frame]) => frame !== at), [at, -3]];
    expect(faults(posed(keyed, [[at, -3]]), keys).jump).toBeLessThan(0.04);
  }
});

test('values that are typed, pasted or opened as a pose ease as those that are dragged', () => {
  const [scene, key] = [posed(EMPTY, RISING), selectKey(clip, id, 20)];
  const wanted = (frame) => curvesAt(posed(scene, [[20, 1]]), frame);
  const moved = eased(scene, 'keys.change', { kind: 'bone', column: 'values', index: 0, multiply: 0, add: 1 }, key);
  const pose = { bones: [{ name, ...poseOf(1) }], morphs: [] };
  const file = { kind: 'pose', name: 'a.vpd', model: clipFromPose(pose, 'a.vpd'), scene: EMPTY_CLIP, warnings: [] };
  const results = [
    eased(moved, 'keys.angle', { axis: 2, multiply: 0.2, add: 0 }, key),
    eased(scene, 'pose.paste', { actor, frame: 20, pose }),
    addOpened(scene.project, [file], scene.models, { actor, poseAt: 20, ease: true }),
  ];
  for (const result of results)
    for (const frame of [10, 20, 30]) expect(curvesAt(result, frame)).toEqual(wanted(frame));
});

test('straight keys can be made automatic', () => {
  const all = selectionOf([{ clip, id, ranges: [[0, 30]] }]);
  const made = edited(posed(EMPTY, RISING, false), 'keys.ease', {}, all);
  for (const frame of [10, 20, 30]) expect(curvesAt(made, frame)).toEqual(curvesAt(posed(EMPTY, RISING), frame));
});

test('in a moved strip, the motion eases out of the first frame of the clip', () => {
  const moved = withActor(
    posed(EMPTY, [
      [0, 1],
      [30, 2],
    ]).project,
    actor,
    { layers: [{ strips: [{ clip, at: 50 }] }] },
  );
  const keys = RISING.map(([frame, amount]) => [frame + 50, amount + 3]);
  const scene = posed({ ...EMPTY, project: moved }, keys);
  expect(faults(scene, keys).jump).toBeLessThan(0.02);
  expect([...keysIn(trackIn(scene)).frames]).toEqual([0, 10, 20, 30]);
});

test.each([1, -1])('corrections set one after another (%i) flow, and fade in and out only once', (way) => {
  const loop = mixOf([{ strips: [{ clip: clipWith(bones(name, [0], [100, HERE])), loops: 2 }] }], MODEL);
  const keys = RISING.slice(1).map(([frame, amount]) => [frame + 20, amount]);
  let scene = loop;
  for (const key of way > 0 ? keys : keys.toReversed())
    scene = holdToFootprint(scene, 'pose.set', { params: posing(...key), ease: true });
  const { jump, overshoot } = faults(scene, [[15, 0], ...keys, [65, 0]]);
  expect([jump < 0.03, overshoot < 1e-5]).toEqual([true, true]);
  const keyed = eased(scene, 'pose.set', { actor, frame: 58, bones: [{ bone }] });
  for (const frame of frames(10, 80)) expect(gap(valuesAt(scene, frame), valuesAt(keyed, frame))).toBeLessThan(0.01);
});
