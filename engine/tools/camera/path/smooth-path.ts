import type { KeyColumns } from '../../../../formats/vmd/vmd.ts';
import { columnsOf } from '../../../document/columns.ts';
import { keysIn } from '../../../document/find-keys.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { Track } from '../../../document/track.ts';
import { ease } from '../../../math/curve.ts';
import { CAMERA_CURVE_OF_VALUE, sampleFlag } from '../../../playback/sampling/sample-track.ts';
import { atEvenSpeed } from './even-speed.ts';
import { keysAlong } from './key-path.ts';
import { type EndSpeeds, splineThrough, type View } from './spline.ts';

const INSTANT = 0.01;

/** The speeds at both ends of the keys, so that a shot that eases in or out still does after smoothing. */
function endSpeeds({ curves, frames }: KeyColumns): EndSpeeds {
  const fractions = (key: number, slope: (at: number) => number): View =>
    CAMERA_CURVE_OF_VALUE.map((curve) => Math.min(1, slope(key * 24 + curve * 4) / INSTANT));
  return [
    fractions(1, (at) => ease(curves, at, INSTANT)),
    fractions(frames.length - 1, (at) => 1 - ease(curves, at, 1 - INSTANT)),
  ];
}

/**
 * Replacement keys for `range`, which must contain no cut, so that the camera passes through the old keys without a
 * kink. With `even`, the inner keys move in time. Undefined if there is nothing to smooth.
 */
export function smoothPath(track: Track, range: FrameRange, even: boolean): KeyColumns | undefined {
  const old = keysIn(track, [range]);
  const count = old.frames.length;
  if (count < (even ? 2 : 3)) return undefined;
  const [first, length] = [old.frames[0], old.frames[count - 1] - old.frames[0]];
  const times = Array.from(old.frames, (frame) => frame - first);
  const given = times.map((_, key): View => Array.from(old.values.subarray(key * 8, key * 8 + 8)));
  const timed = (): { views: View[]; passes: number[] } => {
    const curve = splineThrough(times, given, endSpeeds(old));
    return { views: Array.from({ length: length + 1 }, (_, frame) => curve(frame)), passes: times };
  };
  const path = even ? atEvenSpeed(given, length) : timed();
  if (!path) return undefined;
  const start = { frame: 0, values: given[0], curves: old.curves.subarray(0, 24) };
  const keys = [start, ...keysAlong(path.views, path.passes)];
  return columnsOf(
    'camera',
    keys.map((key) => ({ ...key, frame: first + key.frame, flags: [sampleFlag(track, first + key.frame)] })),
  );
}

/** Splits a range wherever keys are one frame apart, since MMD does not interpolate between those. */
export function curvedRuns(track: Track, range: FrameRange): FrameRange[] {
  const runs: [number, number][] = [];
  for (const frame of keysIn(track, [range]).frames) {
    const run = runs.at(-1);
    if (run && frame > run[1] + 1) run[1] = frame;
    else runs.push([frame, frame]);
  }
  return runs.filter(([first, last]) => first < last);
}
