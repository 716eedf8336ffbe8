import { keysIn } from '../../../engine/document/find-keys.ts';
import { type FrameRange, type FrameRanges, NO_END } from '../../../engine/document/ranges.ts';
import type { Track } from '../../../engine/document/track.ts';
import { TRACK_LAYOUTS, type TrackKind } from '../../../engine/document/track-kinds.ts';
import { memoize } from '../../../formats/base/memoize.ts';

/** The kinds whose first flag switches an IK, or the whole actor, on. */
const SWITCHES: readonly TrackKind[] = ['ik', 'visibility', 'accessory'];

/** The frames from each "off" key up to the next "on" key. Empty for a track that switches nothing. */
export const framesOff = memoize((track: Track): FrameRanges => {
  if (!SWITCHES.includes(track.kind)) return [];
  const { frames, flags } = keysIn(track);
  const ranges: FrameRange[] = [];
  let since: number | undefined;
  frames.forEach((frame, key) => {
    if (flags[key * TRACK_LAYOUTS[track.kind].flags] === 0) since ??= frame;
    else if (since !== undefined) {
      ranges.push([since, frame - 1]);
      since = undefined;
    }
  });
  return since === undefined ? ranges : [...ranges, [since, NO_END]];
});
