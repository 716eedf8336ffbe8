import { InputError } from '../base/message.ts';
import { hasSignature } from '../binary/checks.ts';
import { say } from './messages.ts';
import { type ImageSize, needBytes, viewOf } from './pixels.ts';

/** The formats that every browser decodes. */
export type WebFormat = 'PNG' | 'JPEG' | 'GIF' | 'WebP';

/** The size that the header claims, so that a huge image can be refused before it is decoded. */
export function webImageSize(bytes: Uint8Array, format: WebFormat): ImageSize {
  const view = viewOf(bytes);
  switch (format) {
    case 'PNG':
      needBytes(bytes, 24, format);
      return { width: view.getUint32(16), height: view.getUint32(20) };
    case 'GIF':
      return gifSize(bytes, view);
    case 'JPEG':
      return jpegSize(bytes, view);
    case 'WebP':
      return webpSize(bytes, view);
  }
}

/** Refuses a PNG that ends before its pixels do. Browsers draw one that lacks only what follows them. */
export function checkPngChunks(bytes: Uint8Array): void {
  const view = viewOf(bytes);
  for (
    let at = 8, hasPixels = false;
    !hasPixels || hasSignature(bytes, 'IDAT', at + 4);
    at += 12 + view.getUint32(at)
  ) {
    needBytes(bytes, at + 8, 'PNG');
    needBytes(bytes, at + 8 + view.getUint32(at), 'PNG');
    hasPixels ||= hasSignature(bytes, 'IDAT', at + 4);
  }
}

/** Browsers grow the picture to hold a first frame that overhangs it. */
function gifSize(bytes: Uint8Array, view: DataView): ImageSize {
  needBytes(bytes, 13, 'GIF');
  let at = 13 + (bytes[10] & 0x80 ? 6 << (bytes[10] & 7) : 0);
  while (bytes[at] === 0x21) {
    at += 2;
    while (bytes[at] > 0) at += bytes[at] + 1;
    at++;
  }
  needBytes(bytes, at + 9, 'GIF');
  if (bytes[at] !== 0x2c) throw new InputError(say('images.damaged', { format: 'GIF' }));
  const short = (from: number): number => view.getUint16(from, true);
  return {
    width: Math.max(short(6), short(at + 1) + short(at + 5)),
    height: Math.max(short(8), short(at + 3) + short(at + 7)),
  };
}

function jpegSize(bytes: Uint8Array, view: DataView): ImageSize {
  for (let at = 2; ; ) {
    needBytes(bytes, at + 9, 'JPEG');
    const marker = bytes[at + 1];
    const standsAlone = marker <= 0x01 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8);
    if (bytes[at] !== 0xff || standsAlone) at++;
    else if (marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc) {
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    } else at += 2 + view.getUint16(at + 2);
  }
}

function webpSize(bytes: Uint8Array, view: DataView): ImageSize {
  const variant = String.fromCharCode(bytes[15]);
  needBytes(bytes, variant === 'L' ? 25 : 30, 'WebP');
  if (variant === 'L') {
    const bits = view.getUint32(21, true);
    return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
  }
  if (variant === 'X') {
    return { width: (view.getUint32(23, true) >>> 8) + 1, height: (view.getUint32(26, true) >>> 8) + 1 };
  }
  return { width: view.getUint16(26, true) & 0x3fff, height: view.getUint16(28, true) & 0x3fff };
}
