import { InputError } from '../base/message.ts';
import {
  MASKS_555,
  MASKS_BGR,
  MASKS_BGRA,
  maskedReader,
  type PixelReader,
  putPaletteEntry,
  readPalette,
} from './channel-masks.ts';
import { say } from './messages.ts';
import { checkSize, createPixels, makeOpaqueIfAlphaUnused, needBytes, type Pixels, viewOf } from './pixels.ts';

const HEADER = 18;
const Kind = { palette: 1, color: 2, grey: 3 } as const;
const RUN_LENGTH = 8;
const COLOR_DEPTHS = [15, 16, 24, 32];
const Descriptor = { alphaBits: 0x0f, rightToLeft: 0x10, topDown: 0x20 } as const;

/** TGA has no signature; a header that makes sense is all there is to go by. */
function looksLikeTga(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER || bytes[1] > 1) return false;
  const kind = bytes[2] & ~RUN_LENGTH;
  const depth = bytes[16];
  if (kind === Kind.color) return COLOR_DEPTHS.includes(depth);
  if (depth !== 8 && depth !== 16) return false;
  return kind === Kind.grey || (kind === Kind.palette && bytes[1] === 1 && COLOR_DEPTHS.includes(bytes[7]));
}

export function readTga(bytes: Uint8Array): Pixels {
  if (!looksLikeTga(bytes)) throw new InputError(say('images.unknown'));
  const view = viewOf(bytes);
  const width = view.getUint16(12, true);
  const height = view.getUint16(14, true);
  checkSize({ width, height });
  const size = Math.ceil(bytes[16] / 8);
  const total = width * height;
  const runs = (bytes[2] & RUN_LENGTH) !== 0;
  let at = HEADER + bytes[0] + bytes[1] * view.getUint16(5, true) * Math.ceil(bytes[7] / 8);
  needBytes(bytes, at + (runs ? Math.ceil(total / 128) * (1 + size) : total * size), 'TGA');

  const read = pixelReader(bytes);
  const image = createPixels(width, height);
  const mirrored = (bytes[17] & Descriptor.rightToLeft) !== 0;
  const topDown = (bytes[17] & Descriptor.topDown) !== 0;
  for (let done = 0, x = 0, y = 0; done < total; ) {
    const packet = runs ? bytes[at++] : 0;
    const count = runs ? Math.min((packet & 0x7f) + 1, total - done) : total;
    const step = packet & 0x80 ? 0 : size;
    const end = at + (count - 1) * step + size;
    needBytes(bytes, end, 'TGA');
    for (let n = 0; n < count; n++) {
      const to = (topDown ? y : height - 1 - y) * width + (mirrored ? width - 1 - x : x);
      read(bytes, at + n * step, image.data, to * 4);
      if (++x === width) {
        x = 0;
        y++;
      }
    }
    at = end;
    done += count;
  }
  makeOpaqueIfAlphaUnused(image);
  return image;
}

function pixelReader(bytes: Uint8Array): PixelReader {
  const kind = bytes[2] & ~RUN_LENGTH;
  const depth = bytes[16];
  const hasAlpha = (bytes[17] & Descriptor.alphaBits) !== 0;
  if (kind === Kind.color) return colorReader(depth, hasAlpha);
  if (kind === Kind.grey) return maskedReader(depth / 8, [0xff, 0xff, 0xff, depth === 16 ? 0xff00 : 0]);
  const view = viewOf(bytes);
  const first = view.getUint16(3, true);
  const entry = colorReader(bytes[7], hasAlpha);
  const palette = readPalette(bytes, HEADER + bytes[0], view.getUint16(5, true), Math.ceil(bytes[7] / 8), entry);
  return (source, from, out, to) => {
    putPaletteEntry(palette, source[from] + (depth === 16 ? source[from + 1] << 8 : 0) - first, out, to);
  };
}

/** A 32-bit pixel's alpha counts even when the header denies it, as many writers forget to declare it. */
function colorReader(depth: number, hasAlpha: boolean): PixelReader {
  if (depth > 16) return maskedReader(depth / 8, depth === 32 ? MASKS_BGRA : MASKS_BGR);
  return maskedReader(2, [MASKS_555[0], MASKS_555[1], MASKS_555[2], depth === 16 && hasAlpha ? 0x8000 : 0]);
}
