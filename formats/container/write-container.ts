import { LIMITS, MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { atOnce, type Steps } from '../base/steps.ts';
import { checksum } from './checksum.ts';
import {
  aligned,
  BLOCK_TYPES,
  type Block,
  type BlockType,
  CONTAINER_VERSION,
  type Container,
  JoinedBlock,
} from './container.ts';
import { say } from './messages.ts';
import { PREFIX_BYTES, writePrefix } from './prefix.ts';

/** A placeholder offset for measuring the header, so that its size does not depend on which blocks are shared. */
const WIDEST_OFFSET = 0xffff_ffff;

interface Placed {
  readonly parts: readonly Block[];
  readonly byteLength: number;
  /** The block's entry in the header: type, offset and number of elements. */
  readonly reference: [BlockType, number, number];
}

function place(block: JoinedBlock | ArrayBufferView): Placed {
  const types = Object.keys(BLOCK_TYPES) as BlockType[];
  const type = block instanceof JoinedBlock ? block.type : types.find((name) => block instanceof BLOCK_TYPES[name]);
  if (!type) throw new TypeError('A container cannot hold this kind of array.');
  const parts = block instanceof JoinedBlock ? block.parts : [block as Block];
  const byteLength = parts.reduce((sum, part) => sum + part.byteLength, 0);
  return { parts, byteLength, reference: [type, WIDEST_OFFSET, byteLength / BLOCK_TYPES[type].BYTES_PER_ELEMENT] };
}

/** Converts to plain JSON with sorted keys. The key `$` marks a block, so a leading `$` in other keys is doubled. */
function encode(value: unknown, blocks: Map<object, Placed>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => encode(item, blocks));
  if (value instanceof JoinedBlock || ArrayBuffer.isView(value)) {
    const placed = blocks.get(value) ?? place(value);
    blocks.set(value, placed);
    return { $: placed.reference };
  }
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, item]) => [key.replace(/^\$/, '$$$$'), encode(item, blocks)]));
}

function sameWords(words: Int32Array, a: number, b: number, byteLength: number): boolean {
  for (let i = 0, x = a / 4, y = b / 4; i < byteLength / 4; i++) if (words[x + i] !== words[y + i]) return false;
  return true;
}

/** Only this many bytes are hashed at first, since most blocks differ within them. */
const QUICK_HASH_BYTES = 256;

/** Writes the blocks, storing identical ones only once. Returns the number of bytes used. */
function* writeBlocks(area: Uint8Array, blocks: Iterable<Placed>): Steps<number> {
  const words = new Int32Array(area.buffer, area.byteOffset, area.length / 4);
  const offsets = new Map<string, number>();
  const firsts = new Map<string, number>();
  let end = 0;
  for (const { parts, byteLength, reference } of blocks) {
    const typed = new BLOCK_TYPES[reference[0]](area.buffer as ArrayBuffer, area.byteOffset + end, reference[2]);
    let count = 0;
    for (const part of parts) {
      typed.set(part, count);
      count += part.length;
    }
    const room = aligned(byteLength);
    area.fill(0, end + byteLength, end + room);
    const keyAt = (at: number, length: number): string => `${byteLength} ${checksum(area.subarray(at, at + length))}`;
    const quickHash = keyAt(end, Math.min(room, QUICK_HASH_BYTES));
    const first = firsts.get(quickHash) ?? end;
    firsts.set(quickHash, first);
    const key = first === end || sameWords(words, first, end, room) ? quickHash : `${quickHash} ${keyAt(end, room)}`;
    const twin = offsets.get(key);
    reference[1] = twin !== undefined && sameWords(words, twin, end, room) ? twin : end;
    if (twin === undefined) offsets.set(key, end);
    if (reference[1] === end) end += room;
    yield;
  }
  return end;
}

/** Equal contents give equal bytes, and equal blocks are written once. */
export function writeContainer(contents: Partial<Container>): Uint8Array<ArrayBuffer> {
  return atOnce(writingContainer(contents));
}

export function* writingContainer(contents: Partial<Container>): Steps<Uint8Array<ArrayBuffer>> {
  yield;
  const { version = CONTAINER_VERSION, data = null, extras = {}, blobs = {} } = contents;
  const blocks = new Map<object, Placed>();
  const header = encode({ blobs, data, extras }, blocks);
  const headerBytes = (): Uint8Array => new TextEncoder().encode(JSON.stringify(header));
  const start = PREFIX_BYTES + aligned(headerBytes().length);
  const most = [...blocks.values()].reduce((sum, { byteLength }) => sum + aligned(byteLength), start);
  if (most > LIMITS.fileBytes) throw new InputError(say('container.tooLarge', { limit: LIMITS.fileBytes / MIB }));
  const room = new Uint8Array(most);
  const bytes = room.subarray(0, start + (yield* writeBlocks(room.subarray(start), blocks.values())));
  bytes.fill(0x20, PREFIX_BYTES, start).set(headerBytes(), PREFIX_BYTES);
  yield;
  writePrefix(bytes, version, start - PREFIX_BYTES);
  return bytes;
}
