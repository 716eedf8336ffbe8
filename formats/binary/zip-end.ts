import { hasSignature } from './checks.ts';

const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;

/** The position of the record that ends a zip's central directory, if it has one. */
export function findZipEnd(bytes: Uint8Array): number | undefined {
  const lowest = Math.max(bytes.length - END_BYTES - LONGEST_COMMENT, 0);
  for (let end = bytes.length - END_BYTES; end >= lowest; end--) if (hasSignature(bytes, 'PK\x05\x06', end)) return end;
  return undefined;
}
