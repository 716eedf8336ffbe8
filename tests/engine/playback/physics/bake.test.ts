import { expect, test } from 'vitest';
import { putKeys } from '../../../../engine/document/change-keys.ts';
import { mapTracks } from '../../../../engine/document/clip.ts';
import { keysIn } from '../../../../engine/document/find-keys.ts';
import { clipIdOf, clipOf, trackOf, withClip } from '../../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../../engine/document/selection.ts';
import { bakePhysics } from '../../../../engine/files/export/bake-physics.ts';
import { vec3At } from '../../../../engine/math/vectors.ts';
import { LEAVING_FRAMES } from '../../../../engine/playback/physics/key-switches.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { runEdit } from '../../../../engine/tools/registry.ts';
import { BoneFlag } from '../../../../formats/pmx/model.ts';
import { bone } from '../../../support/models.ts';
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

test('baked keys give the simulated pose through morphs, append and a span that is off', () => {
  const free = {
    ...model,
    bones: model.bones.map(({ ik: _, ...rest }) => ({ ...rest, flags: rest.flags | bone('').flags })),
  };
  const scene = switched({ ...SCENE, models: sceneOf(free).models }, [20, 30], false);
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

/** How far any bone strays from the simulation, once the links' keys have lost their translation as in MMD. */
function missInMmd(model) {
  const scene = swaying(sceneOf(model), 60);
  const run = simulate(scene);
  const { project } = bakePhysics(scene.project, scene.models, run.simulation);
  const asLoaded = mapTracks(clipOf(project, actor.id), (track) => {
    if (track.kind !== 'bone' || track.name === 'root') return track;
    const keys = keysIn(track);
    return putKeys(track, { ...keys, values: keys.values.map((value, at) => (at % 7 < 3 ? 0 : value)) });
  });
  const inMmd = new Evaluator(withClip(project, actor.id, asLoaded), scene.models);
  const misses = Array.from({ length: 61 }, (_, frame) => {
    const [played, simulated] = [inMmd.pose(actor, frame), run.pose(frame)];
    return model.bones.map((_, at) => distance(vec3At(played.positions, at * 3), vec3At(simulated.positions, at * 3)));
  });
  return Math.max(...misses.flat());
}

const sliding = strand(5, { joined: (link) => (link > 0 ? { linearMin: [-0.2, 0, 0], linearMax: [0.2, 0, 0] } : {}) });
const without = (flag) => sliding.bones.map((each, at) => (at > 0 ? { ...each, flags: each.flags & ~flag } : each));
const chain = { ...ik, effector: 6, links: [5, 4, 3, 2, 1].map((link) => ({ bone: link })) };

test.each([
  ['not movable', without(BoneFlag.movable)],
  ['hidden', without(BoneFlag.visible)],
  ['links of an IK chain', [...sliding.bones, bone('goal', { ik: chain, position: [2, 16, 0] })]],
])('bones that are %s are aimed at their children, since MMD will not move them', (_, bones) => {
  const unaimed = missInMmd(sliding);
  expect(unaimed).toBeGreaterThan(0.5);
  expect(missInMmd({ ...sliding, bones })).toBeLessThan(unaimed / 2);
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
