import { FRAMES_PER_SECOND, type Project } from '../../../engine/document/project.ts';
import { leapFinder } from '../../../engine/files/export/leaps.ts';
import type { PictureOptions } from '../../../engine/files/export/render-job.ts';
import { movingCamera, subFrames } from '../../../engine/files/export/sub-frames.ts';
import type { StageScene } from '../../../engine/gpu/scene.ts';
import type { Evaluator } from '../../../engine/playback/scene/evaluator.ts';
import { exactEvaluator } from '../physics/exact-evaluator.ts';
import type { Assets } from '../state/assets.ts';
import { stageScene } from './stage-scene.ts';

/** One of the scenes that are averaged into the picture of `frame`. Without motion blur there is one. */
export interface SubFrame {
  readonly scene: StageScene;
  readonly frame: number;
  readonly isLast: boolean;
}

/** The scenes of these frames, with exact physics. Each one's poses are valid until the next is asked for. */
export async function* scenesOf(
  project: Project,
  assets: Assets,
  frames: Iterable<number>,
  { physics, blur, fps = FRAMES_PER_SECOND }: PictureOptions,
  signal?: AbortSignal,
): AsyncGenerator<SubFrame, void> {
  const exact = await exactEvaluator(project, assets, { physics, signal });
  const isLeap = leapFinder(project, assets.models);
  async function evaluatorAt(frame: number): Promise<Evaluator> {
    const evaluator = await exact.at(frame);
    signal?.throwIfAborted();
    return evaluator;
  }
  try {
    for (const frame of frames) {
      const whole = stageScene(project, assets, await evaluatorAt(frame), frame);
      if (!blur) yield { scene: whole, frame, isLast: true };
      // Each sub-frame's own grain would average out.
      const seed = whole.look?.seed ?? 0;
      const parts = blur ? subFrames(project, frame, fps, blur, isLeap) : [];
      for (const [index, part] of parts.entries()) {
        const evaluator = await evaluatorAt(part);
        // The camera comes first, since it may pose a dancer that it follows on another frame.
        const camera = movingCamera(project, part, (at) => evaluator.camera(at));
        const own = stageScene(project, assets, evaluator, part);
        const scene = { ...own, camera, look: own.look && { ...own.look, seed } };
        yield { scene, frame, isLast: index === parts.length - 1 };
      }
    }
  } finally {
    exact.dispose();
  }
}
