import { quatn, vec3n } from 'wgpu-matrix';
import type { Quat, Vec3 } from '../../../formats/vectors.ts';
import { cross, DEGREE, dot, unit } from '../geometry.ts';

export const UNTURNED: Quat = [0, 0, 0, 1];

function quatOf([x, y, z, w]: readonly number[]): Quat {
  return [x, y, z, w];
}

export function about(axis: Vec3, degrees: number): Quat {
  return quatOf(quatn.fromAxisAngle([...unit(axis)], degrees * DEGREE));
}

/** `b` acts first. */
export function product(a: Quat, b: Quat): Quat {
  return quatOf(quatn.multiply([...a], [...b]));
}

export function inverse([x, y, z, w]: Quat): Quat {
  return [-x, -y, -z, w];
}

export function turned(q: Quat, v: Vec3): Vec3 {
  const [x, y, z] = vec3n.transformQuat([...v], [...q]);
  return [x, y, z];
}

/** The shortest turn from one direction to another. */
export function swing(from: Vec3, to: Vec3): Quat {
  return quatOf(quatn.rotationTo([...unit(from)], [...unit(to)]));
}

/** Degrees about a unit axis that bring one direction nearest to another. */
export function twist(axis: Vec3, from: Vec3, to: Vec3): number {
  return Math.atan2(dot(axis, cross(from, to)), dot(from, to) - dot(from, axis) * dot(to, axis)) / DEGREE;
}

/** In degrees, as the dancer feels them: bow forwards, turn to her left, lean to her left. */
export function posture(bow: number, turn: number, lean: number): Quat {
  return product(about([0, 1, 0], -turn), product(about([1, 0, 0], -bow), about([0, 0, 1], -lean)));
}

/** The same rotation for a bone on her other side. */
export function reflected([x, y, z, w]: Quat): Quat {
  return [x, -y, -z, w];
}
