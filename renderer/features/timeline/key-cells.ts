import { countUpTo } from '../../../engine/document/columns.ts';
import { chunkFrom } from '../../../engine/document/find-keys.ts';
import { type FrameRanges, rangeFrom } from '../../../engine/document/ranges.ts';
import { lastFrameOfChunk, type Track } from '../../../engine/document/track.ts';

/**
 * Divides the frames in view into cells a few pixels wide, each recording one key that lies in it. Filled cells are
 * skipped, so the cost depends on the number of pixels and not of keys.
 */
export class KeyCells {
  /** The frame of a key in each cell, or -1. */
  readonly frames: Int32Array;
  /** Frames per cell. */
  readonly size: number;
  readonly #firstCell: number;
  /** For each cell, a link towards the next empty cell, followed with path compression. */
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

  /** The first frame of the first empty cell at or after `frame`'s. */
  #emptyFrameFrom(frame: number): number {
    const cell = Math.max(0, Math.min(this.frames.length, Math.floor(frame / this.size) - this.#firstCell));
    return Math.max(frame, (this.#firstCell + this.#emptyFrom(cell)) * this.size);
  }

  /** Adds a chunk's keys from `first` to `last`. A linear scan is quicker than a search for each empty cell. */
  #addRun(keys: Uint32Array, first: number, last: number): void {
    const [{ frames, size }, next, firstCell] = [this, this.#next, this.#firstCell];
    for (let at = countUpTo(keys, first - 1); at < keys.length && keys[at] <= last; at++) {
      const cell = (size === 1 ? keys[at] : Math.floor(keys[at] / size)) - firstCell;
      if (frames[cell] >= 0) continue;
      frames[cell] = keys[at];
      next[cell] = cell + 1;
    }
  }

  /** Adds the track's keys that lie in the ranges. */
  add({ chunks }: Track, ranges: FrameRanges): void {
    const end = (this.#firstCell + this.frames.length) * this.size;
    for (let frame = this.#emptyFrameFrom(0); frame < end; frame = this.#emptyFrameFrom(frame)) {
      const range = ranges[rangeFrom(ranges, frame)];
      if (!range) return;
      const first = Math.max(frame, range[0]);
      const chunk = chunks[chunkFrom(chunks, first)];
      if (!chunk) return;
      const last = Math.min(range[1], lastFrameOfChunk(chunk), end - 1);
      this.#addRun(chunk.frames, first, last);
      frame = last + 1;
    }
  }
}
