import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { putKey, removeKeys } from '../../document/change-keys.ts';
import { countKeysIn, extentIn, keyAt, keysIn } from '../../document/find-keys.ts';
import { type ActorId, type Project, SCENE_CLIP, withTrack } from '../../document/project.ts';
import { type FrameRanges, NO_END } from '../../document/ranges.ts';
import { emptyTrack, type Track } from '../../document/track.ts';
import { add, minus, ORIGIN, vec3At } from '../../math/vectors.ts';
import { REST_KEYS } from '../../playback/sampling/sample-track.ts';
import { spliced } from '../../playback/sampling/split-track.ts';
import { Evaluator, outsideParentAt } from '../../playback/scene/evaluator.ts';
import { cameraParentTrack, cameraTrack } from '../../playback/scene/shots.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { bakeCamera, followedRanges } from '../camera/framing/bake-camera.ts';
import { heldToEnd } from '../edit/footprint.ts';

/** The frames on which the camera follows one of the actor's bones. */
export function framesFollowing(project: Project, id: ActorId): FrameRanges {
  return followedRanges(project, cameraParentTrack(project), id);
}

/** Stops the camera following anything in the ranges, and bakes its view there into keys. */
export function withCameraLetGo(project: Project, models: Models, ranges: FrameRanges): Project {
  if (ranges.length === 0) return project;

  const nothingFollowed = putKey(emptyTrack('parent'), REST_KEYS.parent);
  const parent = ranges.reduce(
    (track, range) => spliced(track, nothingFollowed, heldToEnd(project, range)),
    cameraParentTrack(project),
  );
  return withTrack(withTrack(project, SCENE_CLIP, parent), SCENE_CLIP, bakeCamera(project, models, ranges));
}

/**
 * Repairs the camera after keys were deleted. Targets are relative to the followed bone, so no segment may cross a
 * change of parent. A range with one parent keeps a key at each end, or loses its parent key if it has no keys left.
 */
export function withFollowsKept(before: Project, after: Project): Project {
  const old = cameraTrack(before);
  let [camera, parent] = [cameraTrack(after), cameraParentTrack(after)];
  if (camera === old || parent.chunks.length === 0) return after;
  const starts = [...new Set([0, ...keysIn(parent).frames])];
  for (const [index, first] of starts.entries()) {
    const last = (starts[index + 1] ?? NO_END + 1) - 1;
    const extent = extentIn(camera, [[first, last]]);
    if (!extent && countKeysIn(old, [[first, last]]) > 0) parent = removeKeys(parent, [[first, first]]);
    for (const [end, frame] of [first, last].entries()) {
      const nearest = extent && keyAt(camera, extent[end]);
      if (nearest && frame > 0 && keyAt(old, frame) && !keyAt(camera, frame))
        camera = putKey(camera, { ...nearest, frame });
    }
  }
  return withTrack(withTrack(after, SCENE_CLIP, parent), SCENE_CLIP, camera);
}

/** Rewrites camera keys that are relative to the parent track `from`, to show the same view under the track `to`. */
export function retargeted(project: Project, models: Models, keys: KeyColumns, from: Track, to: Track): KeyColumns {
  const [evaluator, values] = [new Evaluator(project, models), keys.values.slice()];
  keys.frames.forEach((frame, key) => {
    if (outsideParentAt(project, from, frame) === outsideParentAt(project, to, frame)) return;
    const [was, is] = [from, to].map((track) => evaluator.followedBy(track, frame)?.position ?? ORIGIN);
    values.set(add(vec3At(values, key * 8), minus(was, is)), key * 8);
  });
  return { ...keys, values };
}
