import { decodeCp932, encodeCp932 } from '../../formats/text/cp932.ts';
import { decodeGbk } from '../../formats/text/gbk.ts';
import { NAME_BYTES } from '../../formats/vmd/vmd.ts';
import type { Track } from '../document/track.ts';

export type NameDecoder = (bytes: Uint8Array) => string;

/** Pieces of the names that nearly every model has. */
const USUAL_NAME =
  /センター|全ての親|[上下]半身|^[左右](足|ひざ|腕|ひじ|肩|手首|目|つま先|[親人中薬小]指)|^[首頭あいうえお]$|まばたき|笑い|ウィンク/;

/** A motion saved on Chinese Windows spells the usual names in GBK. */
export function guessNameDecoder(names: readonly Uint8Array[]): NameDecoder {
  const score = (decode: NameDecoder): number => names.filter((name) => USUAL_NAME.test(decode(name))).length;
  const cp932 = score(decodeCp932);
  return cp932 * 4 < names.length && score(decodeGbk) > cp932 ? decodeGbk : decodeCp932;
}

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** Joined, since a string that was added up keeps all of its pieces. */
export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => HEX[byte]).join('');
}

export function nameRoom(track: Pick<Track, 'kind'>): number {
  return track.kind === 'ik' ? NAME_BYTES.ik : NAME_BYTES.bone;
}

/** What a VMD holds for the track's name. A long name is cut as MMD cuts it, even inside a character. */
export function storedName(track: Pick<Track, 'kind' | 'name' | 'nameBytes'>): Uint8Array {
  return track.nameBytes ?? encodeCp932(track.name).subarray(0, nameRoom(track));
}
