import { type BmpHeader, readBmpHeader } from './bmp-header.ts';
import { maskedReader, putPaletteEntry } from './channel-masks.ts';
import { createPixels, makeOpaqueIfAlphaUnused, needBytes, type Pixels } from './pixels.ts';

/** Unlike a browser, and like MMD, this keeps the fourth byte of a plain 32-bit BMP as alpha. */
export function readBmp(bytes: Uint8Array): Pixels {
  const header = readBmpHeader(bytes);
  return header.runLength ? readRuns(bytes, header) : readRows(bytes, header);
}

function readRows(bytes: Uint8Array, header: BmpHeader): Pixels {
  const { width, height, depth, palette, dataStart } = header;
  const stride = Math.ceil((width * depth) / 32) * 4;
  // Some writers leave out the last row's padding.
  needBytes(bytes, dataStart + stride * (height - 1) + Math.ceil((width * depth) / 8), 'BMP');
  const image = createPixels(width, height);
  const read = maskedReader(depth / 8, header.masks);
  for (let row = 0; row < height; row++) {
    const from = dataStart + row * stride;
    for (let x = 0, to = rowStart(header, row); x < width; x++, to += 4) {
      if (depth > 8) read(bytes, from + x * (depth >> 3), image.data, to);
      else putPaletteEntry(palette, indexAt(bytes, from, x, depth), image.data, to);
    }
  }
  makeOpaqueIfAlphaUnused(image);
  return image;
}

const Escape = { endOfRow: 0, endOfImage: 1, skip: 2 } as const;
/** RLE can skip pixels, so a tiny file can claim any size. Beyond this many, it must have bytes to paint them. */
const FREE_PIXELS = 1 << 20;

function readRuns(bytes: Uint8Array, header: BmpHeader): Pixels {
  const { width, height, depth, palette } = header;
  let at = header.dataStart;
  needBytes(bytes, at + 2 * Math.max(1, (width * height - FREE_PIXELS) / 255), 'BMP');
  const image = createPixels(width, height);
  for (let to = 0; to < image.data.length; to += 4) putPaletteEntry(palette, 0, image.data, to);
  let x = 0;
  let row = 0;
  const paint = (count: number, from: number, period: number): void => {
    for (let n = 0; n < count && x < width; n++, x++) {
      putPaletteEntry(palette, indexAt(bytes, from, n % period, depth), image.data, rowStart(header, row) + x * 4);
    }
  };
  while (row < height - 1 || (row === height - 1 && x < width)) {
    needBytes(bytes, at + 2, 'BMP');
    const count = bytes[at++];
    const code = bytes[at++];
    if (count > 0) paint(count, at - 1, 8 / depth);
    else if (code === Escape.endOfImage) break;
    else if (code === Escape.endOfRow) {
      x = 0;
      row++;
    } else if (code === Escape.skip) {
      needBytes(bytes, at + 2, 'BMP');
      x += bytes[at++];
      row += bytes[at++];
    } else {
      needBytes(bytes, at + Math.ceil((code * depth) / 8), 'BMP');
      paint(code, at, code);
      at += Math.ceil((code * depth) / 16) * 2;
    }
  }
  return image;
}

function rowStart({ width, height, topDown }: BmpHeader, row: number): number {
  return (topDown ? row : height - 1 - row) * width * 4;
}

/** Palette indices are packed from each byte's top bit down. */
function indexAt(bytes: Uint8Array, from: number, position: number, depth: number): number {
  const bit = position * depth;
  return (bytes[from + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}
