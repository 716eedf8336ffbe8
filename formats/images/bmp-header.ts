import { InputError } from '../base/message.ts';
import { type ChannelMasks, MASKS_555, MASKS_BGR, MASKS_BGRA, maskedReader, readPalette } from './channel-masks.ts';
import { say } from './messages.ts';
import { checkSize, type ImageSize, needBytes, viewOf } from './pixels.ts';

export interface BmpHeader extends ImageSize {
  readonly topDown: boolean;
  /** Bits per pixel. */
  readonly depth: number;
  readonly runLength: boolean;
  readonly masks: ChannelMasks;
  /** RGBA. Empty above 8 bits a pixel. */
  readonly palette: Uint8Array;
  readonly dataStart: number;
}

const FILE_HEADER = 14;
const OS2_HEADER = 12;
const Compression = { none: 0, rle8: 1, rle4: 2, masks: 3, alphaMasks: 6 } as const;
const DEPTHS: Readonly<Record<number, readonly number[]>> = {
  [Compression.none]: [1, 2, 4, 8, 16, 24, 32],
  [Compression.rle8]: [8],
  [Compression.rle4]: [4],
  [Compression.masks]: [16, 24, 32],
  [Compression.alphaMasks]: [16, 32],
};

export function readBmpHeader(bytes: Uint8Array): BmpHeader {
  needBytes(bytes, FILE_HEADER + OS2_HEADER, 'BMP');
  const view = viewOf(bytes);
  const headerSize = view.getUint32(14, true);
  const old = headerSize === OS2_HEADER;
  if (!old && headerSize < 16) throw new InputError(say('images.damaged', { format: 'BMP' }));
  needBytes(bytes, FILE_HEADER + headerSize, 'BMP');
  const field = (at: number): number => (at + 4 <= FILE_HEADER + headerSize ? view.getUint32(at, true) : 0);

  const width = old ? view.getUint16(18, true) : view.getInt32(18, true);
  const signedHeight = old ? view.getUint16(20, true) : view.getInt32(22, true);
  const height = Math.abs(signedHeight);
  checkSize({ width, height });
  const depth = view.getUint16(old ? 24 : 28, true);
  const compression = field(30);
  if (!DEPTHS[compression]?.includes(depth)) {
    throw new InputError(say('images.unsupported', { format: 'BMP', kind: `${depth} bit, type ${compression}` }));
  }

  let end = FILE_HEADER + headerSize;
  let masks = depth === 16 ? MASKS_555 : depth === 24 ? MASKS_BGR : MASKS_BGRA;
  if (compression === Compression.masks || compression === Compression.alphaMasks) {
    // The masks are at the same place whether the header holds them or they follow it.
    end = Math.max(end, compression === Compression.masks ? 66 : 70);
    needBytes(bytes, end, 'BMP');
    const mask = (at: number): number => (at < end - 3 ? view.getUint32(at, true) : 0);
    masks = [mask(54), mask(58), mask(62), mask(66)];
  }

  const entrySize = old ? 3 : 4;
  const declared = depth > 8 ? 0 : Math.min(field(46) || 256, 1 << depth);
  const dataStart = view.getUint32(10, true) || end + declared * entrySize;
  if (dataStart < end) throw new InputError(say('images.damaged', { format: 'BMP' }));
  needBytes(bytes, dataStart, 'BMP');
  const entries = Math.min(declared, Math.floor((dataStart - end) / entrySize));
  const palette = readPalette(bytes, end, entries, entrySize, maskedReader(3, MASKS_BGR));
  const runLength = compression === Compression.rle8 || compression === Compression.rle4;
  return { width, height, topDown: signedHeight < 0, depth, runLength, masks, palette, dataStart };
}
