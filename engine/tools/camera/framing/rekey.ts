import { putKeys, removeKeys } from '../../../document/change-keys.ts';
import { columnsOf, type Key } from '../../../document/columns.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { uniteRanges } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { emptyTrack, lastFrameOfTrack, type Track } from '../../../document/track.ts';
import { quantile } from '../../../math/numbers.ts';
import { halfTangent, keyOfCamera, withWholeFov } from '../../../playback/sampling/scene-keys.ts';
import { cutFrames } from '../../../playback/scene/cuts.ts';
import { reduceCamera } from '../../reduce/reduce-camera.ts';

/** The picture's height at the target's distance, but never less than that of a close-up. */
export function heightAtTarget({ distance, fov }: CameraState): number {
  return Math.max(4, 2 * Math.abs(distance) * halfTangent(fov));
}

/** A key for each view, from frame 0, to be reduced. Its field of view is not yet rounded. */
export function denseTrack(views: readonly CameraState[]): Track {
  return trackOfKeys(
    views.map((view, frame) => {
      const key = keyOfCamera(frame, view);
      return { ...key, values: Array.from(key.values).with(7, view.fov) };
    }),
  );
}

/** Reduces a view for each frame to a few keys from frame 0. `tolerance` is a fraction of the picture's height. */
export function keysForViews(views: readonly CameraState[], tolerance: number): Track {
  const dense = denseTrack(views);
  const { track } = reduceCamera(dense, { tolerance: tolerance * quantile(views.map(heightAtTarget), 0.1) });
  // Keys store a whole-degree field of view. The distance compensates, and the two share a curve to avoid judder.
  const keys = keysIn(track);
  keys.frames.forEach((frame, key) => {
    const { distance, fov } = withWholeFov(views[frame]);
    keys.values.set([distance, fov], key * 8 + 6);
    const rounded = (at: number): boolean => !Number.isInteger(views[at].fov);
    if (key > 0 && (rounded(frame) || rounded(keys.frames[key - 1]))) {
      keys.curves.copyWithin(key * 24 + 20, key * 24 + 16, key * 24 + 20);
    }
  });
  return putKeys(track, keys);
}

export function trackOfKeys(keys: readonly Key[]): Track {
  return putKeys(emptyTrack('camera'), columnsOf('camera', keys));
}

/** Removes a key from each pair that would count as a cut, so that a fast move leaves its shot in one piece. */
export function withoutCuts(track: Track): Track {
  const last = lastFrameOfTrack(track);
  const spare = Array.from(cutFrames(track), (cut) => (cut > 1 ? cut - 1 : cut)).filter((frame) => frame < last);
  return spare.length === 0 ? track : withoutCuts(removeKeys(track, uniteRanges(spare.map((frame) => [frame, frame]))));
}
