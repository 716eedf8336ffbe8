import { LIMITS } from '../../formats/limits.ts';
import { allocateKeys, type KeyLayout, type NamedKeyColumns } from '../../formats/vmd/vmd.ts';
import { viewKeys } from '../document/columns.ts';
import { type SortedKeys, sortKeys } from '../document/sort-keys.ts';

/** Past this, a table with a slot for each frame costs more than it saves. */
const MOST_FRAMES_A_KEY = 16;

/** Where each value's run would start if the values, all below `limit`, were sorted; and then the end. */
function startsOf(values: Uint32Array, limit: number): Uint32Array {
  const starts = new Uint32Array(limit + 1);
  for (let i = 0; i < values.length; i++) starts[values[i] + 1]++;
  for (let i = 1; i <= limit; i++) starts[i] += starts[i - 1];
  return starts;
}

/** Each key's place by track and then frame. Undefined if frames are sparse, repeated or past the limit. */
function placesOf(frames: Uint32Array, tracks: Uint32Array, trackStarts: Uint32Array): Uint32Array | undefined {
  let last = 0;
  for (let i = 0; i < frames.length; i++) if (frames[i] > last) last = frames[i];
  if (last > Math.min(LIMITS.frame, frames.length * MOST_FRAMES_A_KEY)) return undefined;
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

/** The same as `sortKeys`, by a shorter way for the dense, tidy keys of a dance. */
export function dealKeys(layout: KeyLayout, keys: NamedKeyColumns): SortedKeys {
  const starts = startsOf(keys.tracks, keys.names.length);
  const places = keys.curves.byteOffset % 4 === 0 ? placesOf(keys.frames, keys.tracks, starts) : undefined;
  if (!places) return sortKeys(layout, keys, keys.tracks, keys.names.length);
  const dealt = allocateKeys(layout, places.length);
  for (const column of ['frames', 'values', 'curves'] as const)
    scatter(wordsOf(keys[column]), wordsOf(dealt[column]), places);
  scatter(keys.flags, dealt.flags, places);
  return { tracks: keys.names.map((_, track) => viewKeys(layout, dealt, starts[track], starts[track + 1])), strays: 0 };
}
