import { Inflate } from 'fflate';
import { InputError } from '../base/message.ts';
import { hasSignature } from '../binary/checks.ts';
import { crc32 } from './crc32.ts';
import type { DirectoryRecord } from './directory.ts';
import { say } from './messages.ts';

const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS: Readonly<Record<number, string>> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};
/** The highest compression ratio that Deflate can reach. */
const BEST_RATIO = 1032;
/** Input is fed in pieces, so that an entry which outgrows its stated size is stopped early. */
const PIECE_BYTES = 1 << 15;
const HEADER_BYTES = 30;

export function unpack(archive: Uint8Array, record: DirectoryRecord, path: string): Uint8Array<ArrayBuffer> {
  const { method, offset, packedSize, size } = record;
  if (record.encrypted) throw new InputError(say('archive.encrypted', { path }));
  if (method !== STORED && method !== DEFLATED) {
    throw new InputError(say('archive.method', { path, method: OTHER_METHODS[method] ?? `#${method}` }));
  }
  const damaged = (): InputError => new InputError(say('archive.badEntry', { path }));
  const wrongSize = (): InputError => new InputError(say('archive.wrongSize', { path, size }));
  const u16 = (at: number): number => archive[offset + at] | (archive[offset + at + 1] << 8);
  const start = offset + HEADER_BYTES + u16(26) + u16(28);
  if (!hasSignature(archive, 'PK\x03\x04', offset) || start + packedSize > archive.length) throw damaged();
  if (method === STORED ? size !== packedSize : size > packedSize * BEST_RATIO) throw wrongSize();

  const packed = archive.subarray(start, start + packedSize);
  const bytes = new Uint8Array(size);
  let length = 0;
  const append = (piece: Uint8Array): void => {
    if (length + piece.length > size) throw wrongSize();
    bytes.set(piece, length);
    length += piece.length;
  };
  if (method === STORED) append(packed);
  else {
    try {
      const inflate = new Inflate(append);
      for (let at = 0; at < packedSize; at += PIECE_BYTES) {
        inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packedSize);
      }
    } catch (error) {
      throw error instanceof InputError ? error : damaged();
    }
  }
  if (length !== size) throw wrongSize();
  if (crc32(bytes) !== record.crc) throw damaged();
  return bytes;
}
