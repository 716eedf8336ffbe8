import { readPicture } from '../state/picture.ts';

const WIDTH = 256;
const HEIGHT = 144;

/** The middle of what the viewport shows, as a small JPEG. A save does not fail for want of one. */
export async function thumbnail(): Promise<Uint8Array | undefined> {
  const small = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = small.getContext('2d');
  const drawn = await readPicture((picture) => {
    const scale = Math.max(WIDTH / picture.width, HEIGHT / picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    if (context) context.imageSmoothingQuality = 'high';
    context?.drawImage(picture, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  });
  const jpeg = drawn
    ? await small.convertToBlob({ type: 'image/jpeg', quality: 0.85 }).catch(() => undefined)
    : undefined;
  return jpeg && new Uint8Array(await jpeg.arrayBuffer());
}
