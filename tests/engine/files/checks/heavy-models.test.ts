import { expect, test } from 'vitest';
import { findProblems } from '../../../../engine/files/checks/find-problems.ts';
import { simulatedActors } from '../../../../engine/playback/physics/settings.ts';
import { rigOf } from '../../../../engine/playback/skeleton/rig.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { bone, rigidBody, tinyModel } from '../../../support/models.ts';
import { openBytes } from '../../../support/scenes.ts';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const open = (fields) => openBytes({ 'a.pmx': writePmx(tinyModel(fields)) });
const said = (scene) => findProblems(scene).map(({ message }) => message.id);

test.each([
  ['apart', 700, 5, 0xffff, true],
  ['in one place, passing through each other', 700, 0, 0, true],
  ['in one place, colliding', 700, 0, 0xffff, false],
  ['past the limit', 5001, 1, 0, false],
])('rigid bodies %s', async (_, count, gap, mask, simulated) => {
  const scene = await open({
    rigidBodies: many(count, (at) => rigidBody({ mode: 1, mask, position: [at * gap, 0, 0] })),
  });
  expect(simulatedActors(scene.project, scene.models)).toHaveLength(simulated ? 1 : 0);
  expect(said(scene)).toEqual(simulated ? [] : ['check.tooHeavy']);
});

test('thousands of IK chains are solved, unless each lies on top of all the others', async () => {
  const ik = (link) => ({ effector: link + 1, iterations: 40, limitAngle: 1, links: [{ bone: link }] });
  const goals = many(1500, (chain) => bone(`goal${chain}`, { ik: ik(chain * 2) }));
  const apart = many(3000, (at) => bone(`b${at}`, { parent: at % 2 ? at - 1 : -1 }));
  const inLine = many(3000, (at) => bone(`b${at}`, { parent: at - 1 }));
  expect(rigOf({ bones: apart.concat(goals) }).skippedChains).toBe(0);
  expect(said(await open({ bones: inLine.concat(goals) }))).toEqual(['check.tooMuchIk']);
});
