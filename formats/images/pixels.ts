import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { say } from './messages.ts';

export interface ImageSize {
  readonly width: number;
  readonly height: number;
}

export interface Pixels extends ImageSize {
  /** Straight (not premultiplied) RGBA, top row first. */
  readonly data: Uint8Array<ArrayBuffer>;
}

export function checkSize({ width, height }: ImageSize): void {
  if (width < 1 || height < 1) throw new InputError(say('images.noPixels'));
  if (width > LIMITS.textureSide || height > LIMITS.textureSide) {
    throw new InputError(say('images.tooLarge', { width, height, limit: LIMITS.textureSide }));
  }
}

/** Refuses a file that ends before `end`. Decoders call it before they allocate. */
export function needBytes(bytes: Uint8Array, end: number, format: string): void {
  if (end > bytes.length) throw new InputError(say('images.cutOff', { format }));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function createPixels(width: number, height: number): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** Many programs write a fourth channel and leave it zero. Such an image is meant to be opaque. */
export function makeOpaqueIfAlphaUnused({ data }: Pixels): void {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 0) return;
  for (let at = 3; at < data.length; at += 4) data[at] = 255;
}
