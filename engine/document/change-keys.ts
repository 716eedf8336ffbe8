import { allocateKeys, type KeyColumns, type KeyLayout } from '../../formats/vmd/vmd.ts';
import {
  columnsOf,
  copyKey,
  countUpTo,
  gatherKeys,
  joinKeys,
  type Key,
  sameColumns,
  shiftColumns,
  viewKeys,
} from './columns.ts';
import { countKeysIn, frameFrom, keysIn } from './find-keys.ts';
import { ALL_FRAMES, type FrameRange, type FrameRanges, NO_END, rangeFrom, subtractRanges } from './ranges.ts';
import { shareColumns } from './share-columns.ts';
import {
  CHUNK_KEYS,
  type Chunk,
  keyCount,
  lastFrameOfChunk,
  lastFrameOfTrack,
  type Track,
  type TrackHeader,
  withoutKeys,
} from './track.ts';
import { TRACK_LAYOUTS } from './track-kinds.ts';

/** Splits keys into equal chunks of at most `CHUNK_KEYS`. The chunks share the memory of `keys`. */
function toChunks(layout: KeyLayout, keys: KeyColumns): Chunk[] {
  const count = keys.frames.length;
  if (count <= CHUNK_KEYS) return [shareColumns(keys)];
  const parts = Math.ceil(count / CHUNK_KEYS);
  const edge = (part: number): number => Math.floor((part * count) / parts);
  return Array.from({ length: parts }, (_, part) => viewKeys(layout, keys, edge(part), edge(part + 1)));
}

function mergeColumns(layout: KeyLayout, old: KeyColumns, added: KeyColumns): KeyColumns {
  const [oldCount, addedCount] = [old.frames.length, added.frames.length];
  if (old.frames[oldCount - 1] < added.frames[0]) return joinKeys(layout, [old, added]);
  if (added.frames[addedCount - 1] < old.frames[0]) return joinKeys(layout, [added, old]);
  const merged = allocateKeys(layout, oldCount + addedCount);
  let [i, j, count] = [0, 0, 0];
  while (i < oldCount || j < addedCount) {
    if (j === addedCount || (i < oldCount && old.frames[i] < added.frames[j])) {
      copyKey(layout, old, i++, merged, count++);
    } else {
      if (old.frames[i] === added.frames[j]) i++;
      copyKey(layout, added, j++, merged, count++);
    }
  }
  return viewKeys(layout, merged, 0, count);
}

/**
 * Adds keys, which replace those on the same frames. They must be sorted with no frame twice, and the track may keep
 * their memory. Chunks that do not change stay shared, and a track that does not change is returned as it is.
 */
export function putKeys(track: Track, keys: KeyColumns): Track {
  const layout = TRACK_LAYOUTS[track.kind];
  if (keys.frames.length === 0) return track;
  if (track.chunks.length === 0) return { ...track, chunks: toChunks(layout, keys) };
  let start = 0;
  let changed = false;
  const chunks = track.chunks.flatMap((chunk, index) => {
    const next = track.chunks[index + 1];
    const end = next ? countUpTo(keys.frames, next.frames[0] - 1) : keys.frames.length;
    if (end === start) return chunk;
    const merged = mergeColumns(layout, chunk, viewKeys(layout, keys, start, end));
    start = end;
    if (sameColumns(merged, chunk)) return chunk;
    changed = true;
    return toChunks(layout, merged);
  });
  return changed ? { ...track, chunks } : track;
}

export function putKey(track: Track, key: Key): Track {
  return putKeys(track, columnsOf(track.kind, [key]));
}

/** The track with these keys in place of all its own. The rules of `putKeys` apply. */
export function withOnlyKeys(track: TrackHeader, keys: KeyColumns): Track {
  return putKeys(withoutKeys(track), keys);
}

export function removeKeys(track: Track, ranges: FrameRanges): Track {
  const layout = TRACK_LAYOUTS[track.kind];
  let changed = false;
  const chunks = track.chunks.flatMap((chunk) => {
    const [first, last] = [chunk.frames[0], lastFrameOfChunk(chunk)];
    const range = ranges[rangeFrom(ranges, first)];
    if (!range || range[0] > last) return chunk;
    const kept = subtractRanges([[first, last]], ranges)
      .map(([from, to]) => viewKeys(layout, chunk, countUpTo(chunk.frames, from - 1), countUpTo(chunk.frames, to)))
      .filter((run) => run.frames.length > 0);
    if (kept.reduce((count, run) => count + run.frames.length, 0) === chunk.frames.length) return chunk;
    changed = true;
    return kept.length > 1 ? joinKeys(layout, kept) : kept;
  });
  return changed ? { ...track, chunks } : track;
}

/** The track with only the keys in the range. Chunks that lie wholly inside the range stay shared. */
export function sliceTrack(track: Track, range: FrameRange): Track {
  return removeKeys(track, subtractRanges(ALL_FRAMES, [range]));
}

/** Moves every key `by` frames later, copying only the frame numbers. The caller checks the frame limits. */
export function shiftTrack(track: Track, by: number): Track {
  return by === 0 ? track : { ...track, chunks: track.chunks.map((chunk) => shiftColumns(chunk, by)) };
}

/** Merges small neighbouring chunks. Moving keys splits chunks, so repeated moves would fragment a track. */
function joinSlivers(layout: KeyLayout, chunks: readonly Chunk[]): Chunk[] {
  const joined: Chunk[] = [];
  for (const chunk of chunks) {
    const previous = joined.at(-1);
    if (previous && previous.frames.length + chunk.frames.length <= CHUNK_KEYS / 2) {
      joined[joined.length - 1] = joinKeys(layout, [previous, chunk]);
    } else joined.push(chunk);
  }
  return joined;
}

/** Lays the keys of `added` over the track's. Only chunks where the two interleave are copied. */
export function overlayTrack(track: Track, added: Track): Track {
  if (added.chunks.length === 0) return track;
  const layout = TRACK_LAYOUTS[track.kind];
  const [first, last] = [added.chunks[0].frames[0], lastFrameOfTrack(added)];
  if (2 * countKeysIn(track, [[first, last]]) >= keyCount(added)) return putKeys(track, joinKeys(layout, added.chunks));
  const among = keysIn(track, [[first, last]]);
  const spared = among.frames
    .map((_, key) => key)
    .filter((key) => frameFrom(added, among.frames[key]) !== among.frames[key]);
  const { chunks } = putKeys(added, gatherKeys(layout, among, spared));
  const [before, after] = [removeKeys(track, [[first, NO_END]]), removeKeys(track, [[0, last]])];
  return { ...track, chunks: joinSlivers(layout, before.chunks.concat(chunks, after.chunks)) };
}
