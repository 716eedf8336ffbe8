import { expect, test } from 'vitest';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { roleOfActor } from '../../../../renderer/features/scene/actor-role.ts';
import { material, tinyModel, verticesAt } from '../../../support/models.ts';
import { edited, sceneWith } from '../../../support/scenes.ts';

const floor = (side) =>
  tinyModel({
    vertices: verticesAt([
      [0, 0, 0],
      [side, 0, 0],
      [0, 0, side],
    ]),
    indices: Uint32Array.of(0, 1, 2),
    materials: [material({ indexCount: 3 })],
  });

test('a model is a stage or a prop at the size that it is scaled to, and a dancer at any size', () => {
  const scene = sceneWith([[standInModel()], [floor(100)], [floor(10)]]);
  const rolesIn = ({ project, models }) => project.actors.map((actor) => roleOfActor(project, models, actor));
  const scaled = Object.entries({ actor1: 10, actor2: 0.1, actor3: 10 }).reduce(
    (next, [actor, scale]) => edited(next, 'actor.scale', { actor, scale }),
    scene,
  );
  expect(rolesIn(scene)).toEqual(['dancer', 'stage', 'prop']);
  expect(rolesIn(scaled)).toEqual(['dancer', 'prop', 'stage']);
});
