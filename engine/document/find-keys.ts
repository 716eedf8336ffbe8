import type { KeyColumns } from '../../formats/vmd/vmd.ts';
import { countUpTo, joinKeys, type Key, keyOf, viewKeys } from './columns.ts';
import { ALL_FRAMES, type FrameRange, type FrameRanges } from './ranges.ts';
import { type Chunk, lastFrameOfChunk, type Track } from './track.ts';
import { TRACK_LAYOUTS } from './track-kinds.ts';

/** The keys on either side of a frame. Reused between calls, so that playback allocates nothing. */
export interface Segment {
  /** The chunk that holds the last key at or before the frame, if there is such a key. */
  before: Chunk | undefined;
  beforeIndex: number;
  after: Chunk | undefined;
  afterIndex: number;
}

export function createSegment(): Segment {
  return { before: undefined, beforeIndex: 0, after: undefined, afterIndex: 0 };
}

/** The index of the first chunk that ends at or after `frame`. `countBelow` is too slow for the frame loop. */
export function chunkFrom(chunks: readonly Chunk[], frame: number): number {
  let low = 0;
  let high = chunks.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (lastFrameOfChunk(chunks[middle]) < frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function findSegment({ chunks }: Track, frame: number, segment: Segment = createSegment()): Segment {
  const index = chunkFrom(chunks, Math.floor(frame) + 1);
  segment.after = index < chunks.length ? chunks[index] : undefined;
  segment.afterIndex = segment.after ? countUpTo(segment.after.frames, frame) : 0;
  if (segment.afterIndex > 0) {
    segment.before = segment.after;
    segment.beforeIndex = segment.afterIndex - 1;
  } else {
    segment.before = index > 0 ? chunks[index - 1] : undefined;
    segment.beforeIndex = segment.before ? segment.before.frames.length - 1 : 0;
  }
  return segment;
}

export function keyAtOrBefore(track: Track | undefined, frame: number): Required<Key> | undefined {
  if (!track) return undefined;
  const { before, beforeIndex } = findSegment(track, frame);
  return before && keyOf(TRACK_LAYOUTS[track.kind], before, beforeIndex);
}

export function keyAfter(track: Track | undefined, frame: number): Required<Key> | undefined {
  if (!track) return undefined;
  const { after, afterIndex } = findSegment(track, frame);
  return after && keyOf(TRACK_LAYOUTS[track.kind], after, afterIndex);
}

/** The nearest key after (1) or before (-1) the frame. */
export function keyNextTo(track: Track, frame: number, way: 1 | -1): Required<Key> | undefined {
  return way > 0 ? keyAfter(track, frame) : keyAtOrBefore(track, frame - 1);
}

export function keyAt(track: Track | undefined, frame: number): Required<Key> | undefined {
  const key = keyAtOrBefore(track, frame);
  return key?.frame === frame ? key : undefined;
}

/** The frame of the first key at or after `frame`, or Infinity. */
export function frameFrom({ chunks }: Track, frame: number): number {
  const chunk = chunks[chunkFrom(chunks, frame)];
  return chunk ? chunk.frames[countUpTo(chunk.frames, Math.ceil(frame) - 1)] : Infinity;
}

function visitRuns(track: Track, ranges: FrameRanges, visit: (chunk: Chunk, start: number, end: number) => void): void {
  const { chunks } = track;
  for (const [first, last] of ranges) {
    for (let i = chunkFrom(chunks, first); i < chunks.length && chunks[i].frames[0] <= last; i++) {
      const [start, end] = [countUpTo(chunks[i].frames, first - 1), countUpTo(chunks[i].frames, last)];
      if (end > start) visit(chunks[i], start, end);
    }
  }
}

/** A copy of the keys in the ranges, which the caller may write into. */
export function keysIn(track: Track, ranges: FrameRanges = ALL_FRAMES): KeyColumns {
  const layout = TRACK_LAYOUTS[track.kind];
  const parts: KeyColumns[] = [];
  visitRuns(track, ranges, (chunk, start, end) => parts.push(viewKeys(layout, chunk, start, end)));
  return joinKeys(layout, parts);
}

export function countKeysIn(track: Track, ranges: FrameRanges): number {
  let count = 0;
  visitRuns(track, ranges, (_, start, end) => {
    count += end - start;
  });
  return count;
}

/** The range from the first key inside `ranges` to the last, if there are any. */
export function extentIn(track: Track, ranges: FrameRanges): FrameRange | undefined {
  let extent: FrameRange | undefined;
  visitRuns(track, ranges, (chunk, start, end) => {
    extent = [extent?.[0] ?? chunk.frames[start], chunk.frames[end - 1]];
  });
  return extent;
}

/** The fewest ranges that hold the keys at the sorted `frames` and no other key of the track. */
export function rangesOfKeys(track: Track, frames: Uint32Array): FrameRanges {
  if (frames.length === 0) return [];
  const whole: FrameRanges = [[frames[0], frames[frames.length - 1]]];
  if (countKeysIn(track, whole) === frames.length) return whole;
  const ranges: [number, number][] = [];
  for (const frame of frames) {
    const run = ranges.at(-1);
    if (run && (run[1] + 1 === frame || frameFrom(track, run[1] + 1) === frame)) run[1] = frame;
    else ranges.push([frame, frame]);
  }
  return ranges;
}
