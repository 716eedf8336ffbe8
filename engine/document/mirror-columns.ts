import type { KeyColumns } from '../../formats/vmd/vmd.ts';
import { TRACK_KINDS, TRACK_LAYOUTS, type TrackKind } from './track-kinds.ts';

/** Mirrors keys left to right. Only signs change, even of zeros, so mirroring twice restores the exact bits. */
export function mirrorColumns(kind: TrackKind, keys: KeyColumns): KeyColumns {
  const [values, stride] = [keys.values.slice(), TRACK_LAYOUTS[kind].values];
  for (const index of TRACK_KINDS[kind].mirrored ?? [])
    for (let at = index; at < values.length; at += stride) values[at] = -values[at];
  return { ...keys, values };
}
