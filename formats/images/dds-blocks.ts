import { MASKS_565, maskedReader } from './channel-masks.ts';
import { createPixels, type ImageSize, needBytes, type Pixels } from './pixels.ts';

/** Also called DXT1, DXT3 and DXT5. */
export type BlockKind = 'bc1' | 'bc2' | 'bc3';

export function readBlocks(bytes: Uint8Array, start: number, { width, height }: ImageSize, kind: BlockKind): Pixels {
  const blockSize = kind === 'bc1' ? 8 : 16;
  needBytes(bytes, start + Math.ceil(width / 4) * Math.ceil(height / 4) * blockSize, 'DDS');
  const image = createPixels(width, height);
  const colors = new Uint8Array(16);
  const alphas = new Uint8Array(8);
  for (let top = 0, at = start; top < height; top += 4) {
    for (let left = 0; left < width; left += 4, at += blockSize) {
      const colorAt = at + blockSize - 8;
      readColors(bytes, colorAt, kind === 'bc1', colors);
      if (kind === 'bc3') readAlphas(bytes[at], bytes[at + 1], alphas);
      for (let texel = 0; texel < 16; texel++) {
        const x = left + (texel & 3);
        const y = top + (texel >> 2);
        if (x >= width || y >= height) continue;
        const to = (y * width + x) * 4;
        const color = bitsAt(bytes, colorAt + 4, texel, 2) * 4;
        for (let channel = 0; channel < 4; channel++) image.data[to + channel] = colors[color + channel];
        if (kind === 'bc2') image.data[to + 3] = bitsAt(bytes, at, texel, 4) * 17;
        if (kind === 'bc3') image.data[to + 3] = alphas[bitsAt(bytes, at + 2, texel, 3)];
      }
    }
  }
  return image;
}

const read565 = maskedReader(2, MASKS_565);

/** Decodes two stored colours and two blends; in BC1 with the lesser first, one blend and transparent black. */
function readColors(bytes: Uint8Array, at: number, mayCut: boolean, out: Uint8Array): void {
  read565(bytes, at, out, 0);
  read565(bytes, at + 2, out, 4);
  const cut = mayCut && (bytes[at] | (bytes[at + 1] << 8)) <= (bytes[at + 2] | (bytes[at + 3] << 8));
  for (let channel = 0; channel < 4; channel++) {
    const first = out[channel];
    const second = out[4 + channel];
    out[8 + channel] = Math.round(cut ? (first + second) / 2 : (2 * first + second) / 3);
    out[12 + channel] = cut ? 0 : Math.round((first + 2 * second) / 3);
  }
}

/** Decodes two stored alphas and six blends; with the lesser first, four blends, then 0 and 255. */
function readAlphas(first: number, second: number, out: Uint8Array): void {
  const steps = first > second ? 7 : 5;
  out[0] = first;
  out[1] = second;
  out[6] = 0;
  out[7] = 255;
  for (let step = 1; step < steps; step++) out[step + 1] = Math.round(first + ((second - first) * step) / steps);
}

function bitsAt(bytes: Uint8Array, start: number, index: number, width: number): number {
  const bit = index * width;
  const at = start + (bit >> 3);
  const pair = (bit & 7) + width > 8 ? bytes[at] | (bytes[at + 1] << 8) : bytes[at];
  return (pair >> (bit & 7)) & ((1 << width) - 1);
}
