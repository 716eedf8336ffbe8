import { readBullet } from '../../../../cli/base/read-bullet.ts';
import { addActor } from '../../../../engine/document/actors.ts';
import { putKeys } from '../../../../engine/document/change-keys.ts';
import { columnsOf } from '../../../../engine/document/columns.ts';
import { assetKey, clipIdOf, EMPTY_PROJECT, trackOf, withTrack } from '../../../../engine/document/project.ts';
import { Simulation } from '../../../../engine/playback/physics/simulation.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { bone, joint, rigidBody, tinyModel } from '../../../support/models.ts';

export const createBullet = await readBullet();

export const FREE = { angularMin: [1, 1, 1], angularMax: [-1, -1, -1] };
export const OFF = [0x63, 0x0f];
export const aboutZ = (angle) => [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)];

/** Bone 0, `root`, is at height 20. Links one unit long hang from it, then comes a `tip` without a body. */
export function strand(links, { body = () => ({}), joined = () => ({}), bones = [], morphs = [] } = {}) {
  const each = (make) => Array.from({ length: links }, (_, link) => make(link));
  return tinyModel({
    morphs,
    bones: [
      bone('root', { position: [0, 20, 0] }),
      ...each((link) => bone(`link${link}`, { parent: link, position: [0, 20 - link, 0] })),
      bone('tip', { parent: links, position: [0, 20 - links, 0] }),
      ...bones,
    ],
    rigidBodies: [
      rigidBody({ position: [0, 21, 0], mask: 0 }),
      ...each((link) => {
        const matter = { linearDamping: 0.9, angularDamping: 0.9, size: [0.4, 0, 0], mask: 0x8000 };
        return rigidBody({ bone: link + 1, mode: 1, position: [0, 19.5 - link, 0], ...matter, ...body(link) });
      }),
    ],
    joints: each((link) => {
      const swing = { angularMin: [-1, -1, -1], angularMax: [1, 1, 1] };
      return joint({ bodyA: link, bodyB: link + 1, position: [0, 20 - link, 0], ...swing, ...joined(link) });
    }),
  });
}

export function sceneOf(...given) {
  let project = EMPTY_PROJECT;
  const models = new Map();
  given.forEach((model, index) => {
    const asset = { name: `${index}.pmx`, hash: `${index}` };
    models.set(assetKey(asset), { model });
    [project] = addActor(project, { kind: 'model', name: asset.name, asset });
  });
  return { project, models };
}

/** Each key is `[frame, values, flags]`. A bone's rotation may be left out. */
export function keyed(
  scene,
  name,
  keys,
  { kind = 'bone', actor = 0, clip = clipIdOf(scene.project.actors[actor]) } = {},
) {
  const whole = (values) => (kind === 'bone' && values.length === 3 ? [...values, 0, 0, 0, 1] : values);
  const columns = columnsOf(
    kind,
    keys.map(([frame, values, flags]) => ({ frame, values: whole(values), flags })),
  );
  return {
    ...scene,
    project: withTrack(scene.project, clip, putKeys(trackOf(scene.project, clip, kind, name), columns)),
  };
}

export function withPhysics(scene, { gravity = 9.8, direction = [0, -1, 0], floor = true }) {
  const floored = { ...scene, project: { ...scene.project, physics: { floor } } };
  return withGravity(floored, [[0, [gravity, ...direction, 10]]]);
}

/** Each key is `[frame, [acceleration, x, y, z, gust strength], [gusts]]`. */
export const withGravity = (scene, keys) => keyed(scene, '', keys, { kind: 'gravity', clip: 'scene' });

/** Sways the root from side to side. */
export function swaying(scene, last = 300) {
  return keyed(
    scene,
    'root',
    Array.from({ length: last / 10 + 1 }, (_, key) => [key * 10, [2 * (key % 2), 0, 0]]),
  );
}

export function simulate({ project, models }, budget?) {
  const simulation = new Simulation(createBullet, project, models, budget);
  const evaluator = new Evaluator(project, models, simulation);
  let current = project;
  const pose = (frame, actor = 0) => evaluator.pose(current.actors[actor], frame);
  return {
    simulation,
    evaluator,
    pose,
    bits: (frame, actor = 0) => [...pose(frame, actor).positions, ...pose(frame, actor).rotations],
    place: (frame, index, actor = 0) => [...pose(frame, actor).positions.subarray(index * 3, index * 3 + 3)],
    update(scene) {
      current = scene.project;
      simulation.update(scene.project, scene.models);
      evaluator.update(scene.project, scene.models);
    },
  };
}

export const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
