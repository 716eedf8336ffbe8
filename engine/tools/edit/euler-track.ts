import { memoize } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { type Chunk, keyCount, type Track } from '../../document/track.ts';
import { eulerOfQuat } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { vec3At } from '../../math/vectors.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';

export interface EulerTrack {
  readonly frames: Uint32Array;
  /** X, Y and Z for each key, in radians, composed as Ry Rx Rz. */
  readonly angles: Float64Array;
}

const knownChunks = new WeakMap<Chunk, Float64Array>();

/** Cached, since an edit leaves most chunks unchanged. The cache holds if the first key unwraps to the same angles. */
function chunkAngles(chunk: Chunk, before: Vec3 | undefined): Float64Array {
  let angle = eulerOfQuat(quatAt(chunk.values, 3), before);
  const cached = knownChunks.get(chunk);
  if (cached && angle.every((value, axis) => value === cached[axis])) return cached;
  const angles = new Float64Array(chunk.frames.length * 3);
  angles.set(angle);
  for (let key = 1; key < chunk.frames.length; key++) {
    angle = eulerOfQuat(quatAt(chunk.values, key * LOCAL_STRIDE + 3), angle);
    angles.set(angle, key * 3);
  }
  knownChunks.set(chunk, angles);
  return angles;
}

/** A bone's rotations as Euler angles that never jump by 360°. The arrays are shared: never write into them. */
export const eulerTrack = memoize((track: Track): EulerTrack => {
  const frames = new Uint32Array(keyCount(track));
  const angles = new Float64Array(frames.length * 3);
  let at = 0;
  for (const chunk of track.chunks) {
    frames.set(chunk.frames, at);
    angles.set(chunkAngles(chunk, at > 0 ? vec3At(angles, at * 3 - 3) : undefined), at * 3);
    at += chunk.frames.length;
  }
  return { frames, angles };
});
