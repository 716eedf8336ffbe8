import { createPixels, type Pixels } from './pixels.ts';

/** Downscales by whole factors so that no side exceeds `limit`. Colours are weighted by their alpha. */
export function shrinkPixels(image: Pixels, limit: number): Pixels {
  const { width, height, data } = image;
  const stepX = Math.ceil(width / limit);
  const stepY = Math.ceil(height / limit);
  if (stepX === 1 && stepY === 1) return image;
  const small = createPixels(Math.ceil(width / stepX), Math.ceil(height / stepY));
  const sums = new Float64Array(4);
  for (let top = 0, to = 0; top < height; top += stepY) {
    for (let left = 0; left < width; left += stepX, to += 4) {
      const bottom = Math.min(top + stepY, height);
      const right = Math.min(left + stepX, width);
      sums.fill(0);
      for (let y = top; y < bottom; y++) {
        for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
          const weight = data[at + 3] + 1e-3;
          for (let channel = 0; channel < 3; channel++) sums[channel] += data[at + channel] * weight;
          sums[3] += weight;
        }
      }
      for (let channel = 0; channel < 3; channel++) small.data[to + channel] = Math.round(sums[channel] / sums[3]);
      small.data[to + 3] = Math.round(sums[3] / ((bottom - top) * (right - left)));
    }
  }
  return small;
}
