import type { Vec3 } from '../../formats/vectors.ts';
import { LOCAL_STRIDE } from '../animation/bone-sampler.ts';
import { quatAt } from '../animation/transform.ts';
import { keysIn } from '../document/find-keys.ts';
import type { Track } from '../document/track.ts';
import { eulerOfQuat } from './rotations.ts';

export interface EulerTrack {
  readonly frames: Uint32Array;
  /** X, Y and Z for each key: radians, meaning Ry Rx Rz. */
  readonly angles: Float64Array;
}

const known = new WeakMap<Track, EulerTrack>();

/** A bone's rotations as angles that never jump by a whole turn. The arrays are shared: never write into them. */
export function eulerTrack(track: Track): EulerTrack {
  const cached = known.get(track);
  if (cached) return cached;
  const { frames, values } = keysIn(track);
  const angles = new Float64Array(frames.length * 3);
  let previous: Vec3 | undefined;
  for (let key = 0; key < frames.length; key++) {
    previous = eulerOfQuat(quatAt(values, key * LOCAL_STRIDE + 3), previous);
    angles.set(previous, key * 3);
  }
  known.set(track, { frames, angles });
  return { frames, angles };
}
