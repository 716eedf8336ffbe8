import { Evaluator } from '../../engine/animation/evaluator.ts';
import type { Project } from '../../engine/document/project.ts';
import type { StillJob } from '../../engine/export/still-job.ts';
import { renderStill } from '../../engine/gpu/still.ts';
import type { Assets } from '../state/assets.ts';
import { graphics } from './device.ts';
import { stageScene } from './stage-scene.ts';

export type StillOptions = Omit<StillJob, 'entries'>;

/** One frame through the shot camera, as the bytes of a PNG file. */
export async function renderPng(
  project: Project,
  assets: Assets,
  options: StillOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const { frame, size = project.stage, transparent, shadows } = options;
  const scene = {
    ...stageScene(project, assets, new Evaluator(project, assets.models), frame),
    ...(shadows ? {} : { selfShadow: false, groundShadow: false }),
    ...(transparent ? { background: [0, 0, 0, 0] as const, backgroundImage: undefined } : {}),
  };
  const { data, width, height } = await renderStill((await graphics()).device, scene, size.width, size.height);
  // A 2D canvas would premultiply the pixels, and lose colour where they are nearly clear.
  const bitmap = await createImageBitmap(new ImageData(data, width, height), { premultiplyAlpha: 'none' });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/png' })).arrayBuffer());
}
