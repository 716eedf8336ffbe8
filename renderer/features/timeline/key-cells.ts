import { countUpTo } from '../../../engine/document/columns.ts';
import { chunkFrom } from '../../../engine/document/find-keys.ts';
import { type FrameRanges, rangeFrom } from '../../../engine/document/ranges.ts';
import type { Track } from '../../../engine/document/track.ts';

/**
 * The frames in view, in cells of a few pixels, each remembering one key that lies in it. Filled cells are skipped, so
 * the cost follows the pixels and not the keys.
 */
export class KeyCells {
  /** The frame of a key in each cell, or -1. */
  readonly frames: Int32Array;
  /** Frames a cell. */
  readonly size: number;
  readonly #firstCell: number;
  /** For each cell, one at or after it that may be empty. */
  readonly #next: Int32Array;

  constructor(first: number, last: number, size: number) {
    this.size = size;
    this.#firstCell = Math.floor(Math.max(0, first) / size);
    const count = Math.max(0, Math.floor(last / size) - this.#firstCell + 1);
    this.frames = new Int32Array(count).fill(-1);
    this.#next = Int32Array.from({ length: count + 1 }, (_, cell) => cell);
  }

  #emptyFrom(cell: number): number {
    const next = this.#next;
    let empty = cell;
    while (next[empty] !== empty) empty = next[empty];
    for (let at = cell; at !== empty; ) {
      const after = next[at];
      next[at] = empty;
      at = after;
    }
    return empty;
  }

  /** Adds the track's keys that lie in the ranges. */
  add({ chunks }: Track, ranges: FrameRanges): void {
    let frame = (this.#firstCell + this.#emptyFrom(0)) * this.size;
    const end = (this.#firstCell + this.frames.length) * this.size;
    let chunk = chunkFrom(chunks, frame);
    let range = rangeFrom(ranges, frame);
    while (frame < end) {
      if (range < ranges.length && ranges[range][1] < frame) range = rangeFrom(ranges, frame);
      if (range === ranges.length) return;
      frame = Math.max(frame, ranges[range][0]);
      while (chunk < chunks.length && chunks[chunk].frames[chunks[chunk].frames.length - 1] < frame) chunk++;
      if (chunk === chunks.length) return;
      const { frames } = chunks[chunk];
      frame = frames[countUpTo(frames, frame - 1)];
      if (frame > ranges[range][1] || frame >= end) continue;
      const cell = Math.floor(frame / this.size) - this.#firstCell;
      if (this.frames[cell] < 0) {
        this.frames[cell] = frame;
        this.#next[cell] = cell + 1;
      }
      frame = (this.#firstCell + this.#emptyFrom(cell)) * this.size;
    }
  }
}
