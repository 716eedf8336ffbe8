import { type FrameRanges, rangeFrom, subtractRanges, uniteRanges } from '../../document/ranges.ts';

/** The approximate bytes that a row takes in addition to its numbers. */
const ROW_OVERHEAD = 200;

export function rowBytes(floats: number): number {
  return floats * 4 + ROW_OVERHEAD;
}

/** One actor's simulated frames. */
export class FrameCache {
  readonly #rows = new Map<number, Float32Array>();
  #ranges: FrameRanges = [];

  /** The frames that are cached. */
  get ranges(): FrameRanges {
    return this.#ranges;
  }

  get size(): number {
    return this.#rows.size;
  }

  get(frame: number): Float32Array | undefined {
    return this.#rows.get(frame);
  }

  /** The first frame at or after `frame` that is not cached. */
  firstMissing(frame: number): number {
    return this.#rows.has(frame) ? this.#ranges[rangeFrom(this.#ranges, frame)][1] + 1 : frame;
  }

  put(frame: number, row: Float32Array): void {
    this.#rows.set(frame, row);
    const only = this.#ranges.length === 1 ? this.#ranges[0] : undefined;
    this.#ranges = only?.[1] === frame - 1 ? [[only[0], frame]] : uniteRanges(this.#ranges, [[frame, frame]]);
  }

  drop(first: number, last = Infinity): void {
    for (const [from, to] of this.#ranges) {
      for (let frame = Math.max(from, first); frame <= Math.min(to, last); frame++) this.#rows.delete(frame);
    }
    if (first <= last) this.#ranges = subtractRanges(this.#ranges, [[first, last]]);
  }

  /** Drops the frames furthest from `centre` until at most `count` are left. */
  trim(count: number, centre: number): void {
    while (this.#rows.size > count) {
      const [first, last] = [this.#ranges[0][0], this.#ranges[this.#ranges.length - 1][1]];
      const furthest = centre - first >= last - centre ? first : last;
      this.drop(furthest, furthest);
    }
  }
}
