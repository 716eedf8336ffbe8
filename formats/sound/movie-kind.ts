import { hasSignature } from '../binary/checks.ts';

const MATROSKA_HEAD_BYTES = 2 ** 16;
const MP4_PATH = ['moov', 'trak', 'mdia', 'hdlr'];

/** The kinds of an MP4's tracks, such as `vide` and `soun`. */
function mp4Handlers(bytes: Uint8Array, depth = 0): string[] {
  if (depth === MP4_PATH.length) return [String.fromCharCode(...bytes.subarray(8, 12))];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const found: string[] = [];
  for (let at = 0; at + 16 <= bytes.length; ) {
    const stated = view.getUint32(at);
    const head = stated === 1 ? 16 : 8;
    const size = stated === 1 ? Number(view.getBigUint64(at + 8)) : stated || bytes.length - at;
    if (size < head) break;
    if (hasSignature(bytes, MP4_PATH[depth], at + 4)) {
      for (const handler of mp4Handlers(bytes.subarray(at + head, at + size), depth + 1)) found.push(handler);
    }
    at += size;
  }
  return found;
}

/** The first letters of a Matroska file's codec names: `V` for video, `A` for audio. */
function matroskaCodecs(bytes: Uint8Array): string[] {
  const found: string[] = [];
  for (let at = 0; at < Math.min(bytes.length, MATROSKA_HEAD_BYTES); at++) {
    if (hasSignature(bytes, '\x1f\x43\xb6\x75', at) && found.length > 0) break;
    const isName = bytes[at] === 0x86 && bytes[at + 1] > 0x80 && bytes[at + 3] === 0x5f;
    if (isName) found.push(String.fromCharCode(bytes[at + 2]));
  }
  return found;
}

/** MP4 and WebM files hold songs as well as videos, and only their tracks tell which. Undefined for other files. */
export function movieKind(bytes: Uint8Array): 'sound' | 'video' | undefined {
  const only = (tracks: string[], sound: string, video: string): 'sound' | 'video' =>
    tracks.includes(sound) && !tracks.includes(video) ? 'sound' : 'video';
  if (hasSignature(bytes, 'ftyp', 4)) return only(mp4Handlers(bytes), 'soun', 'vide');
  return hasSignature(bytes, '\x1a\x45\xdf\xa3') ? only(matroskaCodecs(bytes), 'A', 'V') : undefined;
}
