import type { Model } from '../../formats/pmx/model.ts';
import type { Vec3 } from '../../formats/vectors.ts';
import { curveAt } from '../animation/curve.ts';
import { cutCurve } from '../animation/cut-curve.ts';
import { unitAxis } from '../animation/ik-chain.ts';
import { sampleKey } from '../animation/sample-track.ts';
import { putKey, putKeys } from '../document/change-keys.ts';
import { type Clip, mapTracks } from '../document/clip.ts';
import { type Key, shiftColumns } from '../document/columns.ts';
import { keyAfter, keyAt, keyAtOrBefore, keysIn } from '../document/find-keys.ts';
import type { FrameRange } from '../document/ranges.ts';
import type { Track } from '../document/track.ts';
import { bindClip } from '../io/bind.ts';

/** Sets a key at the frame, and shares the segment's curves out between its two halves so that the motion stays. */
export function splitAt(track: Track, frame: number, fixedAxis?: Vec3): Track {
  if (keyAt(track, frame)) return track;
  const sampled = sampleKey(track, frame, fixedAxis);
  const isFov = (index: number): boolean => track.kind === 'camera' && index === 7;
  const values = Array.from(sampled.values, (value, index) => (isFov(index) ? Math.round(value) : value));
  const key: Key = { ...sampled, values };
  const next = keyAfter(track, frame);
  const from = keyAtOrBefore(track, frame)?.frame ?? 0;
  if (!next || next.curves.length === 0 || frame === from) return putKey(track, key);
  const t = (frame - from) / (next.frame - from);
  const pieces = (start: number, end: number): number[] =>
    Array.from({ length: next.curves.length / 4 }, (_, channel) =>
      cutCurve(curveAt(next.curves, channel * 4), start, end),
    ).flat();
  return putKey(putKey(track, { ...key, curves: pieces(0, t) }), { ...next, curves: pieces(t, 1) });
}

/** The range alone, with a key at both ends of every track, moved to start at frame 0. */
export function trimClip(clip: Clip, range: FrameRange, model?: Model): Clip {
  const binding = model && bindClip(clip, model);
  return mapTracks(clip, (track, id) => {
    const axis = track.kind === 'bone' ? unitAxis(model?.bones[binding?.get(id) ?? -1]?.fixedAxis) : undefined;
    const keys = keysIn(splitAt(splitAt(track, range[0], axis), range[1], axis), [range]);
    return putKeys({ ...track, chunks: [] }, shiftColumns(keys, -range[0]));
  });
}
