import { allocateKeys, type KeyColumns } from '../../../formats/vmd/vmd.ts';
import { putKeys, removeKeys } from '../../document/change-keys.ts';
import { columnsOf, joinKeys, shiftColumns, viewKeys } from '../../document/columns.ts';
import { keyAt, keysIn } from '../../document/find-keys.ts';
import type { FrameRange } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { sampleFlag } from '../../playback/sampling/sample-track.ts';
import { findSegments, type Segments } from './find-segments.ts';
import { changingParts, type ValuePart } from './fit-segment.ts';

/** A range of one track that is being fitted with new keys. Both of its ends always get a key. */
export interface KeySpan extends Segments {
  /** The track before fitting. The new keys take their flags from it. */
  readonly base: Track;
  readonly first: number;
  readonly last: number;
  /** 1 on each frame that must have a key. */
  readonly isFixed: Uint8Array;
}

/** With `isExact`, the base's own keys play the values that the span will be given. */
export function createSpan(
  base: Track,
  [first, last]: FrameRange,
  parts: readonly ValuePart[],
  slack: number,
  isExact = false,
): KeySpan {
  const [layout, count] = [TRACK_LAYOUTS[base.kind], last - first + 1];
  const values = new Float32Array(count * layout.values);
  const isKey = new Uint8Array(count);
  isKey[0] = isKey[count - 1] = 1;
  const curves = new Uint8Array(count * layout.curves);
  curves.set(keyAt(base, first)?.curves ?? columnsOf(base.kind, [{ frame: 0, values: [] }]).curves);
  const known = shiftColumns(keysIn(base, isExact ? [[first, last]] : []), -first);
  return {
    base,
    first,
    last,
    parts,
    stride: layout.values,
    values,
    keyValues: values,
    slack: new Float32Array(count).fill(slack),
    isKey,
    isFixed: isKey.slice(),
    curves,
    isFitted: new Uint8Array(count).fill(1, 0, known.frames[0] === 0 ? 0 : 1),
    known,
  };
}

/** Refits each segment that contains one of these frames, which must be sorted and counted from the span's start. */
export function refitAround(span: KeySpan, frames: Iterable<number>): FrameRange[] {
  const changed: FrameRange[] = [];
  const parts = changingParts(span);
  let done = 0;
  for (const frame of frames) {
    if (frame < done || span.isKey[frame]) continue;
    const from = span.isKey.lastIndexOf(1, frame);
    done = span.isKey.indexOf(1, frame);
    // What is left of the segment can often join the next one.
    if (!span.isFixed[done] && span.isFitted[done]) {
      span.isKey[done] = 0;
      done = span.isKey.indexOf(1, done);
    }
    findSegments(span, parts, from, done);
    changed.push([span.first + from, span.first + done]);
  }
  return changed;
}

export function fitSpan(span: KeySpan): void {
  const parts = changingParts(span);
  for (let from = 0, to = 0; from < span.last - span.first; from = to) {
    to = span.isKey.indexOf(1, from + 1);
    findSegments(span, parts, from, to);
  }
}

function keyFrames(isKey: Uint8Array): number[] {
  const frames: number[] = [];
  for (let at = isKey.indexOf(1); at >= 0; at = isKey.indexOf(1, at + 1)) frames.push(at);
  return frames;
}

function copyRows(
  from: ArrayLike<number>,
  rows: readonly number[],
  into: Float32Array | Uint8Array,
  stride: number,
): void {
  for (let key = 0; key < rows.length; key++)
    for (let i = 0; rows[key] >= 0 && i < stride; i++) into[key * stride + i] = from[rows[key] * stride + i];
}

/** For each of the sorted frames, the index of the key on it, or -1. */
function keysOn(keys: Uint32Array, frames: readonly number[]): number[] {
  let passed = 0;
  return frames.map((frame) => {
    while (passed < keys.length && keys[passed] <= frame) passed++;
    return passed > 0 && keys[passed - 1] === frame ? passed - 1 : -1;
  });
}

/** A key that is on the frame of a known one keeps that key's exact values. */
export function keysOfSpan({ base, first, isKey, keyValues, curves, known }: KeySpan): KeyColumns {
  const [layout, frames] = [TRACK_LAYOUTS[base.kind], keyFrames(isKey)];
  const keys = allocateKeys(layout, frames.length);
  keys.frames.set(frames);
  copyRows(keyValues, frames, keys.values, layout.values);
  copyRows(known.values, keysOn(known.frames, frames), keys.values, layout.values);
  copyRows(curves, frames, keys.curves, layout.curves);
  return withFlagsOf(base, shiftColumns(keys, first));
}

function withFlagsOf(base: Track, keys: KeyColumns): KeyColumns {
  const stride = TRACK_LAYOUTS[base.kind].flags;
  for (let at = 0; at < keys.flags.length; at++)
    keys.flags[at] = sampleFlag(base, keys.frames[Math.floor(at / stride)], at % stride);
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
