import type { Project } from '../../../engine/document/project.ts';
import { MAX_VIDEO_SIDE, type PictureOptions } from '../../../engine/files/export/render-job.ts';
import { createStillRenderer, type Still } from '../../../engine/gpu/still.ts';
import { InputError } from '../../../formats/base/message.ts';
import type { Assets } from '../state/assets.ts';
import { decodeInWorker } from './decode-in-worker.ts';
import { graphics } from './device.ts';
import { type SubFrame, scenesOf } from './exact-scenes.ts';
import { createExposure } from './exposure.ts';
import { stillFinisher } from './finish/finish-still.ts';
import { halve } from './halve.ts';
import { say } from './messages.ts';

/**
 * Renders final frames through the shot camera, with exact physics, the finish and no grid. The GPU draws each picture
 * while the caller uses the one before, whose pixels are valid until it asks for the next.
 */
export async function* renderPictures(
  project: Project,
  assets: Assets,
  frames: Iterable<number>,
  options: PictureOptions,
  signal?: AbortSignal,
): AsyncGenerator<Still, void> {
  const { size: { width, height } = project.stage, transparent, shadows, supersample, blur, songLength } = options;
  if (blur && Math.max(width, height) > MAX_VIDEO_SIDE)
    throw new InputError(say('picture.tooLargeToBlur', { limit: MAX_VIDEO_SIDE }));
  if (supersample && Math.max(width, height) > MAX_VIDEO_SIDE)
    throw new InputError(say('picture.tooLarge', { limit: MAX_VIDEO_SIDE }));
  const scale = supersample ? 2 : 1;
  const renderer = createStillRenderer((await graphics()).device, width * scale, height * scale, decodeInWorker);
  const exposure = blur && createExposure(width, height);
  const finished = stillFinisher({ project, models: assets.models, songLength });
  const plain = {
    ...(shadows ? {} : { selfShadow: false, groundShadow: false }),
    ...(transparent ? { background: [0, 0, 0, 0] as const, backgroundImage: undefined } : {}),
  };

  async function* develop({ frame, isLast }: SubFrame, read: () => Promise<Still>): AsyncGenerator<Still, void> {
    const still = supersample ? halve(await read()) : await read();
    exposure?.add(still);
    if (isLast) yield finished(exposure?.develop() ?? still, frame);
  }
  try {
    let before: AsyncIterable<Still> | Still[] = [];
    for await (const part of scenesOf(project, assets, frames, options, signal)) {
      const read = await renderer.draw({ ...part.scene, ...plain });
      yield* before;
      before = develop(part, read);
    }
    yield* before;
  } finally {
    renderer.destroy();
  }
}

/** The pixels are copied before this returns. */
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
  const pictures = renderPictures(project, assets, [frame], options, signal);
  try {
    const png = await encodePng((await pictures.next()).value as Still);
    signal?.throwIfAborted();
    return png;
  } finally {
    await pictures.return();
  }
}
