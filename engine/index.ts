/** `butai/engine`. These exports must keep working in every later release, so they are few and use plain values. */

import { LIMITS } from '../formats/base/limits.ts';
import { InputError } from '../formats/base/message.ts';
import { lastFrameOfProject } from './document/project.ts';
import type { ProblemReport } from './files/checks/report.ts';
import { reportProblems } from './files/checks/report-problems.ts';
import { EXPORT_PARTS } from './files/export/export-parts.ts';
import { exportVmd } from './files/export/export-vmd.ts';
import { type CameraSample, type PoseSample, sampleCameraAt, samplePoseAt } from './files/export/samples.ts';
import { chooseEntries } from './files/open/choose-entries.ts';
import { nthModel } from './files/open/default-model.ts';
import { memoryFiles } from './files/open/file-set.ts';
import { say } from './files/open/messages.ts';
import { openScene } from './files/open/open-scene.ts';
import { Evaluator } from './playback/scene/evaluator.ts';
import { modelOf } from './playback/skeleton/models.ts';

export { createMixer } from './mixer/mixer.ts';
export type { Mixer, MixerOptions, MixerPose, PlayOptions, RootMotion, RootMove } from './mixer/mixer-types.ts';
export type { SampledPose } from './mixer/sampled-pose.ts';
export type { CameraSample, PoseSample, ProblemReport };

export interface VmdOptions {
  /** By default `all`, or `camera` when there is nothing else. */
  readonly tracks?: 'all' | 'motion' | 'morphs' | 'face' | 'camera';
  /** Counted from 1. By default the first dancer with keys. */
  readonly model?: number;
  /** Both ends included. */
  readonly range?: readonly [number, number];
}

/** A scene assembled from files. Frames run at 30 a second and may be fractional; models are counted from 1. */
export interface Stage {
  readonly lastFrame: number;
  /** Says which model each motion was assigned to, where the files left that ambiguous. */
  readonly choices: readonly string[];
  boneNames(model?: number): string[];
  pose(frame: number, model?: number): PoseSample;
  camera(frame: number): CameraSample;
  problems(): ProblemReport[];
  exportVmd(options?: VmdOptions): { readonly bytes: Uint8Array; readonly warnings: readonly string[] };
}

function checkedFrame(frame: number): number {
  if (!Number.isFinite(frame) || frame > LIMITS.frame)
    throw new RangeError(`A frame is a number up to ${LIMITS.frame}.`);
  return frame;
}

function checkVmdOptions({ tracks = 'all', range: [first, last] = [0, 0] }: VmdOptions): void {
  if (!EXPORT_PARTS.includes(tracks)) throw new RangeError(`tracks is one of ${EXPORT_PARTS.join(', ')}.`);
  if (![first, last].every(Number.isInteger) || first < 0 || first > last || last > LIMITS.frame) {
    throw new RangeError(`A range is two whole frames in order, from 0 to ${LIMITS.frame}.`);
  }
}

/**
 * Opens the paths in `open`, by default all of `files`, exactly as the editor does. Textures and other assets are
 * looked for among `files`. `entries` picks from archives that hold several models or motions. Bad input throws
 * `InputError`. Physics is left out, since Bullet's loader depends on Node or the DOM.
 */
export async function openStage(
  files: Readonly<Record<string, Uint8Array>>,
  options: { readonly open?: readonly string[]; readonly entries?: readonly string[] } = {},
): Promise<Stage> {
  const all = memoryFiles(files);
  const find = (path: string): (typeof all)[number] => {
    const file = all.find(({ label }) => label === path);
    if (!file) throw new InputError(say('open.notGiven'), path);
    return file;
  };
  const scene = await openScene(options.open?.map(find) ?? all, {
    textures: true,
    choose: chooseEntries(options.entries),
    entries: options.entries,
  });
  const { project, models } = scene;
  const evaluator = new Evaluator(project, models);
  return {
    lastFrame: lastFrameOfProject(project),
    choices: scene.choices.map(({ text }) => text),
    boneNames: (model) => modelOf(models, nthModel(scene, model))?.bones.map(({ name }) => name) ?? [],
    pose: (frame, model) => samplePoseAt(evaluator, nthModel(scene, model), checkedFrame(frame)),
    camera: (frame) => sampleCameraAt(evaluator, checkedFrame(frame)),
    problems: () => reportProblems(scene),
    exportVmd({ model, tracks, range } = {}) {
      checkVmdOptions({ tracks, range });
      const actor = model === undefined ? undefined : nthModel(scene, model);
      const { bytes, warnings } = exportVmd(project, models, { tracks, range, actor });
      return { bytes, warnings: warnings.map(({ text }) => text) };
    },
  };
}
