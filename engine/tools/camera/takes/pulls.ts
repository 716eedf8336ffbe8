import { overlayTrack, putKey, removeKeys, sliceTrack } from '../../../document/change-keys.ts';
import { frameFrom, keyAt, keyAtOrBefore, keysIn } from '../../../document/find-keys.ts';
import { type Project, SCENE_CLIP, withTrack } from '../../../document/project.ts';
import { ALL_FRAMES, type FrameRange } from '../../../document/ranges.ts';
import { type Track, withoutKeys } from '../../../document/track.ts';
import { TRACK_KINDS } from '../../../document/track-kinds.ts';
import { focusTrack, hasCamera, shotAt, shotsOf } from '../../../playback/scene/shots.ts';
import type { Footprint } from '../../edit/define-edit.ts';

/** The footprint of an edit that moves shots, and their focus pulls with them. */
export function ofPulls(project: Project): Footprint {
  return focusTrack(project).chunks.length > 0 ? [{ kind: 'focus', ranges: ALL_FRAMES }] : [];
}

/** The track with the pull in force repeated on a frame, since a pull ends with its shot and one may start there. */
export function pullsHeldAt(project: Project, frame: number, track = focusTrack(project)): Track {
  const held = keyAtOrBefore(track, frame);
  const isInForce = held && held.frame < frame && held.frame >= shotAt(shotsOf(project), frame).first;
  return isInForce ? putKey(track, { ...held, frame }) : track;
}

/** Replaces the pulls in a range with those of `pulls`. */
export function withPullsIn(project: Project, range: FrameRange, pulls: Track): Project {
  const [track, laid] = [focusTrack(project), sliceTrack(pulls, range)];
  if (JSON.stringify(keysIn(track, [range])) === JSON.stringify(keysIn(laid))) return project;
  return withTrack(project, SCENE_CLIP, overlayTrack(removeKeys(track, [range]), laid));
}

/** Removes the pulls in a range whose shots are replaced. Those that were set before there was a camera belong to no shot. */
export function withoutPullsIn(project: Project, before: Project, range: FrameRange): Project {
  return hasCamera(before) ? withPullsIn(project, range, withoutKeys(focusTrack(project))) : project;
}

/** The track with a key back to the subject at each cut that ends a pull, for edits that move keys as steps. */
export function pullsEndedAtCuts(project: Project, track = focusTrack(project)): Track {
  return shotsOf(project).reduce((ended, { first, last, index }, _, shots) => {
    const isOpen = index + 1 < shots.length && frameFrom(track, first) <= last && !keyAt(track, last + 1);
    return isOpen ? putKey(ended, { ...TRACK_KINDS[track.kind].rest, frame: last + 1 }) : ended;
  }, track);
}
