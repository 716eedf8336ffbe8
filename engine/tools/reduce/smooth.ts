import type { Vec3 } from '../../../formats/base/vectors.ts';
import { putKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { clamp } from '../../math/numbers.ts';
import { normalizeAt } from '../../math/quaternions.ts';
import { dotOfRotations } from '../../math/transform.ts';
import { createBoneSampler, sampleBone } from '../../playback/sampling/bone-sampler.ts';
import { sampleKey, sampleValues } from '../../playback/sampling/sample-track.ts';
import { cutFrames } from '../../playback/scene/cuts.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import { denseRuns } from './reduce-clip.ts';

/** The filter's width in frames. This default removes frame-to-frame jitter but keeps a quick step. */
export const DEFAULT_SMOOTHING = 1.5;

/** A Gaussian blur. The series is point-reflected past its ends, which preserves their values and slopes. */
function blur(series: Float64Array, width: number): Float64Array {
  const last = series.length - 1;
  const reach = Math.min(last, Math.ceil(3 * width));
  const weights = Array.from({ length: reach + 1 }, (_, offset) => Math.exp(-(offset ** 2) / (2 * width ** 2)));
  const total = weights.reduce((sum, weight) => sum + 2 * weight, -1);
  const at = (i: number): number =>
    i < 0 ? 2 * series[0] - series[-i] : i > last ? 2 * series[last] - series[2 * last - i] : series[i];
  return series.map((value, i) => {
    let sum = value;
    for (let offset = 1; offset <= reach; offset++) sum += weights[offset] * (at(i - offset) + at(i + offset));
    return sum / total;
  });
}

/** Adds back a blur of what the blur removed, so that real moves keep their size. Clamped to the old range. */
function smoothSeries(series: Float64Array, width: number): Float64Array {
  const once = blur(series, width);
  const twice = blur(once, width);
  const [low, high] = [series.reduce((a, b) => Math.min(a, b)), series.reduce((a, b) => Math.max(a, b))];
  return once.map((value, i) => clamp(2 * value - twice[i], low, high));
}

function smoothRun(track: Track, [first, last]: FrameRange, width: number, fixedAxis?: Vec3): Track {
  const stride = TRACK_LAYOUTS[track.kind].values;
  const sampler = track.kind === 'bone' ? createBoneSampler(track, fixedAxis) : undefined;
  const channels = Array.from({ length: stride }, () => new Float64Array(last - first + 1));
  const values = new Float64Array(stride);
  for (let at = 0; at <= last - first; at++) {
    if (sampler) sampleBone(sampler, first + at, values, 0);
    else sampleValues(track, first + at, values);
    const flips = sampler && at > 0 && [3, 4, 5, 6].reduce((dot, i) => dot + values[i] * channels[i][at - 1], 0) < 0;
    for (let i = 0; i < stride; i++) channels[i][at] = flips && i >= 3 ? -values[i] : values[i];
  }
  // A camera's field of view is in whole degrees, and is not smoothed.
  const smoothed = channels.map((series, i) =>
    track.kind === 'camera' && i === 7 ? series : smoothSeries(series, width),
  );
  const keys = keysIn(track, [[first + 1, last - 1]]);
  keys.frames.forEach((frame, key) => {
    if (smoothed.every((series, i) => series[frame - first] === channels[i][frame - first])) return;
    for (let i = 0; i < stride; i++) values[i] = smoothed[i][frame - first];
    if (sampler) normalizeAt(values, 3);
    keys.values.set(values, key * stride);
  });
  return putKeys(track, keys);
}

/** The smallest change in one frame that can count as a jump: in model units, radians and morph weight. */
const MIN_JUMP = { place: 1, angle: 0.5, weight: 0.6 } as const;
/** A jump is this many times the steps on both sides. A noise spike goes out and back, so it does not count. */
const JUMP_RATIO = 4;

/** The frames on which a bone or morph changes instantly, like a camera cut. */
function jumpsOf(track: Track, ranges: FrameRanges): number[] {
  const sampler = track.kind === 'bone' ? createBoneSampler(track) : undefined;
  const [from, to] = [new Float64Array(LOCAL_STRIDE), new Float64Array(LOCAL_STRIDE)];
  const stepInto = (frame: number): number => {
    if (frame < 1) return 0;
    if (!sampler)
      return Math.abs(sampleKey(track, frame).values[0] - sampleKey(track, frame - 1).values[0]) / MIN_JUMP.weight;
    sampleBone(sampler, frame - 1, from, 0);
    sampleBone(sampler, frame, to, 0);
    const cosine = Math.abs(dotOfRotations(from, to));
    const moved = Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
    return Math.max(moved / MIN_JUMP.place, (2 * Math.acos(Math.min(1, cosine))) / MIN_JUMP.angle);
  };
  return [...keysIn(track, ranges).frames].filter((frame, key, frames) => {
    const step = frames[key - 1] === frame - 1 ? stepInto(frame) : 0;
    return step >= 1 && step > JUMP_RATIO * Math.max(stepInto(frame - 1), stepInto(frame + 1));
  });
}

export const canBeSmoothed = ({ kind }: Track): boolean => kind === 'bone' || kind === 'morph' || kind === 'camera';

/** Removes jitter from bone, morph and camera keys. Keys keep their frames, and cuts and jumps are not smoothed. */
export function smoothTrack(track: Track, ranges: FrameRanges, width: number, fixedAxis?: Vec3): Track {
  if (!canBeSmoothed(track)) return track;
  const runs = denseRuns(track, ranges, new Set(track.kind === 'camera' ? cutFrames(track) : jumpsOf(track, ranges)));
  return runs.reduce((smoothed, run) => smoothRun(smoothed, run, width, fixedAxis), track);
}
