import type { Vec3 } from '../../../formats/base/vectors.ts';
import { PHYSICS_OFF } from '../../../formats/vmd/vmd.ts';
import { putKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { FrameRange } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { Switch, switchAt } from '../sampling/physics-switches.ts';
import { holdAround, splitAt } from '../sampling/split-track.ts';

/** How many frames a bone takes to blend from its simulated pose to its keyed pose. */
export const LEAVING_FRAMES = 6;

/** A bone stops being simulated at the key before an "off" key, so this adds a key shortly before `offFrame`. */
function withLateLeaving(track: Track, offFrame: number, fixedAxis: Vec3 | undefined): Track {
  const from = offFrame - LEAVING_FRAMES;
  const leavesSooner = from > 0 && keysIn(track, [[from, offFrame - 1]]).frames.length === 0;
  return leavesSooner && switchAt(track, from) === Switch.leaving ? splitAt(track, from, fixedAxis) : track;
}

/** Switches physics on or off over a range, restoring the previous state on its last frame. The pose is unchanged. */
export function switchOver(track: Track, [first, last]: FrameRange, on: boolean, fixedAxis?: Vec3): Track {
  const bounded = holdAround(track, first, last, fixedAxis);
  const keys = keysIn(bounded, [[first, Math.max(first, last - 1)]]);
  for (let at = 0; at < keys.flags.length; at += 2) keys.flags.set(on ? [0, 0] : PHYSICS_OFF, at);
  return withLateLeaving(putKeys(bounded, keys), on ? last : first, fixedAxis);
}
