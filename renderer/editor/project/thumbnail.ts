import { graphics } from '../picture/device.ts';
import { readPicture } from '../state/picture.ts';

const WIDTH = 256;
const HEIGHT = 144;

/** The middle of what the viewport shows, as a small JPEG. A save does not fail for want of one. */
export async function thumbnail(): Promise<Uint8Array | undefined> {
  const small = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = small.getContext('2d');
  let copy: Promise<ImageBitmap> | undefined;
  // Drawing the canvas itself would hold up the window until the GPU is done.
  await readPicture((canvas) => {
    copy = createImageBitmap(canvas);
  });
  const picture = await copy?.catch(() => undefined);
  if (!picture || !context) return undefined;
  await graphics()
    .then(({ device }) => device.queue.onSubmittedWorkDone())
    .catch(() => undefined);
  const scale = Math.max(WIDTH / picture.width, HEIGHT / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  picture.close();
  const jpeg = await small.convertToBlob({ type: 'image/jpeg', quality: 0.85 }).catch(() => undefined);
  return jpeg && new Uint8Array(await jpeg.arrayBuffer());
}
