import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import { ALL_FRAMES, type FrameRange, type FrameRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { add, distanceBetween } from '../../math/vectors.ts';
import { cameraFrame } from '../../playback/sampling/camera-frame.ts';
import { sampleKey, sampleValues } from '../../playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../playback/sampling/scene-keys.ts';
import { cutFrames } from '../../playback/scene/cuts.ts';
import { valuePart } from './fit-segment.ts';
import { DEFAULT_TOLERANCE, denseRuns } from './reduce-clip.ts';
import { keepFlagChanges } from './refit.ts';
import { createSpan, fitSpan, keysOfSpan, refitAround, withRuns } from './span.ts';

/** A camera that rotates in place is measured by the movement of a point this far ahead. */
export const NEAREST_VIEW = 20;
/** Keys store a whole-degree field of view, so dense keys are already this far from the intended zoom. */
const FOV_GRAIN = 0.501;

/** The largest distance between two cameras' eyes, targets, or corresponding points in view. */
export function cameraGap(a: Track, b: Track, frame: number): number {
  const [from, to] = [a, b].map((track) => {
    const camera = cameraOfKey(sampleKey(track, frame));
    const { eye, forward, up } = cameraFrame(camera);
    const seen = add(eye, forward, NEAREST_VIEW);
    return [eye, camera.target, seen, add(seen, up, NEAREST_VIEW / 2)];
  });
  return Math.max(...from.map((point, at) => distanceBetween(point, to[at])));
}

function reduceRun(track: Track, range: FrameRange, tolerance: number): { keys: KeyColumns; error: number } {
  const old = keysIn(track, [range]);
  const reach = old.values.reduce(
    (most, value, at) => (at % 8 === 6 ? Math.max(most, Math.abs(value)) : most),
    NEAREST_VIEW,
  );
  const parts = [
    ...[0, 1, 2].map((at) => valuePart(at, 1)),
    valuePart(3, 3, reach),
    valuePart(6, 1),
    valuePart(7, 1, Infinity, FOV_GRAIN),
  ];
  const plain = keepFlagChanges(createSpan(track, range, parts, tolerance * 0.7));
  const values = new Float64Array(8);
  for (let at = 0; at < plain.isKey.length; at++) {
    sampleValues(track, range[0] + at, values);
    plain.values.set(values, at * 8);
  }
  const span = { ...plain, keyValues: plain.values.map((value, at) => (at % 8 === 7 ? Math.round(value) : value)) };
  fitSpan(span);
  const errors = new Float64Array(span.isKey.length);
  for (let unchecked = [range]; unchecked.length > 0; ) {
    const fitted = withOnlyKeys(track, keysOfSpan(span));
    const astray: number[] = [];
    for (const [first, last] of unchecked) {
      for (let at = first - range[0]; at <= last - range[0]; at++) {
        errors[at] = cameraGap(track, fitted, range[0] + at);
        if (errors[at] <= tolerance) continue;
        span.slack[at] *= 0.6;
        astray.push(at);
      }
    }
    unchecked = refitAround(span, astray);
  }
  const keys = keysOfSpan(span);
  if (keys.frames.length >= old.frames.length) return { keys: old, error: 0 };
  return { keys, error: errors.reduce((worst, error) => Math.max(worst, error)) };
}

/**
 * Reduces camera keys, never adding any. Eye and target stay within the tolerance, and the field of view within half a
 * degree. Both keys of every cut are kept.
 */
export function reduceCamera(
  track: Track,
  {
    tolerance = DEFAULT_TOLERANCE,
    ranges = ALL_FRAMES,
  }: { readonly tolerance?: number; readonly ranges?: FrameRanges } = {},
): { track: Track; error: number } {
  const runs = denseRuns(track, ranges, new Set(cutFrames(track))).map((run) => reduceRun(track, run, tolerance));
  return {
    track: withRuns(
      track,
      runs.map(({ keys }) => keys),
    ),
    error: runs.reduce((worst, { error }) => Math.max(worst, error), 0),
  };
}
