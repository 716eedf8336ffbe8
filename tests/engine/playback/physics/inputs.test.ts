import { expect, test } from 'vitest';
import { addOutsideParent } from '../../../../engine/document/actors.ts';
import { inputsOfPhysics } from '../../../../engine/playback/physics/influences.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { SCENES } from '../../tools/awkward-scenes.ts';
import { keyed, sceneOf, simulate, strand, swaying, withGravity } from './support.ts';

test.each(Object.entries(SCENES))(
  "in %s, a worker's part of the project poses its dancer as the whole does",
  (_, scene) => {
    const posesOf = ({ project, models }, actor) => {
      const evaluator = new Evaluator(project, models);
      return [0, 33, 90, 140, 199].map((frame) => structuredClone(evaluator.pose(actor, frame)));
    };
    for (const actor of scene.project.actors) {
      expect(posesOf(inputsOfPhysics(scene, [actor.id]), actor)).toEqual(posesOf(scene, actor));
    }
  },
);

test("a worker's part has the gravity and the model that its own hangs from, and no other model's keys", () => {
  const free = withGravity(swaying(sceneOf(strand(3), strand(2), strand(1))), [[0, [9.8, 1, -1, 0, 10]]]);
  const [leader, follower] = free.project.actors;
  const [project, parent] = addOutsideParent(free.project, { actor: leader.id, bone: 'tip' });
  const hanging = keyed({ ...free, project }, '', [[0, [parent]]], { kind: 'parent', actor: 1 });
  const scene = keyed(hanging, 'root', [[5, [1, 0, 0]]], { actor: 2 });
  const part = inputsOfPhysics(scene, [follower.id]);
  expect([part.models.size, part.project.clips.size]).toEqual([2, scene.project.clips.size - 1]);
  expect(simulate(part).bits(25, 1)).toEqual(simulate(scene).bits(25, 1));
});
