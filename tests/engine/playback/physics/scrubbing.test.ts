import { expect, test } from 'vitest';
import { addOutsideParent, withActor } from '../../../../engine/document/actors.ts';
import { SCENE_CLIP } from '../../../../engine/document/project.ts';
import { CHECKPOINT_SPACING } from '../../../../engine/playback/physics/checkpoints.ts';
import { rowBytes } from '../../../../engine/playback/physics/frame-cache.ts';
import { BUDGET } from '../../../../engine/playback/physics/simulation.ts';
import { firstStaleFrame } from '../../../../engine/playback/physics/stale-frames.ts';
import { bone, groupMorph, vertexMorph } from '../../../support/models.ts';
import {
  aboutZ,
  distance,
  keyed,
  OFF,
  sceneOf,
  simulate,
  strand,
  swaying,
  withGravity,
  withPhysics,
} from './support.ts';

const entries = [{ bone: 0, translation: [0, 0, 2], rotation: [0, 0, 0, 1] }];
const ik = { effector: 0, iterations: 1, limitAngle: 1, links: [{ bone: 0 }] };
const model = strand(4, {
  body: () => ({ mask: 0xffff, size: [0.48, 0, 0] }),
  bones: [bone('eye', { parent: 0 }), bone('goal', { ik })],
  morphs: [
    vertexMorph('smile', [0], [0, 1, 0]),
    { name: 'lean', englishName: '', panel: 4, kind: 'bone', entries },
    groupMorph('both', [0, 1]),
  ],
});
const START = swaying(sceneOf(model, strand(2)));
const [FIRST, SECOND] = START.project.actors.map(({ id }) => id);
const FRAMES = [0, 1, 44.25, 119, 120, 121, 179.5, 181, 205, 215, 299];
const allOf = (run, actor = 0) => FRAMES.map((frame) => run.bits(frame, actor));
const changed = (scene, id, change) => ({ ...scene, project: withActor(scene.project, id, change) });

function following(scene, leader, boneName, where) {
  const [project, outsideParent] = addOutsideParent(scene.project, { actor: leader, bone: boneName });
  return keyed({ ...scene, project }, '', [[0, [outsideParent]]], { kind: 'parent', ...where });
}

test('a frame has the same bits alone, in order, and in reverse with no room to cache it', () => {
  const inOrder = allOf(simulate(START));
  expect(simulate(START).bits(FRAMES[7])).toEqual(inOrder[7]);
  const cramped = simulate(START, { frames: 0, checkpoints: 1e9 });
  expect(FRAMES.toReversed().map((frame) => cramped.bits(frame))).toEqual(inOrder.toReversed());
  expect(cramped.simulation.framesSimulated).toBeGreaterThan(300);
});

test('a fractional frame lies between its neighbours', () => {
  const run = simulate(START);
  const [before, between, after] = [44, 44.25, 45].map((frame) => [...run.pose(frame).rotations.subarray(4, 8)]);
  expect(distance(before, after)).toBeGreaterThan(0.005);
  expect(distance(before, between) / distance(before, after)).toBeCloseTo(0.25, 2);
  expect(distance(between, after) / distance(before, after)).toBeCloseTo(0.75, 2);
});

test.each([
  ['a new bone key', keyed(START, 'root', [[205, [0, 3, 0]]]), 201],
  ['a changed key', keyed(START, 'root', [[190, [0, 0, 1]]]), 181],
  ['the key on frame 0', keyed(START, 'root', [[0, [0, 0, 1]]]), 0],
  [
    'a physics switch',
    keyed(START, 'link1', [
      [200, [0, 0, 0]],
      [210, [0, 0, 0, ...aboutZ(1)], OFF],
    ]),
    1,
  ],
  ['a bone morph', keyed(START, 'lean', [[100, [1]]], { kind: 'morph' }), 1],
  ['a group with a bone morph', keyed(START, 'both', [[100, [1]]], { kind: 'morph' }), 1],
  ['the placement', changed(START, FIRST, { placement: { position: [0, -17, 0], rotation: [0, 0, 0] } }), 0],
  ['gravity', withPhysics(START, { gravity: 3 }), 0],
  ['a gravity key', withGravity(START, [[100, [9.8, 1, -1, 0, 10]]]), 1],
  ['gusts', withGravity(START, [[0, [9.8, 1, -1, 0, 10], [1]]]), 0],
  ['an outside parent', following(START, SECOND, 'tip', { actor: 0 }), 0],
])('after %s, and after its undo, frames are those of a fresh simulation', (_, edited, stale) => {
  expect(firstStaleFrame(START, edited, FIRST)).toBe(stale);
  const run = simulate(START);
  const original = allOf(run);
  run.update(edited);
  const afterEdit = allOf(run);
  expect(afterEdit).not.toEqual(original);
  expect(afterEdit).toEqual(allOf(simulate(edited)));
  run.update(START);
  expect(allOf(run)).toEqual(original);
});

