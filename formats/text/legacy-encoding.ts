import { decodeCp932 } from './cp932.ts';
import { decodeGbk } from './gbk.ts';

export type LegacyEncoding = 'cp932' | 'gbk';

export const LEGACY_DECODERS: Readonly<Record<LegacyEncoding, (bytes: Uint8Array) => string>> = {
  cp932: decodeCp932,
  gbk: decodeGbk,
};

/**
 * Tells which of the two wrote some names or lines, by which reading holds fewer characters that people rarely type.
 * A tie goes to CP932. A lone word in half-width kana may be good Chinese too, so pass all the samples there are.
 */
export function guessLegacyEncoding(samples: Iterable<Uint8Array>): LegacyEncoding {
  let lean = 0;
  for (const bytes of samples) lean += oddnessAsCp932(bytes) - oddnessAsGbk(bytes);
  return lean > 0 ? 'gbk' : 'cp932';
}

function oddnessAsCp932(bytes: Uint8Array): number {
  let oddness = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte < 0x80) continue;
    // Half-width kana are in use, but their punctuation and small letters are where GBK keeps its own kana.
    if (byte >= 0xa1 && byte <= 0xdf) oddness += byte <= 0xa5 ? 2 : 0.25;
    else if (byte === 0x80 || byte === 0xa0 || byte > 0xfc) oddness += 4;
    else if (++i < bytes.length) {
      const unassigned = (byte >= 0x85 && byte <= 0x86) || (byte >= 0xeb && byte <= 0xf9);
      if (unassigned || bytes[i] < 0x40 || bytes[i] > 0xfc) oddness += 4;
      else if (byte > 0x98) oddness += 1;
    }
  }
  return oddness;
}

function oddnessAsGbk(bytes: Uint8Array): number {
  let oddness = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte < 0x80) continue;
    const trail = bytes[++i] ?? 0;
    if (byte === 0x80 || byte === 0xff || trail < 0x40 || trail === 0x7f || trail === 0xff) oddness += 4;
    else if (byte === 0xa9 && trail === 0x60)
      continue; // ー
    else if (byte < 0xa1 || trail < 0xa1)
      oddness += 1.5; // Outside GB 2312: traditional and rare characters.
    else if ((byte >= 0xaa && byte <= 0xaf) || byte > 0xf7) oddness += 4;
    else if (byte >= 0xd8 || (byte >= 0xa6 && byte <= 0xa9)) oddness += 1;
  }
  return oddness;
}
