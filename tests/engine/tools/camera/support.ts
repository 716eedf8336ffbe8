import { keysIn } from '../../../../engine/document/find-keys.ts';
import { assetKey } from '../../../../engine/document/project.ts';
import { viewProjection } from '../../../../engine/gpu/projection.ts';
import { cameraFrame } from '../../../../engine/playback/sampling/camera-frame.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { cameraTrack, shotsOf } from '../../../../engine/playback/scene/shots.ts';
import { findBone } from '../../../../engine/playback/skeleton/bind.ts';
import { modelOf } from '../../../../engine/playback/skeleton/models.ts';
import { corpusBytes } from '../../../support/corpus.ts';
import { sampleFiles } from '../../../support/sample.ts';
import { openBytes } from '../../../support/scenes.ts';

const SAMPLE = sampleFiles();
export const openSample = (...names) => openBytes(SAMPLE, ['Butai.pmx', ...names]);
export const openCorpus = (...paths) =>
  openBytes(Object.fromEntries(paths.map((path) => [path.split('/').at(-1), corpusBytes(path)])));

export const startsOf = ({ project }) => shotsOf(project).map(({ first }) => first);
export const keysOf = ({ project }, first = 0, last = 1e6) => keysIn(cameraTrack(project), [[first, last]]);
export const frames = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const sized = (scene, width, height) => ({
  ...scene,
  project: { ...scene.project, stage: { ...scene.project.stage, width, height } },
});

/** Looks at a scene with the evaluator's bones and the renderer's matrix, and none of the code under test. */
export function watch({ project, models }) {
  const evaluator = new Evaluator(project, models);
  let posed = {};
  const place = (bone, frame, actor = 0) => {
    if (posed.frame !== frame || posed.actor !== actor)
      posed = { frame, actor, ...evaluator.pose(project.actors[actor], frame) };
    const at = findBone(modelOf(models, project.actors[actor]), bone) * 3;
    return [...posed.positions.subarray(at, at + 3)];
  };
  const project3 = ([x, y, z], frame) => {
    const camera = evaluator.camera(frame);
    const m = viewProjection(camera, project.stage.width / project.stage.height);
    const [across, up, , depth] = [0, 1, 2, 3].map((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row]);
    const inside = depth > 0 && Math.max(Math.abs(across), Math.abs(up)) <= depth;
    return { x: across / depth, y: up / depth, inside, height: 2 * depth * Math.tan((camera.fov * Math.PI) / 360) };
  };
  return {
    place,
    camera: (frame) => evaluator.camera(frame),
    view: (frame) => cameraFrame(evaluator.camera(frame)),
    point: project3,
    bone: (bone, frame, actor = 0) => project3(place(bone, frame, actor), frame),
  };
}

/** A model with every height changed, and its widths scaled. */
export function reshaped(model, heightOf, wide = 1) {
  const change = (value, at) => (at % 3 === 1 ? heightOf(value) : value * wide);
  const bones = model.bones.map((bone) => ({ ...bone, position: bone.position.map(change) }));
  return { ...model, bones, vertices: { ...model.vertices, positions: model.vertices.positions.map(change) } };
}

/** The scene with another model in the place of its first actor's. */
export const recast = (scene, model) => ({
  ...scene,
  models: new Map([[assetKey(scene.project.actors[0].asset), { model, warnings: [], textures: [] }]]),
});
