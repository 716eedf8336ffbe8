import { transformAt } from '../../../../engine/math/transform.ts';
import { standardBone } from '../../../../engine/playback/body/body.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { modelOf } from '../../../../engine/playback/skeleton/models.ts';
import { playedActor } from '../../../../engine/tools/edit/played.ts';
import { dragJoints } from '../../../../engine/tools/limbs/drag-joints.ts';
import { edited } from '../../../support/scenes.ts';

export const actor = 'actor1';
export const frames = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** Returns a function that gives a bone's world transform on a frame. */
export function jointsOf({ project, models }, index = 0) {
  const [evaluator, own] = [new Evaluator(project, models), project.actors[index]];
  return (name, frame = 0) => transformAt(evaluator.pose(own, frame), standardBone(modelOf(models, own), name));
}

export function placesOf(scene, index = 0) {
  const joints = jointsOf(scene, index);
  return (name, frame = 0) => joints(name, frame).position;
}

export function dragOf({ project, models }, name, frame = 0) {
  const played = playedActor(project, models, actor);
  const pose = new Evaluator(project, models).pose(played.actor, frame);
  return dragJoints(played, pose, frame, [standardBone(played.model, name)]);
}

export const dragged = (scene, name, offset, frame = 0) =>
  edited(scene, 'pose.set', { actor, frame, bones: dragOf(scene, name, frame).by(offset) });

export const draggedTo = (scene, name, goal, frame = 0) =>
  dragged(
    scene,
    name,
    placesOf(scene)(name, frame).map((value, axis) => goal[axis] - value),
    frame,
  );
