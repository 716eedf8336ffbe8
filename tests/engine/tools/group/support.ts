import { withActor } from '../../../../engine/document/actors.ts';
import { findActor } from '../../../../engine/document/project.ts';
import { standardBone } from '../../../../engine/playback/body/body.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { modelOf } from '../../../../engine/playback/skeleton/models.ts';
import { edited, morphKey, sceneWith, trackWith, turn } from '../../../support/scenes.ts';
import { bones, DANCER, HERE, Z } from '../../playback/mixing/support.ts';

export const TALL = {
  ...DANCER,
  bones: DANCER.bones.map((bone) => ({ ...bone, position: bone.position.map((value) => 1.2 * value) })),
};

/** Sways and waves for 200 frames, lifts the left foot twice, and says あ on frame 50. */
export const dance = (x = 0) => [
  bones('センター', [0, [x, -1, 0]], [100, [x + 2, -1, 0]], [200, [x, -1, 0]]),
  bones('左足ＩＫ', ...[0, 60, 66, 72, 120, 126, 132].map((frame, at) => [frame, [x, at % 3 === 2 ? 2 : 0, 0]])),
  bones('右足ＩＫ', [0, [x, 0, 0]]),
  bones('右腕', [0], [40, HERE, turn(Z, -50)], [80], [200]),
  trackWith('morph', 'あ', [morphKey(45, 0), morphKey(50, 1), morphKey(55, 0)]),
];

export const placed = (scene, xs) => ({
  ...scene,
  project: xs.reduce(
    (project, x, at) =>
      withActor(project, `actor${at + 1}`, { placement: { position: [x, 0, 0], rotation: [0, 0, 0] } }),
    scene.project,
  ),
});

/** The first dancer's dance, followed by a taller dancer and by her twin. */
export function trio(params = {}, lead = DANCER) {
  const scene = placed(sceneWith([[lead, ...dance()], [TALL], [DANCER]]), [0, 15, -16]);
  return edited(scene, 'dance.give', { actor: 'actor1', ...params });
}

export const poseOf = ({ project, models }, id, frame) =>
  new Evaluator(project, models).pose(findActor(project, id), frame);

/** A bone's place in the world. */
export function spot(scene, id, name, frame) {
  const bone = standardBone(modelOf(scene.models, findActor(scene.project, id)), name);
  return [...poseOf(scene, id, frame).positions.subarray(bone * 3, bone * 3 + 3)];
}

export const xsOf = ({ actors }) => actors.map(({ placement }) => placement.position[0]);
