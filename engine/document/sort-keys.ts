import { LIMITS } from '../../formats/base/limits.ts';
import type { KeyColumns, KeyLayout } from '../../formats/vmd/vmd.ts';
import { gatherKeys, viewKeys } from './columns.ts';

const DIGIT_BITS = 11;

/** Stable counting sort of `order` by `(keys[index] >>> shift) & mask`, which must be below `buckets`. */
function sortByDigit(order: Uint32Array, keys: Uint32Array, shift: number, mask: number, buckets: number): Uint32Array {
  const starts = new Uint32Array(buckets + 1);
  for (let i = 0; i < order.length; i++) starts[((keys[order[i]] >>> shift) & mask) + 1]++;
  for (let i = 1; i <= buckets; i++) starts[i] += starts[i - 1];
  const sorted = new Uint32Array(order.length);
  for (let i = 0; i < order.length; i++) sorted[starts[(keys[order[i]] >>> shift) & mask]++] = order[i];
  return sorted;
}

/** Key indices sorted by frame, without keys past the frame limit. The sort is stable and takes linear time. */
export function orderByFrame(frames: Uint32Array): Uint32Array {
  const all = new Uint32Array(frames.length);
  let count = 0;
  for (let i = 0; i < frames.length; i++) if (frames[i] <= LIMITS.frame) all[count++] = i;
  const buckets = 1 << DIGIT_BITS;
  const byLowDigit = sortByDigit(all.subarray(0, count), frames, 0, buckets - 1, buckets);
  return sortByDigit(byLowDigit, frames, DIGIT_BITS, buckets - 1, buckets);
}

export interface SortedKeys {
  readonly tracks: readonly KeyColumns[];
  /** The number of keys that were dropped for lying past the frame limit. */
  readonly strays: number;
}

/** Sorts keys into tracks; `owners` gives each key's track. Of two keys on one frame, the later one wins. */
export function sortKeys(
  layout: KeyLayout,
  keys: KeyColumns,
  owners: Uint32Array = new Uint32Array(keys.frames.length),
  trackCount = 1,
): SortedKeys {
  const { frames } = keys;
  const order = sortByDigit(orderByFrame(frames), owners, 0, -1, trackCount);
  const ends = new Uint32Array(trackCount);
  let kept = 0;
  for (let i = 0; i < order.length; i++) {
    const index = order[i];
    const repeated =
      i + 1 < order.length && frames[order[i + 1]] === frames[index] && owners[order[i + 1]] === owners[index];
    if (repeated) continue;
    order[kept++] = index;
    ends[owners[index]] = kept;
  }
  const sorted = gatherKeys(layout, keys, order.subarray(0, kept));
  let start = 0;
  const tracks = Array.from(ends, (end) => {
    const track = viewKeys(layout, sorted, start, Math.max(start, end));
    start = Math.max(start, end);
    return track;
  });
  return { tracks, strays: frames.length - order.length };
}
