import pLimit from 'p-limit';
import { memoize } from '../../formats/base/memoize.ts';
import { checked } from './read-back.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import type { ImageFile, TextureImage } from './scene.ts';
import { type UploadedImage, uploadImage } from './textures.ts';

/** Resolves to undefined for a damaged file, which is then drawn as a missing one. */
export type DecodeImage = (file: ImageFile) => Promise<TextureImage | undefined>;

/** Enough to keep a few cores and the GPU busy. Only this many images are ever held as pixels. */
const IMAGES_AT_ONCE = 3;
/** The steps of an upload that one task takes. More would fill the channel to the GPU's process, which blocks the page. */
const STEPS_AT_ONCE = 2;

const queuesOf = memoize((_: GPUDevice) => ({ images: pLimit(IMAGES_AT_ONCE), uploads: pLimit(1) }));

/** An image file on its way to the GPU. */
export interface StreamedImage {
  /** Set when it has arrived. A damaged file has no `image`. */
  readonly arrived?: { readonly image?: UploadedImage };
  /** Starts the work unless it is under way. After a failure it starts again. */
  load(): Promise<void>;
}

/** `freed` aborts when nothing needs the image any more. */
export function streamImage(
  tracker: ResourceTracker,
  mipmap: GPURenderPipeline,
  decode: () => ReturnType<DecodeImage>,
  freed: AbortSignal,
): StreamedImage {
  const { device } = tracker;
  async function upload(source: TextureImage): Promise<UploadedImage | undefined> {
    const steps = uploadImage(tracker, mipmap, source);
    while (!freed.aborted) {
      const last = await checked(device, () => {
        let step = steps.next();
        for (let count = 1; count < STEPS_AT_ONCE && !step.done; count++) step = steps.next();
        return step;
      });
      if (last.done) return last.value;
    }
    return undefined;
  }
  async function arrive(): Promise<void> {
    // The model's first picture goes ahead, and so do earlier uploads, of which the GPU's process holds copies.
    await device.queue.onSubmittedWorkDone();
    const source = freed.aborted ? undefined : await decode();
    try {
      streamed.arrived = { image: source && (await queuesOf(device).uploads(upload, source)) };
    } finally {
      if (source) discard(source);
    }
  }
  let loading: Promise<void> | undefined;
  const streamed: { -readonly [Key in keyof StreamedImage]: StreamedImage[Key] } = {
    load() {
      loading ??= queuesOf(device)
        .images(arrive)
        .catch((error: unknown) => {
          loading = undefined;
          tracker.freeAll();
          throw error;
        });
      return loading;
    },
  };
  return streamed;
}

/**
 * Gives an image's memory back at once, where the garbage collector would let gigabytes pile up. A buffer that is
 * posted to a closed port is freed, whereas one that is only detached waits for the collector too.
 */
function discard(image: TextureImage): void {
  if ('bitmap' in image) image.bitmap.close();
  else {
    const { port1 } = new MessageChannel();
    port1.close();
    port1.postMessage(null, [image.data.buffer]);
  }
}
