import { withActor } from '../../../../engine/document/actors.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { readMotion } from '../../../../engine/files/vmd/vmd-to-clips.ts';
import { sampleKey } from '../../../../engine/playback/sampling/sample-track.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { modelOf } from '../../../../engine/playback/skeleton/models.ts';
import { articulate } from '../../../../engine/tools/lips/text/articulate.ts';
import { vertexMorph } from '../../../support/models.ts';
import { edited, sceneWith } from '../../../support/scenes.ts';
import { DANCER } from '../../playback/mixing/support.ts';

export const actor = 'actor1';
export const VOWELS = [...'あいうえお'];

const PANELS = { 1: ['困る', '怒り', 'にこり'], 2: ['まばたき', '笑い', 'ウィンク'], 3: [...VOWELS, 'にやり', 'ワ'] };

/** The morphs move sideways, so no vowel's strength is adjusted to its opening. */
export const FACE = {
  ...DANCER,
  morphs: Object.entries(PANELS).flatMap(([panel, names]) =>
    names.map((name) => ({ ...vertexMorph(name, [0], [0.1, 0, 0]), panel: +panel })),
  ),
};
export const morphOf = (name) => FACE.morphs.findIndex((morph) => morph.name === name);

export const span = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** A syllable of `length` frames for each kana. A space is a rest as long. */
export const line = (text, start = 30, length = 10, strength = 1) =>
  [...text].flatMap((kana, at) =>
    kana === ' '
      ? []
      : { ...articulate(kana), text: kana, start: start + at * length, end: start + (at + 1) * length, strength },
  );

export const faceScene = (...tracks) => sceneWith([[FACE, ...tracks]]);
export const singing = (syllables, scene = faceScene()) => edited(scene, 'syllables.fill', { actor, syllables });
export const rowOf = ({ project }) => project.actors[0].face?.syllables ?? [];
export const withLayers = (scene, layers) => ({ ...scene, project: withActor(scene.project, actor, { layers }) });

/** Returns a function that gives the weight that the viewport shows. */
export function shown({ project, models }) {
  const [evaluator, [first]] = [new Evaluator(project, models), project.actors];
  const { morphs } = modelOf(models, first);
  return (name, frame) => evaluator.pose(first, frame).morphWeights[morphs.findIndex((each) => each.name === name)];
}

export const exportedClip = ({ project, models }, options) =>
  readMotion(exportVmd(project, models, options).bytes, '').model;

/** Returns a function that gives the weight that MMD would play from a clip. */
export function keyed(clip) {
  return (name, frame) => {
    const track = clip.tracks.get(`morph:${name}`);
    return track ? sampleKey(track, frame).values[0] : 0;
  };
}

export const opening = (weight, frame) => VOWELS.reduce((sum, name) => sum + weight(name, frame), 0);

/** The largest difference of any morph on any frame. */
export const furthest = (a, b, last = 320) =>
  Math.max(
    ...FACE.morphs.flatMap(({ name }) => span(0, last).map((frame) => Math.abs(a(name, frame) - b(name, frame)))),
  );
