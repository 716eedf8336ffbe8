/** The bits of a pixel that hold red, green, blue and alpha. A mask of 0 means that the channel is absent. */
export type ChannelMasks = readonly [number, number, number, number];

export const MASKS_555: ChannelMasks = [0x7c00, 0x03e0, 0x001f, 0];
export const MASKS_565: ChannelMasks = [0xf800, 0x07e0, 0x001f, 0];
export const MASKS_BGR: ChannelMasks = [0xff0000, 0xff00, 0xff, 0];
export const MASKS_BGRA: ChannelMasks = [0xff0000, 0xff00, 0xff, 0xff000000];

/** Turns the little-endian pixel at `source[from]` into RGBA at `out[to]`. */
export type PixelReader = (source: Uint8Array, from: number, out: Uint8Array, to: number) => void;

/** Absent colours are 0, and an absent alpha is 255. */
export function maskedReader(bytesPerPixel: number, masks: ChannelMasks): PixelReader {
  const bits = Int32Array.from(masks);
  const shifts = bits.map((mask) => (mask === 0 ? 0 : 31 - Math.clz32(mask & -mask)));
  const scales = Float64Array.from(masks, (mask, channel) => (mask === 0 ? 0 : 255 / (mask >>> shifts[channel])));
  return (source, from, out, to) => {
    let value = 0;
    for (let n = 0; n < bytesPerPixel; n++) value |= source[from + n] << (8 * n);
    for (let channel = 0; channel < 4; channel++) {
      out[to + channel] = ((value & bits[channel]) >>> shifts[channel]) * scales[channel] + 0.5;
    }
    if (bits[3] === 0) out[to + 3] = 255;
  };
}

/** Copies an entry of an RGBA palette. An index out of range gives opaque black. */
export function putPaletteEntry(palette: Uint8Array, index: number, out: Uint8Array, to: number): void {
  const known = index >= 0 && index * 4 < palette.length;
  for (let channel = 0; channel < 3; channel++) out[to + channel] = known ? palette[index * 4 + channel] : 0;
  out[to + 3] = known ? palette[index * 4 + 3] : 255;
}

export function readPalette(
  bytes: Uint8Array,
  from: number,
  count: number,
  size: number,
  read: PixelReader,
): Uint8Array {
  const palette = new Uint8Array(count * 4);
  for (let index = 0; index < count; index++) read(bytes, from + index * size, palette, index * 4);
  return palette;
}
