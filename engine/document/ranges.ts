import { countBelow } from '../math/numbers.ts';

/** Whole frames, both ends included. */
export type FrameRange = readonly [first: number, last: number];

/** Sorted, and not overlapping. */
export type FrameRanges = readonly FrameRange[];

/** The last frame of a range that goes on for ever. */
export const NO_END = 0xffff_ffff;

export const ALL_FRAMES: FrameRanges = [[0, NO_END]];

const lastOf = (range: FrameRange): number => range[1];

/** The index of the first range that ends at or after `frame`. */
export function rangeFrom(ranges: FrameRanges, frame: number): number {
  return countBelow(ranges, lastOf, frame);
}

export function touches(ranges: FrameRanges, first: number, last = first): boolean {
  const range = ranges[rangeFrom(ranges, first)];
  return range !== undefined && range[0] <= last;
}

/** Sorts ranges and merges those that overlap or touch. */
export function uniteRanges(a: FrameRanges, b: FrameRanges = []): FrameRanges {
  const united: FrameRange[] = [];
  for (const range of a.concat(b).sort((x, y) => x[0] - y[0])) {
    const previous = united.at(-1);
    if (previous && range[0] <= previous[1] + 1) {
      united[united.length - 1] = [previous[0], Math.max(previous[1], range[1])];
    } else united.push(range);
  }
  return united;
}

export function subtractRanges(ranges: FrameRanges, holes: FrameRanges): FrameRanges {
  const left: FrameRange[] = [];
  for (const [first, last] of ranges) {
    let start = first;
    for (let i = rangeFrom(holes, first); i < holes.length && holes[i][0] <= last; i++) {
      if (holes[i][0] > start) left.push([start, holes[i][0] - 1]);
      start = holes[i][1] + 1;
    }
    if (start <= last) left.push([start, last]);
  }
  return left;
}

export function intersectRanges(a: FrameRanges, b: FrameRanges): FrameRanges {
  return subtractRanges(a, subtractRanges(ALL_FRAMES, b));
}

/** Moves the ranges `by` frames later, dropping any part that falls before frame 0. */
export function shiftRanges(ranges: FrameRanges, by: number): FrameRanges {
  if (by === 0) return ranges;
  return ranges
    .map(([first, last]): FrameRange => [Math.max(0, first + by), last === NO_END ? last : last + by])
    .filter(([first, last]) => first <= last);
}
