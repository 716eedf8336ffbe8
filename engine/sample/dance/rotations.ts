import { quatn } from 'wgpu-matrix';
import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { DEGREE } from '../../math/numbers.ts';
import { multiply } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { angleAbout } from '../../math/vectors.ts';
import { unitOrUp } from '../dancer/geometry.ts';

export function about(axis: Vec3, degrees: number): Quat {
  return quatAt(quatn.fromAxisAngle([...unitOrUp(axis)], degrees * DEGREE), 0);
}

/** Degrees about a unit axis that bring one direction nearest to another. */
export function twist(axis: Vec3, from: Vec3, to: Vec3): number {
  return angleAbout(axis, from, to) / DEGREE;
}

/** A rotation from angles in degrees: bow forwards, yaw to the dancer's left, lean to the dancer's left. */
export function posture(bow: number, yaw: number, lean: number): Quat {
  return multiply(about([0, 1, 0], -yaw), multiply(about([1, 0, 0], -bow), about([0, 0, 1], -lean)));
}

/** The same rotation for the bone on the opposite side. */
export function reflected([x, y, z, w]: Quat): Quat {
  return [x, -y, -z, w];
}
