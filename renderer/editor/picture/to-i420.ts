import type { Still } from '../../../engine/gpu/still.ts';

export const BT709 = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

const [RED, GREEN, BLUE] = [0.2126, 0.7152, 0.0722];

/**
 * Writes the Y, U and V planes of a picture with even sides. Left to itself an encoder uses BT.601, which players and
 * video sites take for BT.709 at HD sizes, so that colours shift.
 */
export function toI420({ data, width, height }: Still, planes: Uint8Array): void {
  const pixels = width * height;
  for (let pixel = 0, at = 0; pixel < pixels; pixel++, at += 4) {
    planes[pixel] = 16.5 + (219 / 255) * (RED * data[at] + GREEN * data[at + 1] + BLUE * data[at + 2]);
  }
  const row = width * 4;
  for (let y = 0, to = pixels; y < height; y += 2) {
    for (let x = 0, at = y * row; x < width; x += 2, at += 8, to++) {
      const red = data[at] + data[at + 4] + data[at + row] + data[at + row + 4];
      const green = data[at + 1] + data[at + 5] + data[at + row + 1] + data[at + row + 5];
      const blue = data[at + 2] + data[at + 6] + data[at + row + 2] + data[at + row + 6];
      const luma = RED * red + GREEN * green + BLUE * blue;
      planes[to] = 128.5 + ((112 / 1020) * (blue - luma)) / (1 - BLUE);
      planes[to + pixels / 4] = 128.5 + ((112 / 1020) * (red - luma)) / (1 - RED);
    }
  }
}
