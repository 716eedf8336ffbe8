import { putKeys } from '../../../document/change-keys.ts';
import { columnsOf, type Key } from '../../../document/columns.ts';
import { keysIn } from '../../../document/find-keys.ts';
import type { ActorId, Project } from '../../../document/project.ts';
import { type FrameRanges, uniteRanges } from '../../../document/ranges.ts';
import { endOfScene } from '../../../document/stray-keys.ts';
import { lastFrameOfTrack, type Track } from '../../../document/track.ts';
import { keyOfCamera, withWholeFov } from '../../../playback/sampling/scene-keys.ts';
import { splitAt } from '../../../playback/sampling/split-track.ts';
import { Evaluator, outsideParentAt } from '../../../playback/scene/evaluator.ts';
import { cameraParentTrack, cameraTrack } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';

/** The frames on which a parent track follows any bone, or one of `actor`'s if given, up to the project's end. */
export function followedRanges(project: Project, parentTrack: Track, actor?: ActorId): FrameRanges {
  const { frames } = keysIn(parentTrack);
  const last = Math.max(endOfScene(project), lastFrameOfTrack(parentTrack));
  const ranges = Array.from(frames, (frame, index) => [frame, (frames[index + 1] ?? last + 1) - 1] as const);
  return uniteRanges(
    ranges.filter(([frame]) => {
      const outsideParent = outsideParentAt(project, parentTrack, frame);
      return outsideParent && (actor ?? outsideParent.actor) === outsideParent.actor;
    }),
  );
}

/** Replaces the ranges with a key on every frame. Outside them the track moves as before. */
export function bakeRanges(track: Track, ranges: FrameRanges, last: number, keyAt: (frame: number) => Key): Track {
  let bounded = track;
  const keys: Key[] = [];
  for (const [first, end] of ranges) {
    if (first > 0) bounded = splitAt(bounded, first - 1);
    if (end < last) bounded = splitAt(bounded, end + 1);
    for (let frame = first; frame <= end; frame++) keys.push(keyAt(frame));
  }
  return putKeys(bounded, columnsOf(track.kind, keys));
}

/** The camera track in world space, since a VMD cannot store that the camera follows a bone. */
export function bakeCamera(project: Project, models: Models, ranges?: FrameRanges): Track {
  const evaluator = new Evaluator(project, models);
  return bakeRanges(
    cameraTrack(project),
    ranges ?? followedRanges(project, cameraParentTrack(project)),
    endOfScene(project),
    (frame) => keyOfCamera(frame, withWholeFov(evaluator.camera(frame))),
  );
}
