import { decode, encode } from 'fast-png';
import { readImage } from '../../../../formats/images/read-image.ts';

/** A texture in a format that glTF allows. */
export interface GltfImage {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly mimeType: 'image/png' | 'image/jpeg';
  /** The alpha, from 0 to 1. UVs wrap around. */
  alphaAt(u: number, v: number): number;
}

function sampler(width: number, height: number, alphaOf: (x: number, y: number) => number): GltfImage['alphaAt'] {
  const cell = (place: number, size: number): number =>
    Math.min(size - 1, Math.floor((place - Math.floor(place)) * size));
  return (u, v) => alphaOf(cell(u, width), cell(v, height));
}

const PNG_COLOR_TYPE_AT = 25;
const PngColor = { grey: 0, rgb: 2 } as const;

function pngAlpha(bytes: Uint8Array): GltfImage['alphaAt'] {
  if (bytes[PNG_COLOR_TYPE_AT] === PngColor.grey || bytes[PNG_COLOR_TYPE_AT] === PngColor.rgb) return () => 1;
  const { width, height, data, depth, channels, palette } = decode(bytes);
  const most = 2 ** depth - 1;
  return sampler(width, height, (x, y) => {
    if (!palette) return data[(y * width + x + 1) * channels - 1] / most;
    const packed = data[y * Math.ceil((width * depth) / 8) + ((x * depth) >> 3)];
    return (palette[(packed >> (8 - depth - ((x * depth) & 7))) & most]?.[3] ?? 255) / 255;
  });
}

/** PNG and JPEG are kept; BMP, TGA and DDS become PNG. Undefined for any other format or a damaged image. */
export function gltfImageOf(bytes: Uint8Array<ArrayBuffer>): GltfImage | undefined {
  try {
    const image = readImage(bytes);
    if ('data' in image) {
      const { width, height, data } = image;
      const alphaAt = sampler(width, height, (x, y) => data[(y * width + x) * 4 + 3] / 255);
      return { bytes: new Uint8Array(encode(image)), mimeType: 'image/png', alphaAt };
    }
    if (image.format === 'JPEG') return { bytes, mimeType: 'image/jpeg', alphaAt: () => 1 };
    return image.format === 'PNG' ? { bytes, mimeType: 'image/png', alphaAt: pngAlpha(bytes) } : undefined;
  } catch {
    // The PNG library throws plain errors for a damaged image.
    return undefined;
  }
}
