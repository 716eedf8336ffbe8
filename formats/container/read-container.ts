import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { checksum } from './checksum.ts';
import {
  ALIGNMENT,
  BLOCK_TYPES,
  type Blobs,
  type Block,
  type BlockType,
  CONTAINER_VERSION,
  type Container,
} from './container.ts';
import { say } from './messages.ts';
import { PREFIX_BYTES, type Prefix, readPrefix } from './prefix.ts';

function assertValid(isValid: boolean): asserts isValid {
  if (!isValid) throw new InputError(say('container.damaged'));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** Throws unless the bytes are one whole container of a version that is known. */
export function checkContainer(bytes: Uint8Array): Prefix {
  const prefix = readPrefix(bytes);
  if (prefix.version > CONTAINER_VERSION) throw new InputError(say('container.newer', { version: prefix.version }));
  if (bytes.length < prefix.length) throw new InputError(say('container.cutOff'));
  assertValid(bytes.length === prefix.length && checksum(bytes.subarray(PREFIX_BYTES)) === prefix.bodyChecksum);
  return prefix;
}

function blockReader(area: Uint8Array): (reference: unknown) => Block {
  const views = new Map<string, Block>();
  const lengths = new Map<number, number>();
  let claimed = 0;
  return (reference) => {
    assertValid(
      Array.isArray(reference) && typeof reference[0] === 'string' && Object.hasOwn(BLOCK_TYPES, reference[0]),
    );
    const [type, offset, count] = reference as [BlockType, number, number];
    assertValid(
      Number.isInteger(offset) && offset >= 0 && offset % ALIGNMENT === 0 && Number.isInteger(count) && count >= 0,
    );
    const byteLength = count * BLOCK_TYPES[type].BYTES_PER_ELEMENT;
    // Overlapping blocks could make a small file expand to a vast one.
    if (byteLength > 0 && lengths.get(offset) !== byteLength) {
      lengths.set(offset, byteLength);
      claimed += byteLength;
    }
    assertValid(offset + byteLength <= area.length && claimed <= area.length);
    const key = `${type} ${offset} ${count}`;
    const view = views.get(key) ?? new BLOCK_TYPES[type](area.buffer as ArrayBuffer, area.byteOffset + offset, count);
    views.set(key, view);
    return view;
  };
}

function decode(value: unknown, readBlock: (reference: unknown) => Block, depth = 0): unknown {
  assertValid(depth <= LIMITS.nesting);
  if (Array.isArray(value)) return value.map((item) => decode(item, readBlock, depth + 1));
  if (!isRecord(value)) return value;
  if (Object.hasOwn(value, '$')) return readBlock(value.$);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.replace(/^\$\$/, '$$'), decode(item, readBlock, depth + 1)]),
  );
}

function parseHeader(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** Blocks are views of `given`, or of a copy if `given` is not aligned to 8 bytes. */
export function readContainer(given: Uint8Array): Container {
  const { version, headerLength } = checkContainer(given);
  const bytes = given.byteOffset % 8 === 0 ? given : new Uint8Array(given);
  const start = PREFIX_BYTES + headerLength;
  const header = decode(parseHeader(bytes.subarray(PREFIX_BYTES, start)), blockReader(bytes.subarray(start)));
  assertValid(isRecord(header));
  const { data, extras, blobs } = header;
  assertValid(isRecord(extras) && isRecord(blobs) && Object.values(blobs).every((blob) => blob instanceof Uint8Array));
  return { version, data, extras, blobs: blobs as Blobs };
}
