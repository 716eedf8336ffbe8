import type { Vec3 } from '../../../formats/base/vectors.ts';
import { putKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { FrameRange } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { smoothstep } from '../../math/numbers.ts';
import { holdAround, splitAt } from '../../playback/sampling/split-track.ts';

/** The fades lie inside the range, and are counted in frames. */
export interface Span {
  readonly range: FrameRange;
  readonly fadeIn: number;
  readonly fadeOut: number;
}

/** Fades that would overlap are shortened in proportion, leaving one frame at full strength. */
function fitted(span: Span): Span {
  const { range, fadeIn, fadeOut } = span;
  const length = range[1] - range[0];
  if (fadeIn + fadeOut <= length) return span;
  const shortened = Math.round((length * fadeIn) / (fadeIn + fadeOut));
  return { range, fadeIn: shortened, fadeOut: length - shortened };
}

/** The weight of a correction on the frame, from 0 to 1. */
export function spanWeight(span: Span, frame: number): number {
  const { range, fadeIn, fadeOut } = fitted(span);
  if (frame < range[0] || frame > range[1]) return 0;
  const t = Math.min(1, fadeIn ? (frame - range[0]) / fadeIn : 1, fadeOut ? (range[1] - frame) / fadeOut : 1);
  return smoothstep(t);
}

/** Adds keys that hold the motion outside the span in place, and keys where the fades end. */
export function pinSpan(track: Track, span: Span, fixedAxis?: Vec3): Track {
  const { range, fadeIn, fadeOut } = fitted(span);
  const held = holdAround(track, range[0] - (fadeIn ? 0 : 1), range[1] + (fadeOut ? 0 : 1), fixedAxis);
  return splitAt(splitAt(held, range[0] + fadeIn, fixedAxis), range[1] - fadeOut, fixedAxis);
}

/** Lets `change` write into the values of each key that the span reaches. */
export function correctTrack(
  track: Track,
  span: Span,
  change: (values: Float32Array, weight: number, frame: number) => void,
  fixedAxis?: Vec3,
): Track {
  const pinned = pinSpan(track, span, fixedAxis);
  const keys = keysIn(pinned, [span.range]);
  const stride = TRACK_LAYOUTS[track.kind].values;
  keys.frames.forEach((frame, key) => {
    const weight = spanWeight(span, frame);
    if (weight > 0) change(keys.values.subarray(key * stride, (key + 1) * stride), weight, frame);
  });
  return putKeys(pinned, keys);
}
