import { guessLegacyEncoding, LEGACY_DECODERS } from './legacy-encoding.ts';

const SAMPLE_BYTES = 1 << 16;

/** Decodes a text file, whatever saved it: by its BOM, else as UTF-16, strict UTF-8, CP932 or GBK. */
export function decodeText(bytes: Uint8Array): string {
  return decodeUnicode(bytes) ?? LEGACY_DECODERS[guessLegacyEncoding([bytes])](bytes);
}

/** Undefined for a file in one of Windows' code pages. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  const unicode = unicodeEncoding(bytes);
  return unicode === undefined ? decodeStrictUtf8(bytes) : new TextDecoder(unicode).decode(bytes);
}

export function decodeStrictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function unicodeEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Only UTF-16 pairs printable ASCII and line ends with zero bytes, and always on the same side.
  let little = 0;
  let big = 0;
  const end = Math.min(bytes.length, SAMPLE_BYTES) - 1;
  for (let i = 0; i < end; i += 2) {
    if (bytes[i + 1] === 0 && bytes[i] !== 0) little++;
    if (bytes[i] === 0 && bytes[i + 1] !== 0) big++;
  }
  if (Math.max(little, big) < Math.max(2, end / 100)) return undefined;
  return little > big ? 'utf-16le' : 'utf-16be';
}
