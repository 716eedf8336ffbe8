import { InputError } from '../../formats/base/message.ts';
import { say } from '../../formats/images/messages.ts';
import { createPixels, type Pixels } from '../../formats/images/pixels.ts';
import { readImage } from '../../formats/images/read-image.ts';
import { type ImageFile, isImageFile, type TextureImage } from './scene.ts';

/**
 * Raw bytes upload with a copy, whereas a bitmap needs a render pass that takes seconds on a software adapter. A video
 * frame is the only way to read a bitmap without premultiplying its colours by alpha.
 */
async function pixelsOf(bitmap: ImageBitmap): Promise<Pixels | undefined> {
  const frame: VideoFrame & { rotation?: number; flip?: boolean } = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const order = frame.format ?? '';
    // A video frame returns its bytes as stored, without the rotation that a photograph's Exif data asks for.
    if (frame.rotation || frame.flip || !/^(RGB|BGR)[AX]$/.test(order)) return undefined;
    const pixels = createPixels(bitmap.width, bitmap.height);
    await frame.copyTo(pixels.data);
    if (order !== 'RGBA') toRgba(new Int32Array(pixels.data.buffer), order[0] === 'B', order[3] === 'X');
    return pixels;
  } finally {
    frame.close();
  }
}

function toRgba(words: Int32Array, isBlueFirst: boolean, isOpaque: boolean): void {
  const alpha = isOpaque ? 0xff << 24 : 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] | alpha;
    words[at] = isBlueFirst ? (word & ~0xff00ff) | ((word & 0xff) << 16) | ((word >> 16) & 0xff) : word;
  }
}

/** Safe to call in a worker. Pixels are returned as stored: not premultiplied, and ignoring any colour profile. */
export async function decodeTexture(bytes: Uint8Array): Promise<TextureImage> {
  const image = readImage(bytes);
  if ('data' in image) return image;
  try {
    const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
    const bitmap = await createImageBitmap(blob, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    const pixels = await pixelsOf(bitmap).catch(() => undefined);
    if (pixels) bitmap.close();
    return pixels ?? { width: bitmap.width, height: bitmap.height, bitmap };
  } catch {
    throw new InputError(say('images.damaged', { format: image.format }));
  }
}

/** The transfer list for posting these images, without duplicates. */
export function textureTransferables(images: readonly (TextureImage | ImageFile | undefined)[]): Transferable[] {
  const present = images.flatMap((image) => (image === undefined || isImageFile(image) ? [] : image));
  return [...new Set(present.map((image) => ('bitmap' in image ? image.bitmap : image.data.buffer)))];
}
