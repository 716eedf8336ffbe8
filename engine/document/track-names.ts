import { encodeName } from '../../formats/names/track-names.ts';
import { NAME_BYTES } from '../../formats/vmd/vmd.ts';
import type { Track } from './track.ts';

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** Uses `join`, since a string built with `+` keeps all of its pieces in memory. */
export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => HEX[byte]).join('');
}

export function nameRoom(track: Pick<Track, 'kind'>): number {
  return track.kind === 'ik' ? NAME_BYTES.ik : NAME_BYTES.bone;
}

/** What a VMD holds for the track's name. A long name is cut as MMD cuts it, even inside a character. */
export function storedName(track: Pick<Track, 'kind' | 'name' | 'nameBytes'>): Uint8Array {
  return track.nameBytes ?? encodeName(track.name).subarray(0, nameRoom(track));
}
