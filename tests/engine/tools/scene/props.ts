import { addActor } from '../../../../engine/document/actors.ts';
import { assetKey, findActor } from '../../../../engine/document/project.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { REST_KEYS } from '../../../../engine/playback/sampling/sample-track.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { palmInWorld, palmOf } from '../../../../engine/tools/limbs/grip.ts';
import { actorHandle } from '../../../../engine/tools/scene/actor-handle.ts';
import { bone, tinyModel } from '../../../support/models.ts';
import { boneKey, clipWith, sceneWith, trackWith, turn } from '../../../support/scenes.ts';

export const [DANCER, PROP] = ['actor1', 'actor2'];
export const BODY = standInModel();

const DANCE = [
  trackWith('bone', 'センター', [boneKey(0), boneKey(60, [12, -2, 6], turn([0, 1, 0], 80))]),
  trackWith('bone', '右腕', [boneKey(0), boneKey(60, [0, 0, 0], turn([0, 0, 1], -70))]),
];

/** A dancer who walks and raises her arm, and a prop. The model has two roots, neither of which is at its origin. */
export function withProp(kind: 'accessory' | 'model', keys = [REST_KEYS.accessory]) {
  if (kind === 'model') {
    const bones = [bone('柄', { position: [0, 2, 1] }), bone('操作中心', { position: [3, 0, 0] })];
    return sceneWith([[BODY, ...DANCE], [tinyModel({ bones })]]);
  }
  const [scene, asset] = [sceneWith([[BODY, ...DANCE]]), { name: 'prop.x', hash: 'x' }];
  const [project] = addActor(scene.project, { kind, name: 'prop', asset }, clipWith(trackWith('accessory', '', keys)));
  return { ...scene, project, models: scene.models.set(assetKey(asset), { model: tinyModel() }) };
}

export const poseAt = ({ project, models }, actor, frame) =>
  new Evaluator(project, models).pose(findActor(project, actor), frame);

export const handleAt = ({ project, models }, frame, actor = PROP) =>
  actorHandle(project, new Evaluator(project, models), findActor(project, actor), frame);

export const palmAt = (scene, frame, hand: 'left' | 'right' = 'right') =>
  palmInWorld(poseAt(scene, DANCER, frame), palmOf(BODY, hand));
