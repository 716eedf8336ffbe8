import { withActor } from '../../../../engine/document/actors.ts';
import { putKeys } from '../../../../engine/document/change-keys.ts';
import { lastFrameOfClip, mapTracks } from '../../../../engine/document/clip.ts';
import { columnsOf } from '../../../../engine/document/columns.ts';
import { withClip } from '../../../../engine/document/project.ts';
import { standardBone } from '../../../../engine/playback/body/body.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { clipMotion, createPoser } from '../../../../engine/playback/sampling/motion.ts';
import { sampleKey } from '../../../../engine/playback/sampling/sample-track.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { corpusBytes } from '../../../support/corpus.ts';
import { vertexMorph } from '../../../support/models.ts';
import { boneAt, boneKey, clipWith, openBytes, sceneWith, trackWith } from '../../../support/scenes.ts';

export const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
export const HERE = [0, 0, 0];

export const DANCER = {
  ...standInModel(),
  morphs: ['あ', 'まばたき', 'ウィンク', 'ウィンク右'].map((name) => vertexMorph(name, [], [])),
};

export const bones = (name, ...keys) =>
  trackWith(
    'bone',
    name,
    keys.map((key) => boneKey(...key)),
  );

/** Forty frames of walking on the spot: a planted foot goes back by 0.2 a frame. */
export function treadmill() {
  return clipWith(
    bones('センター', [0, [0, -1, 0]]),
    bones('左足ＩＫ', [0, [0, 0, -2]], [20, [0, 0, 2]], [30, [0, 1.5, 0]], [40, [0, 0, -2]]),
    bones('右足ＩＫ', [0, [0, 0, 2]], [10, [0, 1.5, 0]], [20, [0, 0, -2]], [40, [0, 0, 2]]),
  );
}

/** One dancer, whose layers' strips hold clips in place of their ids. */
export function mixOf(layers, model = DANCER) {
  const scene = sceneWith([[model]]);
  let { project } = scene;
  const ids = new Map();
  const idOf = (clip) => {
    if (!ids.has(clip)) ids.set(clip, `clip${ids.size}`);
    project = withClip(project, ids.get(clip), clip);
    return ids.get(clip);
  };
  const named = layers.map((layer) => ({
    ...layer,
    strips: layer.strips.map((strip) => ({ ...strip, clip: idOf(strip.clip) })),
  }));
  return { ...scene, project: withActor(project, 'actor1', { layers: named }) };
}

export const oneLayer = (...strips) => mixOf([{ strips }]);
export const at = (scene, frame, name) => boneAt(scene, frame, standardBone(DANCER, name));
export const restOf = (name) => DANCER.bones[standardBone(DANCER, name)].position;

/** World positions on a frame, of a scene's first actor or of a clip on a model. */
export function positionsOf(played, model?) {
  if (model) {
    const poseAt = createPoser(model, clipMotion(model, played));
    return (frame) => poseAt(frame).pose.positions;
  }
  const evaluator = new Evaluator(played.project, played.models);
  return (frame) => evaluator.pose(played.project.actors[0], frame).positions;
}

/** The furthest that any bone is apart, on the frames from 0 to `last`. */
export function furthest(a, b, last, counts = (_bone) => true) {
  let worst = 0;
  for (let frame = 0; frame <= last; frame++) {
    const [p, q] = [a(frame).slice(), b(frame)];
    for (let i = 0; i < p.length; i += 3) {
      if (counts(i / 3)) worst = Math.max(worst, Math.hypot(p[i] - q[i], p[i + 1] - q[i + 1], p[i + 2] - q[i + 2]));
    }
  }
  return worst;
}

export function denseTrack(track, last) {
  const keys = Array.from({ length: last + 1 }, (_, frame) => sampleKey(track, frame));
  if (track.kind === 'camera') for (const { values } of keys) values[7] = Math.round(values[7]);
  return putKeys({ ...track, chunks: [] }, columnsOf(track.kind, keys));
}

export const denseClip = (clip, last = lastFrameOfClip(clip)) =>
  mapTracks(clip, (track) => (track.kind === 'bone' || track.kind === 'morph' ? denseTrack(track, last) : track));

const opened = (path) => openBytes({ [path.split('/').at(-1)]: corpusBytes(path) });
export const corpusModel = async (path) => [...(await opened(path)).models.values()][0].model;
export const corpusClip = async (path, id = 'actor1') => (await opened(path)).project.clips.get(id);
