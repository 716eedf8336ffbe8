import type { Still } from '../../../engine/gpu/still.ts';

/** Halves an image, averaging 2 x 2 blocks by alpha so that clear pixels add no colour. Overwrites `data`. */
export function halve({ data, width: wide, height: tall }: Still): Still {
  const [width, height, row] = [wide / 2, tall / 2, wide * 4];
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, at = 2 * y * row; x < width; x++, at += 8, to += 4) {
      const a = data[at + 3];
      const b = data[at + 7];
      const c = data[at + row + 3];
      const d = data[at + row + 7];
      for (let i = 0; i < 3; i++) {
        const sum = data[at + i] * a + data[at + 4 + i] * b + data[at + row + i] * c + data[at + row + 4 + i] * d;
        data[to + i] = sum / (a + b + c + d || 1);
      }
      data[to + 3] = (a + b + c + d) / 4;
    }
  }
  return { width, height, data: data.subarray(0, width * height * 4) };
}
