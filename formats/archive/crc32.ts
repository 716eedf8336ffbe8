import CRC32 from 'crc-32';

/** The checksum of zip and PNG, unsigned as they store it. */
export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}
