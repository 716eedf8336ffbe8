import { allocateKeys, type KeyColumns } from '../../../formats/vmd/vmd.ts';
import { putKeys, removeKeys } from '../../document/change-keys.ts';
import { columnsOf, joinKeys, viewKeys } from '../../document/columns.ts';
import { keyAt } from '../../document/find-keys.ts';
import type { FrameRange } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { sampleFlag } from '../../playback/sampling/sample-track.ts';
import { fitSegment, LONGEST_SEGMENT, type Samples, type ValuePart } from './fit-segment.ts';

/** A range of one track that is being fitted with new keys. Both of its ends always get a key. */
export interface KeySpan extends Samples {
  /** The track before fitting. The new keys take their flags from it. */
  readonly base: Track;
  readonly first: number;
  readonly last: number;
  /** Indexed by frame from `first`: 1 where there is a key, and the curves that arrive at that key. */
  readonly isKey: Uint8Array;
  readonly curves: Uint8Array;
}

export function createSpan(
  base: Track,
  [first, last]: FrameRange,
  parts: readonly ValuePart[],
  slack: number,
): KeySpan {
  const [layout, count] = [TRACK_LAYOUTS[base.kind], last - first + 1];
  const values = new Float32Array(count * layout.values);
  const isKey = new Uint8Array(count);
  isKey[0] = isKey[count - 1] = 1;
  const curves = new Uint8Array(count * layout.curves);
  curves.set(keyAt(base, first)?.curves ?? columnsOf(base.kind, [{ frame: 0, values: [] }]).curves);
  const samples = {
    parts,
    stride: layout.values,
    values,
    keyValues: values,
    slack: new Float32Array(count).fill(slack),
  };
  return { ...samples, base, first, last, isKey, curves };
}

/** After bisection finds the longest segment that fits, this many longer ones are tried too. */
const LOOK_AHEAD = 2;

/** Joins two of the span's keys by as few segments as a greedy search finds. */
function fitBetween(span: KeySpan, from: number, to: number): void {
  const stride = TRACK_LAYOUTS[span.base.kind].curves;
  const [tried, best] = [new Uint8Array(stride), new Uint8Array(stride)];
  for (let start = from; start < to; ) {
    let good = start;
    let bad = Math.min(to, start + LONGEST_SEGMENT) + 1;
    const limit = bad - 1;
    const attempt = (end: number): boolean => {
      if (!fitSegment(span, start, end, tried)) return false;
      best.set(tried);
      good = end;
      return true;
    };
    for (let reach = 1; good < limit; reach *= 2) {
      const end = Math.min(limit, start + reach);
      if (attempt(end)) continue;
      bad = end;
      break;
    }
    while (bad - good > 1) {
      const middle = (good + bad) >> 1;
      if (!attempt(middle)) bad = middle;
    }
    for (let end = good + 2; end <= Math.min(limit, good + 1 + LOOK_AHEAD); end++) attempt(end);
    span.isKey[good] = 1;
    span.curves.set(best, good * stride);
    start = good;
  }
}

/** Refits each segment that contains one of these frames, which must be sorted and counted from the span's start. */
export function refitAround(span: KeySpan, frames: Iterable<number>): FrameRange[] {
  const changed: FrameRange[] = [];
  let done = 0;
  for (const frame of frames) {
    if (frame < done || span.isKey[frame]) continue;
    const from = span.isKey.lastIndexOf(1, frame);
    done = span.isKey.indexOf(1, frame);
    fitBetween(span, from, done);
    changed.push([span.first + from, span.first + done]);
  }
  return changed;
}

export function fitSpan(span: KeySpan): void {
  for (let from = 0, to = 0; from < span.last - span.first; from = to) {
    to = span.isKey.indexOf(1, from + 1);
    fitBetween(span, from, to);
  }
}

export function keysOfSpan({ base, first, isKey, keyValues, curves }: KeySpan): KeyColumns {
  const layout = TRACK_LAYOUTS[base.kind];
  const keys = allocateKeys(
    layout,
    isKey.reduce((count, is) => count + is, 0),
  );
  for (let at = 0, key = 0; at < isKey.length; at++) {
    if (!isKey[at]) continue;
    keys.frames[key] = first + at;
    keys.values.set(keyValues.subarray(at * layout.values, (at + 1) * layout.values), key * layout.values);
    keys.curves.set(curves.subarray(at * layout.curves, (at + 1) * layout.curves), key * layout.curves);
    for (let flag = 0; flag < layout.flags; flag++)
      keys.flags[key * layout.flags + flag] = sampleFlag(base, first + at, flag);
    key++;
  }
  return keys;
}

/** Each run replaces the keys from its first frame to its last. If two runs share a frame, the earlier one wins. */
export function withRuns(base: Track, runs: readonly KeyColumns[]): Track {
  const layout = TRACK_LAYOUTS[base.kind];
  const own = runs
    .map((run, at) => viewKeys(layout, run, runs[at - 1]?.frames.at(-1) === run.frames[0] ? 1 : 0, run.frames.length))
    .filter(({ frames }) => frames.length > 0);
  const ranges = runs.map(({ frames }): FrameRange => [frames[0], frames[frames.length - 1]]);
  return putKeys(removeKeys(base, ranges), joinKeys(layout, own));
}
