import { graphics } from '../picture/device.ts';
import { readPicture, useTexturesPending } from '../state/picture.ts';
import { useToolPreview } from '../state/previewed.ts';

const WIDTH = 256;
const HEIGHT = 144;

/** How long a save waits for a GPU that is busy, as it is during a video export. */
const GPU_WAIT_MS = 1500;

function isGpuDone(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, GPU_WAIT_MS, false);
    graphics()
      .then(({ device }) => device.queue.onSubmittedWorkDone())
      .then(
        () => resolve(true),
        () => resolve(false),
      );
  });
}

/** Returns the middle of the viewport as a small JPEG. If that fails, is slow or lacks textures, the save gets undefined. */
export async function thumbnail(): Promise<Uint8Array | undefined> {
  // A tool's preview is no part of the project.
  if (useToolPreview.getState().overlay) return undefined;
  const small = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = small.getContext('2d');
  let copy: Promise<ImageBitmap> | undefined;
  // Drawing straight from the canvas would block the window until the GPU is done.
  await readPicture((canvas) => {
    if (!useTexturesPending.getState()) copy = createImageBitmap(canvas);
  });
  const picture = await copy?.catch(() => undefined);
  if (!picture || !context) return undefined;
  if (!(await isGpuDone())) {
    picture.close();
    return undefined;
  }
  const scale = Math.max(WIDTH / picture.width, HEIGHT / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  picture.close();
  const jpeg = await small.convertToBlob({ type: 'image/jpeg', quality: 0.85 }).catch(() => undefined);
  return jpeg && new Uint8Array(await jpeg.arrayBuffer());
}
