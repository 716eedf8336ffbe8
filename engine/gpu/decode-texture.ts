import { say } from '../../formats/images/messages.ts';
import { readImage } from '../../formats/images/read-image.ts';
import { InputError } from '../../formats/message.ts';
import type { TextureImage } from './scene.ts';

/** Works in a worker. The bytes come out as stored: not premultiplied, and with any colour profile ignored. */
export async function decodeTexture(bytes: Uint8Array): Promise<TextureImage> {
  const image = readImage(bytes);
  if ('data' in image) return image;
  try {
    const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
    const bitmap = await createImageBitmap(blob, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    return { width: bitmap.width, height: bitmap.height, bitmap };
  } catch {
    throw new InputError(say('images.damaged', { format: image.format }));
  }
}

/** The transfer list for posting these images. One that is given twice is listed once. */
export function textureTransferables(images: readonly (TextureImage | undefined)[]): Transferable[] {
  const present = images.filter((image) => image !== undefined);
  return [...new Set(present.map((image) => ('bitmap' in image ? image.bitmap : image.data.buffer)))];
}
