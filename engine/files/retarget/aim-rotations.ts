import { quatn } from 'wgpu-matrix';
import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { inverse, multiply, NO_ROTATION, normalized } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { across, cross, dot, lengthOf, scaled, unit, X, Y, Z } from '../../math/vectors.ts';

export const AXES = [X, Y, Z].flatMap((axis) => [axis, scaled(axis, -1)]);

/** The axis that is nearer to a unit direction than this cosine, or else the direction. */
export function snapped(direction: Vec3, cosine: number): Vec3 {
  return AXES.find((axis) => dot(axis, direction) > cosine) ?? direction;
}

/** The shortest turn that points `from` along `to`. */
export function swing(from: Vec3, to: Vec3): Quat {
  const lengths = lengthOf(from) * lengthOf(to);
  if (!(lengths > 0)) return NO_ROTATION;
  const w = lengths + dot(from, to);
  if (w > lengths * 1e-12) return normalized([...cross(from, to), w]);
  return [...unit(cross(from, Math.abs(unit(from)[1]) < 0.9 ? Y : X)), 0];
}

/** The turn, corrected by as little as will point `direction` along `to`. */
export const aimed = (turn: Quat, direction: Vec3, to: Vec3): Quat =>
  multiply(swing(rotate(turn, direction), to), turn);

/** The turn that takes X along `first`, and Y as near to `second` as it then can. */
export function rotationOfAxes(first: Vec3, second: Vec3): Quat {
  const x = unit(first);
  const y = across(second, x);
  return normalized(quatAt(quatn.fromMat([...x, 0, ...y, 0, ...cross(x, y), 0]), 0));
}

/** Takes the first of one pair of directions onto the first of the other, and the second as near as it then can. */
export function rotationOfPairs(from: readonly [Vec3, Vec3], to: readonly [Vec3, Vec3]): Quat {
  return multiply(rotationOfAxes(...to), inverse(rotationOfAxes(...from)));
}

/** Radians, within half a turn, of the part of a turn that is about a unit axis and acts first. */
export function twistAbout([x, y, z, w]: Quat, axis: Vec3): number {
  return 2 * Math.atan2(dot([x, y, z], axis) * (w < 0 ? -1 : 1), Math.abs(w));
}
