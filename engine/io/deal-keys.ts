import { LIMITS } from '../../formats/limits.ts';
import { allocateKeys, type KeyLayout, type NamedKeyColumns } from '../../formats/vmd/vmd.ts';
import { viewKeys } from '../document/columns.ts';
import { type SortedKeys, sortKeys } from '../document/sort-keys.ts';

/** Counts each track's keys into `counts[track + 1]`. False unless every track's frames rise, within the limit. */
function countIfRising(frames: Uint32Array, tracks: Uint32Array, counts: Uint32Array): boolean {
  const latest = new Int32Array(counts.length).fill(-1);
  for (let i = 0; i < frames.length; i++) {
    if (frames[i] <= latest[tracks[i]] || frames[i] > LIMITS.frame) return false;
    latest[tracks[i]] = frames[i];
    counts[tracks[i] + 1]++;
  }
  return true;
}

function scatter(from: Int32Array | Uint8Array, to: Int32Array | Uint8Array, places: Uint32Array): void {
  const stride = from.length / places.length;
  for (let key = 0, at = 0; key < places.length; key++) {
    for (let i = places[key] * stride, end = i + stride; i < end; i++) to[i] = from[at++];
  }
}

const wordsOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Int32Array =>
  new Int32Array(buffer, byteOffset, byteLength / 4);

/** `sortKeys`, but without sorting where each track's keys come in order, as they do in most files. */
export function dealKeys(layout: KeyLayout, keys: NamedKeyColumns): SortedKeys {
  const starts = new Uint32Array(keys.names.length + 1);
  if (keys.curves.byteOffset % 4 !== 0 || !countIfRising(keys.frames, keys.tracks, starts)) {
    return sortKeys(layout, keys, keys.tracks, keys.names.length);
  }
  for (let track = 1; track < starts.length; track++) starts[track] += starts[track - 1];
  const next = starts.slice();
  const places = new Uint32Array(keys.tracks.length);
  for (let i = 0; i < places.length; i++) places[i] = next[keys.tracks[i]]++;
  const dealt = allocateKeys(layout, places.length);
  for (const column of ['frames', 'values', 'curves'] as const)
    scatter(wordsOf(keys[column]), wordsOf(dealt[column]), places);
  scatter(keys.flags, dealt.flags, places);
  return { tracks: keys.names.map((_, track) => viewKeys(layout, dealt, starts[track], starts[track + 1])), strays: 0 };
}
