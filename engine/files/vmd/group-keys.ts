import { LIMITS } from '../../../formats/base/limits.ts';
import { allocateKeys, type KeyColumns, type KeyLayout, type NamedKeyColumns } from '../../../formats/vmd/vmd.ts';
import { viewKeys } from '../../document/columns.ts';
import { type SortedKeys, sortKeys } from '../../document/sort-keys.ts';

/** With more frames per key than this, a table with a slot for each frame costs more than it saves. */
const MAX_FRAMES_A_KEY = 16;

/** The index at which each value's run would start if the values, all below `limit`, were sorted, then the total. */
function startsOf(values: Uint32Array, limit: number): Uint32Array {
  const starts = new Uint32Array(limit + 1);
  for (let i = 0; i < values.length; i++) starts[values[i] + 1]++;
  for (let i = 1; i <= limit; i++) starts[i] += starts[i - 1];
  return starts;
}

/** Each key's index by track, then frame. Undefined if frames repeat, pass the limit, or are sparse and unordered. */
export function placesOf(frames: Uint32Array, tracks: Uint32Array, trackCount: number): Uint32Array | undefined {
  const trackStarts = startsOf(tracks, trackCount);
  return placesAsStored(frames, tracks, trackStarts) ?? placesByFrame(frames, tracks, trackStarts);
}

/** Undefined unless each track's keys come in rising order, as most programs write them. */
function placesAsStored(frames: Uint32Array, tracks: Uint32Array, trackStarts: Uint32Array): Uint32Array | undefined {
  const next = trackStarts.slice();
  const latest = new Int32Array(next.length).fill(-1);
  const places = new Uint32Array(frames.length);
  for (let key = 0; key < frames.length; key++) {
    if (frames[key] <= latest[tracks[key]] || frames[key] > LIMITS.frame) return undefined;
    latest[tracks[key]] = frames[key];
    places[key] = next[tracks[key]]++;
  }
  return places;
}

function placesByFrame(frames: Uint32Array, tracks: Uint32Array, trackStarts: Uint32Array): Uint32Array | undefined {
  let last = 0;
  for (let i = 0; i < frames.length; i++) if (frames[i] > last) last = frames[i];
  if (last > Math.min(LIMITS.frame, frames.length * MAX_FRAMES_A_KEY)) return undefined;
  const frameStarts = startsOf(frames, last + 1);
  const byFrame = new Uint32Array(frames.length);
  for (let i = 0; i < frames.length; i++) byFrame[frameStarts[frames[i]]++] = i;
  const next = trackStarts.slice();
  const latest = new Int32Array(next.length).fill(-1);
  const places = new Uint32Array(frames.length);
  for (let i = 0; i < frames.length; i++) {
    const key = byFrame[i];
    if (latest[tracks[key]] === frames[key]) return undefined;
    latest[tracks[key]] = frames[key];
    places[key] = next[tracks[key]]++;
  }
  return places;
}

function scatter(from: Int32Array | Uint8Array, to: Int32Array | Uint8Array, places: Uint32Array): void {
  const stride = (from.length / places.length) | 0;
  for (let key = 0, at = 0; key < places.length; key++) {
    for (let i = places[key] * stride, end = i + stride; i < end; i++) to[i] = from[at++];
  }
}

const wordsOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Int32Array =>
  new Int32Array(buffer, byteOffset, byteLength / 4);

function isGrouped({ frames, tracks }: NamedKeyColumns): boolean {
  for (let key = 0; key < frames.length; key++) {
    if (frames[key] > LIMITS.frame) return false;
    if (key > 0 && (tracks[key] === tracks[key - 1] ? frames[key] <= frames[key - 1] : tracks[key] < tracks[key - 1]))
      return false;
  }
  return true;
}

function grouped(layout: KeyLayout, keys: NamedKeyColumns): KeyColumns | undefined {
  if (isGrouped(keys)) return keys;
  const places = keys.curves.byteOffset % 4 === 0 ? placesOf(keys.frames, keys.tracks, keys.names.length) : undefined;
  if (!places) return undefined;
  const columns = allocateKeys(layout, places.length);
  for (const column of ['frames', 'values', 'curves'] as const)
    scatter(wordsOf(keys[column]), wordsOf(columns[column]), places);
  scatter(keys.flags, columns.flags, places);
  return columns;
}

/** A fast path for `sortKeys`, for the regular keys of a typical dance. Keys already in order are not copied. */
export function groupKeys(layout: KeyLayout, keys: NamedKeyColumns): SortedKeys {
  const columns = grouped(layout, keys);
  if (!columns) return sortKeys(layout, keys, keys.tracks, keys.names.length);
  const starts = startsOf(keys.tracks, keys.names.length);
  return {
    tracks: keys.names.map((_, track) => viewKeys(layout, columns, starts[track], starts[track + 1])),
    strays: 0,
  };
}
