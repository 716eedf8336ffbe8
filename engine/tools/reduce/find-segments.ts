import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { countUpTo } from '../../document/columns.ts';
import { LONGEST_SEGMENT } from './fit-curve.ts';
import { fitSegment, mightFit, type Samples } from './fit-segment.ts';

/** Samples with the segments that were found for them. Every list is indexed by frame, counted from the first sample. */
export interface Segments extends Samples {
  /** 1 where there is a key. */
  readonly isKey: Uint8Array;
  /** The curves that arrive at each key. */
  readonly curves: Uint8Array;
  /** 1 where the frame lies in a fitted segment, and 0 where it plays exactly as the `known` keys do. */
  readonly isFitted: Uint8Array;
  /** Keys that play the samples exactly, if there are any. Their segments need no fitting. */
  readonly known: KeyColumns;
}

/** Beyond the longest segment that bisection finds, this many longer ones are tried too. */
const LOOK_AHEAD = 1;

/** The furthest frame up to `limit` that a segment might reach. It is taken to reach `least`. */
function furthestEnd(span: Segments, parts: readonly number[], start: number, least: number, limit: number): number {
  let good = least;
  let bad = limit + 1;
  for (let reach = 1; bad - good > 1; reach *= 2) {
    const end = bad > limit ? Math.min(limit, least + reach) : (good + bad) >> 1;
    if (mightFit(span, parts, start, end)) good = end;
    else bad = end;
  }
  for (let end = good + 2; end <= Math.min(limit, good + 1 + LOOK_AHEAD); end++)
    if (mightFit(span, parts, start, end)) good = end;
  return good;
}

/** Puts the known keys from index `first` to `last` in place of whatever lies between them. */
function keepKnown({ known, isKey, isFitted, curves }: Segments, first: number, last: number): void {
  const stride = curves.length / isKey.length;
  for (let frame = known.frames[first] + 1; frame < known.frames[last]; frame++) isKey[frame] = isFitted[frame] = 0;
  for (let key = first + 1; key <= last; key++) {
    isKey[known.frames[key]] = 1;
    for (let i = 0; i < stride; i++) curves[known.frames[key] * stride + i] = known.curves[key * stride + i];
  }
}

/**
 * Fits the longest segment from `start` that it can, and returns its end. It gives up at `exact`, the end of a known
 * segment from `start`, or -1.
 */
function fitLongest(
  span: Segments,
  parts: readonly number[],
  start: number,
  least: number,
  limit: number,
  exact: number,
): number {
  let end = furthestEnd(span, parts, start, least, limit);
  let good = start;
  let bad = end + 1;
  for (let isRetry = false; bad - good > 1; isRetry = true) {
    if (end === exact || fitSegment(span, parts, start, end, span.curves, isRetry)) good = end;
    else bad = end;
    // Until one fits, each try goes a third of the way back to `least`, and from there to the start.
    const shorter = end - Math.max(1, Math.floor((end - (end > least ? least : start)) / 3));
    end = good > start ? (good + bad) >> 1 : shorter;
  }
  return good;
}

/**
 * Joins two keys by as few segments as a greedy search finds, fitting only these parts. Where that search passes from
 * one known key to another without saving a key, the known keys stay.
 */
export function findSegments(span: Segments, parts: readonly number[], from: number, to: number): void {
  const { frames } = span.known;
  let passed = countUpTo(frames, from);
  let anchor = passed > 0 && frames[passed - 1] === from ? passed - 1 : -1;
  for (let start = from, made = 1; start < to; made++) {
    const limit = Math.min(to, start + LONGEST_SEGMENT);
    const next = passed < frames.length && frames[passed] <= limit ? frames[passed] : -1;
    const exact = passed > 0 && frames[passed - 1] === start ? next : -1;
    const end = fitLongest(span, parts, start, next < 0 ? start + 1 : next, limit, exact);
    for (let frame = start + 1; frame < end; frame++) span.isFitted[frame] = 1;
    span.isKey[end] = 1;
    while (passed < frames.length && frames[passed] <= end) passed++;
    const isKnown = passed > 0 && frames[passed - 1] === end;
    span.isFitted[end] = isKnown ? 0 : 1;
    start = end;
    if (!isKnown) continue;
    if (anchor >= 0 && made >= passed - 1 - anchor) keepKnown(span, anchor, passed - 1);
    anchor = passed - 1;
    made = 0;
  }
}
