import { InputError } from '../base/message.ts';
import { type ChannelMasks, MASKS_BGR, MASKS_BGRA, maskedReader } from './channel-masks.ts';
import { type BlockKind, readBlocks } from './dds-blocks.ts';
import { say } from './messages.ts';
import { checkSize, createPixels, type ImageSize, needBytes, type Pixels, viewOf } from './pixels.ts';

const HEADER = 128;
const DX10_HEADER = 148;
const Flag = { alpha: 0x1, alphaOnly: 0x2, fourCc: 0x4, luminance: 0x20000 } as const;
const MASKS_RGBA: ChannelMasks = [0xff, 0xff00, 0xff0000, 0xff000000];

/** By FourCC, or by DXGI format number. Masks are of 32-bit pixels. */
const ENCODINGS = new Map<string | number, BlockKind | ChannelMasks>([
  ['DXT1', 'bc1'],
  ['DXT2', 'bc2'],
  ['DXT3', 'bc2'],
  ['DXT4', 'bc3'],
  ['DXT5', 'bc3'],
  [28, MASKS_RGBA],
  [29, MASKS_RGBA],
  [71, 'bc1'],
  [72, 'bc1'],
  [74, 'bc2'],
  [75, 'bc2'],
  [77, 'bc3'],
  [78, 'bc3'],
  [87, MASKS_BGRA],
  [88, MASKS_BGR],
  [91, MASKS_BGRA],
  [93, MASKS_BGR],
]);

/** Reads the first surface at its full size. */
export function readDds(bytes: Uint8Array): Pixels {
  needBytes(bytes, HEADER, 'DDS');
  const view = viewOf(bytes);
  const field = (at: number): number => view.getUint32(at, true);
  const size = { width: field(16), height: field(12) };
  checkSize(size);
  const flags = field(80);

  if (flags & Flag.fourCc) {
    const fourCc = String.fromCharCode(bytes[84], bytes[85], bytes[86], bytes[87]);
    const start = fourCc === 'DX10' ? DX10_HEADER : HEADER;
    needBytes(bytes, start, 'DDS');
    const encoding = ENCODINGS.get(fourCc === 'DX10' ? field(HEADER) : fourCc);
    if (typeof encoding === 'string') return readBlocks(bytes, start, size, encoding);
    if (encoding !== undefined) return readPlain(bytes, start, size, 4, encoding);
    if (fourCc === 'DX10') throw unsupported(`DXGI ${field(HEADER)}`);
    throw unsupported(/^\w{4}$/.test(fourCc) ? fourCc : `D3DFMT ${field(84)}`);
  }

  const depth = field(88);
  if (![8, 16, 24, 32].includes(depth)) throw unsupported(`${depth} bit`);
  const red = field(92);
  const alpha = flags & (Flag.alpha | Flag.alphaOnly) ? field(104) : 0;
  const masks: ChannelMasks = flags & Flag.luminance ? [red, red, red, alpha] : [red, field(96), field(100), alpha];
  return readPlain(bytes, HEADER, size, depth / 8, masks);
}

function readPlain(bytes: Uint8Array, start: number, size: ImageSize, pixelSize: number, masks: ChannelMasks): Pixels {
  const total = size.width * size.height;
  needBytes(bytes, start + total * pixelSize, 'DDS');
  const image = createPixels(size.width, size.height);
  const read = maskedReader(pixelSize, masks);
  for (let pixel = 0; pixel < total; pixel++) read(bytes, start + pixel * pixelSize, image.data, pixel * 4);
  return image;
}

function unsupported(kind: string): InputError {
  return new InputError(say('images.unsupported', { format: 'DDS', kind }));
}