test('an edit resimulates from the last checkpoint before the key that precedes it', () => {
  const switched = keyed(START, 'link1', [[200, [0, 0, 0]]]);
  const edited = keyed(switched, 'link1', [[210, [0, 0, 0], OFF]]);
  const run = simulate(switched);
  run.pose(300);
  run.update(edited);
  expect(allOf(run)).toEqual(allOf(simulate(edited)));
  expect(run.simulation.framesSimulated - 301).toBe(299 - Math.floor(200 / CHECKPOINT_SPACING) * CHECKPOINT_SPACING);
});

test('an IK switch counts', () => {
  expect(firstStaleFrame(START, keyed(START, 'goal', [[50, [], [0]]], { kind: 'ik' }), FIRST)).toBe(1);
});

test('camera, light, face and the keys of another model resimulate nothing', () => {
  const run = simulate(START);
  run.pose(100);
  let scene = keyed(START, '', [[5, [0, 0, 0, 0, 0, 0, -20, 30]]], { kind: 'camera', clip: SCENE_CLIP });
  scene = keyed(scene, '', [[5, [1, 1, 1, 0, -1, 0]]], { kind: 'light', clip: SCENE_CLIP });
  scene = keyed(keyed(scene, 'smile', [[5, [1]]], { kind: 'morph' }), 'eye', [[5, [0, 0, 0, ...aboutZ(1)]]]);
  run.update(changed(keyed(scene, 'root', [[5, [1, 0, 0]]], { actor: 1 }), FIRST, { edgeScale: 2 }));
  run.pose(100);
  expect(run.simulation.framesSimulated).toBe(101);
});

test('the camera and another model follow a simulated bone as it is drawn, also after its keys change', () => {
  const scene = following(following(START, FIRST, 'tip', { actor: 1 }), FIRST, 'tip', { clip: SCENE_CLIP });
  const run = simulate(scene);
  const [x, y, z] = run.place(44.5, 5);
  expect(distance(run.evaluator.camera(44.5).target, [x, y + 10, z])).toBeLessThan(1e-9);
  expect(distance(run.place(44.5, 0, 1), [x, y, z])).toBeCloseTo(20, 5);
  const original = allOf(run, 1);
  const edited = keyed(scene, 'root', [[205, [0, 3, 0]]]);
  run.update(edited);
  expect(allOf(run, 1)).not.toEqual(original);
  expect(allOf(run, 1)).toEqual(allOf(simulate(edited), 1));
});

test('models that follow each other give the same frames whichever is asked first', () => {
  const ring = following(following(START, FIRST, 'tip', { actor: 1 }), SECOND, 'tip', { actor: 0 });
  const [one, other] = [simulate(ring), simulate(ring)];
  expect([one.bits(20, 0), one.bits(20, 1)]).toEqual([other.bits(20, 1), other.bits(20, 0)].reverse());
});

test('the budget is kept, and the usual one holds five minutes of a thousand bones', () => {
  const budget = { frames: 40_000, checkpoints: 100_000 };
  const run = simulate(swaying(sceneOf(model)), budget);
  run.pose(1500);
  expect(run.simulation.bytes.frames).toBeLessThanOrEqual(budget.frames);
  expect(run.simulation.bytes.frames).toBeGreaterThan(budget.frames * 0.9);
  expect(run.simulation.bytes.checkpoints).toBeLessThanOrEqual(budget.checkpoints);
  expect(run.bits(700)).toEqual(simulate(swaying(sceneOf(model))).bits(700));
  expect(rowBytes(7000) * 9001).toBeLessThan(BUDGET.frames);
});
