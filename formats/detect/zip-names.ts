import { LIMITS } from '../base/limits.ts';
import { hasSignature } from '../binary/checks.ts';
import { findZipEnd } from '../binary/zip-end.ts';

const ZIP64_END_BYTES = 56 + 20;
const RECORD_BYTES = 46;

/**
 * The names in a zip's list of files, as bytes. Nothing is checked or decoded: a damaged zip has few names or none, and
 * is refused when it is opened.
 */
export function zipNames(bytes: Uint8Array): Uint8Array[] {
  const u16 = (at: number): number => bytes[at] | (bytes[at + 1] << 8);
  const u32 = (at: number): number => u16(at) + u16(at + 2) * 0x10000;
  const end = findZipEnd(bytes);
  if (end === undefined) return [];
  const end64 = end - ZIP64_END_BYTES;
  let at = hasSignature(bytes, 'PK\x06\x06', end64) ? end64 - u32(end64 + 40) : end - u32(end + 12);
  const names: Uint8Array[] = [];
  while (hasSignature(bytes, 'PK\x01\x02', at) && names.length < LIMITS.archiveEntries) {
    const [nameStart, nameLength] = [at + RECORD_BYTES, u16(at + 28)];
    names.push(bytes.subarray(nameStart, nameStart + nameLength));
    at = nameStart + nameLength + u16(at + 30) + u16(at + 32);
  }
  return names;
}
