import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { putKeys } from '../../document/change-keys.ts';
import { countUpTo } from '../../document/columns.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { FrameRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { aboutAxis, eulerOfQuat, quatOfEuler, twistAbout } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { vec3At } from '../../math/vectors.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import { eulerTrack } from '../edit/euler-track.ts';

/** The Euler angles, in radians, that the graph shows near the frame. For a fixed-axis bone: [twist, 0, 0]. */
export function anglesOf(track: Track, frame: number, rotation: Quat, fixedAxis?: Vec3): Vec3 {
  if (fixedAxis) return [twistAbout(rotation, fixedAxis), 0, 0];
  const { frames, angles } = eulerTrack(track);
  const key = Math.max(0, countUpTo(frames, frame) - 1);
  return eulerOfQuat(rotation, frames.length > 0 ? vec3At(angles, key * 3) : undefined);
}

export function withAngle(angles: Vec3, axis: number, radians: number, fixedAxis?: Vec3): Quat {
  return fixedAxis ? aboutAxis(fixedAxis, radians) : quatOfEuler(vec3At(angles.with(axis, radians), 0));
}

/** Changes one Euler angle of each key in the ranges. A key whose angle is unchanged keeps its exact bits. */
export function changeAngles(
  track: Track,
  ranges: FrameRanges,
  axis: number,
  change: (radians: number) => number,
  fixedAxis?: Vec3,
): Track {
  const keys = keysIn(track, ranges);
  keys.frames.forEach((frame, key) => {
    const at = key * LOCAL_STRIDE + 3;
    const angles = anglesOf(track, frame, quatAt(keys.values, at), fixedAxis);
    const next = change(angles[axis]);
    if (next !== angles[axis]) keys.values.set(withAngle(angles, axis, next, fixedAxis), at);
  });
  return putKeys(track, keys);
}
