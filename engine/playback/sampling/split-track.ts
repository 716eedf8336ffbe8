import { LIMITS } from '../../../formats/base/limits.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { overlayTrack, putKey, putKeys, removeKeys, sliceTrack } from '../../document/change-keys.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { frameFrom, keyAfter, keyAt, keyAtOrBefore, keysIn } from '../../document/find-keys.ts';
import { type FrameRange, NO_END } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { holdsValues } from '../../document/track-kinds.ts';
import { type Curve, curveAt } from '../../math/curve.ts';
import { cutCurve } from '../../math/cut-curve.ts';
import { playAlike } from './compare-tracks.ts';
import { sampleKey } from './sample-track.ts';

/** A key on `to` whose curves reproduce the track's motion from `from`. The track must have no key between them. */
function keyOfPiece(track: Track, from: number, to: number, fixedAxis?: Vec3): Key {
  const sampled = keyAt(track, to) ?? sampleKey(track, to, fixedAxis);
  const isFov = (index: number): boolean => track.kind === 'camera' && index === 7;
  const key = {
    ...sampled,
    values: Array.from(sampled.values, (value, at) => (isFov(at) ? Math.round(value) : value)),
  };
  const next = keyAfter(track, from);
  if (!next || from === to) return key;
  const start = keyAtOrBefore(track, from)?.frame ?? 0;
  const [t0, t1] = [from, to].map((frame) => (frame - start) / (next.frame - start));
  const pieces = new Map<string, Curve>();
  const curves = Array.from({ length: next.curves.length / 4 }, (_, channel) => {
    const whole = curveAt(next.curves, channel * 4);
    const piece = pieces.get(whole.join()) ?? cutCurve(whole, t0, t1);
    pieces.set(whole.join(), piece);
    return piece;
  });
  return { ...key, curves: curves.flat() };
}

/** `into` with keys that split the piece of `track` from `from` to `to` at `frame`. */
function halved(track: Track, into: Track, [from, to]: FrameRange, frame: number, fixedAxis?: Vec3): Track {
  const keys = [keyOfPiece(track, from, frame, fixedAxis), keyOfPiece(track, frame, to, fixedAxis)];
  return putKeys(into, columnsOf(track.kind, keys));
}

/** Inserts a key, and splits the segment's curves between its halves to change the motion as little as possible. */
export function splitAt(track: Track, frame: number, fixedAxis?: Vec3): Track {
  if (keyAt(track, frame)) return track;
  const [from, next] = [keyAtOrBefore(track, frame)?.frame ?? 0, keyAfter(track, frame)];
  return next?.curves.length && frame > from
    ? halved(track, track, [from, next.frame], frame, fixedAxis)
    : putKey(track, keyOfPiece(track, frame, frame, fixedAxis));
}

/** A frame near the middle. Keys store a whole-degree field of view, so a zoom is split where rounding is least. */
function frameToSplit(track: Track, [from, to]: FrameRange): number {
  const middle = (from + to) >> 1;
  const remainder = (frame: number): number => {
    const fov = sampleKey(track, frame).values[7];
    return Math.abs(fov - Math.round(fov));
  };
  let best = middle;
  const reach = track.kind === 'camera' ? Math.min(16, (to - from - 2) >> 2) : 0;
  for (let frame = middle - reach; frame <= middle + reach && reach > 0; frame++)
    if (remainder(frame) < remainder(best)) best = frame;
  return best;
}

function refined(track: Track, split: Track, [from, to]: FrameRange, fixedAxis?: Vec3): Track {
  if (to - from < 2 || playAlike(track, split, [[from + 1, to - 1]], fixedAxis)) return split;
  const frame = frameToSplit(track, [from, to]);
  const first = refined(track, halved(track, split, [from, to], frame, fixedAxis), [from, frame], fixedAxis);
  return refined(track, first, [frame, to], fixedAxis);
}

/**
 * Inserts a key so that one side of the frame keeps playing the same, whatever is edited on the other. Four bytes
 * cannot represent every piece of a curve, so that side gets as many extra keys as it needs.
 */
export function holdAt(track: Track, frame: number, side: 'before' | 'after', fixedAxis?: Vec3): Track {
  if (frame < 0 || frame > LIMITS.frame || keyAt(track, frame)) return track;
  const [split, next] = [splitAt(track, frame, fixedAxis), keyAfter(track, frame)];
  if (!next?.curves.length) return split;
  const from = keyAtOrBefore(track, frame)?.frame ?? 0;
  return refined(track, split, side === 'before' ? [from, frame] : [frame, next.frame], fixedAxis);
}

/** Adds keys at both ends of the range, so that the keys inside it fully determine what plays there. */
export function withEndKeys(track: Track, [first, last]: FrameRange, fixedAxis?: Vec3): Track {
  return holdAt(holdAt(track, first, 'after', fixedAxis), last, 'before', fixedAxis);
}

/** Adds keys on two frames, so that edits between them leave the motion before and after unchanged. */
export function holdAround(track: Track, before: number, after: number, fixedAxis?: Vec3): Track {
  const [head, tail] = [holdAt(track, before, 'before', fixedAxis), holdAt(track, after, 'after', fixedAxis)];
  if (head === track || tail === track) return head === track ? tail : head;
  // Each side is taken from the original track, since holding one side slightly changes the other.
  const [from, to] = [keyAtOrBefore(track, before)?.frame ?? 0, Math.min(NO_END, frameFrom(track, after))];
  if (frameFrom(track, before) < after) return putKeys(head, keysIn(tail, [[after, to]]));
  const sides = putKeys(putKeys(track, keysIn(head, [[from, before]])), keysIn(tail, [[after + 1, to]]));
  return putKey(sides, keyOfPiece(track, before, after, fixedAxis));
}

/** Removes the keys in the range, adding keys beside it so that the rest of the track plays the same. */
export function emptied(track: Track, [first, last]: FrameRange, fixedAxis?: Vec3): Track {
  // Stepped values need no key before the range. Nor does frame 0, which holds the rest value without one.
  const before = holdsValues(track.kind) || first === 1 ? -1 : first - 1;
  return removeKeys(holdAround(track, before, last + 1, fixedAxis), [[first, last]]);
}

/** The keys that reproduce the track's motion inside the range. */
export function keysPlaying(track: Track, range: FrameRange, fixedAxis?: Vec3): Track {
  const isHeld = holdsValues(track.kind);
  return sliceTrack(isHeld ? splitAt(track, range[0]) : withEndKeys(track, range, fixedAxis), range);
}

/** A track that plays like `inside` in the range, and like `outside` on every other frame. */
export function spliced(outside: Track, inside: Track, range: FrameRange, fixedAxis?: Vec3): Track {
  if (playAlike(outside, inside, [range], fixedAxis)) return outside;
  return overlayTrack(emptied(outside, range, fixedAxis), keysPlaying(inside, range, fixedAxis));
}
