import { expect, test } from 'vitest';
import { Evaluator } from '../../../engine/animation/evaluator.ts';
import { keysIn } from '../../../engine/document/find-keys.ts';
import { clipIdOf, trackOf } from '../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../engine/document/selection.ts';
import { runEdit } from '../../../engine/edits/registry.ts';
import { bakePhysics } from '../../../engine/export/bake-physics.ts';
import { LEAVING_FRAMES } from '../../../engine/physics/key-switches.ts';
import { BoneFlag } from '../../../formats/pmx/model.ts';
import { bone } from '../../support/models.ts';
import { aboutZ, distance, keyed, sceneOf, simulate, strand, swaying } from './support.ts';

const lean = {
  name: 'lean',
  englishName: '',
  panel: 4,
  kind: 'bone',
  entries: [{ bone: 2, translation: [0, 0, 1], rotation: aboutZ(0.4) }],
};
const ik = { effector: 4, iterations: 10, limitAngle: 1, links: [{ bone: 3 }, { bone: 2 }] };
const appends = { flags: BoneFlag.appendRotation, append: { source: 1, ratio: 0.5 } };
const model = strand(3, { morphs: [lean], bones: [bone('goal', { ik, position: [2, 18, 0] }), bone('echo', appends)] });
model.bones[3] = { ...model.bones[3], ...appends };
const SCENE = keyed(swaying(sceneOf(model), 60), 'lean', [[30, [1]]], { kind: 'morph' });
const [actor] = SCENE.project.actors;

function switched(scene, range, on) {
  const params = { actor: actor.id, bones: [1, 2, 3], range, on };
  return {
    ...scene,
    project: runEdit('physics.switch', params, { ...scene, selection: NO_SELECTION }, scene.models).project,
  };
}

test('baked keys give the simulated pose through morphs, append, IK and a span that is off', () => {
  const scene = switched(SCENE, [20, 30], false);
  const run = simulate(scene);
  const { project } = bakePhysics(scene.project, scene.models, run.simulation);
  const plain = new Evaluator(project, scene.models);
  for (let frame = 0; frame <= 60; frame++) {
    const { positions, rotations } = plain.pose(actor, frame);
    expect(distance([...positions, ...rotations], run.bits(frame)), `frame ${frame}`).toBeLessThan(1e-5);
  }
  const { flags } = keysIn(trackOf(project, clipIdOf(actor), 'bone', 'link1'));
  expect([...flags]).toEqual(Array.from({ length: 61 }, () => [0x63, 0x0f]).flat());
});

test('a bake that no file could hold is refused before any work', () => {
  const run = simulate(SCENE);
  expect(() => bakePhysics(SCENE.project, SCENE.models, run.simulation, { range: [0, 2e6] })).toThrow(/shorter range/);
  expect(run.simulation.framesSimulated).toBe(0);
});

test('switching off over a span leaves the frames before it simulated, and switching on again undoes it', () => {
  const off = switched(SCENE, [30, 40], false);
  const [before, after, again] = [SCENE, off, switched(off, [30, 40], true)].map((scene) => simulate(scene));
  expect(after.bits(30 - LEAVING_FRAMES)).toEqual(before.bits(30 - LEAVING_FRAMES));
  const keysAlone = new Evaluator(off.project, off.models);
  expect([...after.pose(35).positions]).toEqual([...keysAlone.pose(actor, 35).positions]);
  expect(distance([...after.pose(50).positions], [...keysAlone.pose(actor, 50).positions])).toBeGreaterThan(0.5);
  expect(again.bits(55)).toEqual(before.bits(55));
});
