import { FRAMES_PER_SECOND, type Project } from '../../../engine/document/project.ts';
import { leapFinder } from '../../../engine/files/export/leaps.ts';
import { MAX_VIDEO_SIDE, type PictureOptions } from '../../../engine/files/export/render-job.ts';
import { movingCamera, subFrames } from '../../../engine/files/export/sub-frames.ts';
import type { StageScene } from '../../../engine/gpu/scene.ts';
import { createStillRenderer, type Still } from '../../../engine/gpu/still.ts';
import type { Evaluator } from '../../../engine/playback/scene/evaluator.ts';
import { InputError } from '../../../formats/base/message.ts';
import { exactEvaluator } from '../physics/exact-evaluator.ts';
import type { Assets } from '../state/assets.ts';
import { decodeInWorker } from './decode-in-worker.ts';
import { graphics } from './device.ts';
import { createExposure } from './exposure.ts';
import { stillFinisher } from './finish/finish-still.ts';
import { halve } from './halve.ts';
import { say } from './messages.ts';
import { stageScene } from './stage-scene.ts';

/** Renders final frames through the shot camera, with exact physics, the finish and no grid. */
export interface Pictures {
  /** The returned pixels are valid until the next call. */
  at(frame: number): Promise<Still>;
  dispose(): void;
}

export async function openPictures(
  project: Project,
  assets: Assets,
  options: PictureOptions,
  signal?: AbortSignal,
): Promise<Pictures> {
  const { size: { width, height } = project.stage, transparent, shadows, physics, supersample } = options;
  const { blur, fps = FRAMES_PER_SECOND, songLength } = options;
  if (blur && Math.max(width, height) > MAX_VIDEO_SIDE)
    throw new InputError(say('picture.tooLargeToBlur', { limit: MAX_VIDEO_SIDE }));
  if (supersample && Math.max(width, height) > MAX_VIDEO_SIDE)
    throw new InputError(say('picture.tooLarge', { limit: MAX_VIDEO_SIDE }));
  const scale = supersample ? 2 : 1;
  const renderer = createStillRenderer((await graphics()).device, width * scale, height * scale, decodeInWorker);
  const exact = await exactEvaluator(project, assets, { physics, signal }).catch((error: unknown) => {
    renderer.destroy();
    throw error;
  });
  const exposure = blur && createExposure(width, height);
  const isLeap = leapFinder(project, assets.models);
  const finished = stillFinisher({ project, models: assets.models, songLength });

  async function evaluatorAt(frame: number): Promise<Evaluator> {
    const evaluator = await exact.at(frame);
    signal?.throwIfAborted();
    return evaluator;
  }
  async function render(scene: StageScene): Promise<Still> {
    const still = await renderer.render({
      ...scene,
      ...(shadows ? {} : { selfShadow: false, groundShadow: false }),
      ...(transparent ? { background: [0, 0, 0, 0] as const, backgroundImage: undefined } : {}),
    });
    return supersample ? halve(still) : still;
  }
  async function exposed(frame: number): Promise<Still> {
    const whole = stageScene(project, assets, await evaluatorAt(frame), frame);
    if (!exposure) return render(whole);
    // Each sub-frame's own grain would average out.
    const seed = whole.look?.seed ?? 0;
    for (const part of subFrames(project, frame, fps, blur, isLeap)) {
      const evaluator = await evaluatorAt(part);
      // The camera comes first, since it may pose a dancer that it follows on another frame.
      const camera = movingCamera(project, part, (at) => evaluator.camera(at));
      const scene = stageScene(project, assets, evaluator, part);
      exposure.add(await render({ ...scene, camera, look: scene.look && { ...scene.look, seed } }));
    }
    return exposure.develop();
  }
  return {
    at: async (frame) => finished(await exposed(frame), frame),
    dispose() {
      exact.dispose();
      renderer.destroy();
    },
  };
}

export async function encodePng({ data, width, height }: Still): Promise<Uint8Array<ArrayBuffer>> {
  // A 2D canvas would premultiply the pixels, and lose colour where they are nearly clear.
  const bitmap = await createImageBitmap(new ImageData(data, width, height), { premultiplyAlpha: 'none' });
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('bitmaprenderer');
  context?.transferFromImageBitmap(bitmap);
  const png = await canvas.convertToBlob({ type: 'image/png' });
  context?.transferFromImageBitmap(null);
  return new Uint8Array(await png.arrayBuffer());
}

/** One frame, as the bytes of a PNG file. */
export async function renderPng(
  project: Project,
  assets: Assets,
  frame: number,
  options: PictureOptions,
  signal?: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const pictures = await openPictures(project, assets, options, signal);
  try {
    const png = await encodePng(await pictures.at(frame));
    signal?.throwIfAborted();
    return png;
  } finally {
    pictures.dispose();
  }
}
