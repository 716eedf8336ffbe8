import { Inflate } from 'fflate';
import { InputError } from '../base/message.ts';
import { checkFileSize, hasSignature } from '../binary/checks.ts';
import { say } from './messages.ts';

/** How far back a block may refer, into the blocks before it too. */
const WINDOW_BYTES = 1 << 15;
const SIZES_BYTES = 4;

interface Block {
  readonly packed: Uint8Array;
  readonly size: number;
}

/** Each block is its size, its packed size, `CK` and a deflate stream. */
function blocksOf(bytes: Uint8Array, start: number): Block[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const blocks: Block[] = [];
  let total = 0;
  for (let at = start; hasSignature(bytes, 'CK', at + SIZES_BYTES); ) {
    const [size, end] = [view.getUint16(at, true), at + SIZES_BYTES + view.getUint16(at + 2, true)];
    if (end > bytes.length) throw new InputError(say('x.cutOff'));
    if (size === 0) break;
    total += size;
    checkFileSize(total);
    blocks.push({ packed: bytes.subarray(at + SIZES_BYTES + 2, end), size });
    at = end;
  }
  if (blocks.length === 0) throw new InputError(say('x.badPacking'));
  return blocks;
}

/** Decompresses a .x, keeping its header unchanged. The total size that follows the header is ignored. */
export function unpackMszip(bytes: Uint8Array, headerLength: number): Uint8Array {
  const blocks = blocksOf(bytes, headerLength + 4);
  const plain = new Uint8Array(blocks.reduce((sum, { size }) => sum + size, headerLength));
  plain.set(bytes.subarray(0, headerLength));
  let length = headerLength;
  for (const { packed, size } of blocks) {
    const end = length + size;
    const dictionary = plain.subarray(Math.max(headerLength, length - WINDOW_BYTES), length);
    const append = (piece: Uint8Array): void => {
      plain.subarray(length, end).set(piece);
      length += piece.length;
    };
    try {
      new Inflate({ dictionary }, append).push(packed, true);
    } catch {
      throw new InputError(say('x.badPacking'));
    }
    if (length !== end) throw new InputError(say('x.badPacking'));
  }
  return plain;
}
