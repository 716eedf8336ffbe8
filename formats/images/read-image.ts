import { InputError } from '../base/message.ts';
import { say } from './messages.ts';
import { checkSize, type ImageSize, type Pixels } from './pixels.ts';
import { readBmp } from './read-bmp.ts';
import { readDds } from './read-dds.ts';
import { readTga } from './read-tga.ts';
import { checkPngChunks, type WebFormat, webImageSize } from './web-image-size.ts';

/** An image whose size has been checked, and which the browser must decode. */
export interface WebImage extends ImageSize {
  readonly format: WebFormat;
}

/** Detects the format by content, since extensions lie. Decodes BMP, DDS and TGA, and only checks the others. */
export function readImage(bytes: Uint8Array): Pixels | WebImage {
  if (bytes.length === 0) throw new InputError(say('images.empty'));
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith('BM')) return readBmp(bytes);
  if (start.startsWith('DDS ')) return readDds(bytes);
  const format = webFormat(start);
  if (format === undefined) return readTga(bytes);
  const size = webImageSize(bytes, format);
  checkSize(size);
  if (format === 'PNG') checkPngChunks(bytes);
  return { ...size, format };
}

function webFormat(start: string): WebFormat | undefined {
  if (start.startsWith('\x89PNG')) return 'PNG';
  if (start.startsWith('\xff\xd8')) return 'JPEG';
  if (start.startsWith('GIF8')) return 'GIF';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'WebP' : undefined;
}
