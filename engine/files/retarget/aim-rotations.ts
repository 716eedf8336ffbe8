import { quatn } from 'wgpu-matrix';
import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { inverse, multiply, normalized, swing } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { across, cross, dot, scaled, unit, X, Y, Z } from '../../math/vectors.ts';

export const AXES = [X, Y, Z].flatMap((axis) => [axis, scaled(axis, -1)]);

/** Snaps a unit direction to a coordinate axis if their dot product exceeds `cosine`. */
export function snapped(direction: Vec3, cosine: number): Vec3 {
  return AXES.find((axis) => dot(axis, direction) > cosine) ?? direction;
}

/** The rotation, corrected by the least amount that points `direction` along `to`. */
export const aimed = (rotation: Quat, direction: Vec3, to: Vec3): Quat =>
  multiply(swing(rotate(rotation, direction), to), rotation);

/** The rotation that takes X along `first`, and Y as near to `second` as possible. */
export function rotationOfAxes(first: Vec3, second: Vec3): Quat {
  const x = unit(first);
  const y = across(second, x);
  return normalized(quatAt(quatn.fromMat([...x, 0, ...y, 0, ...cross(x, y), 0]), 0));
}

/** The rotation that takes `from[0]` onto `to[0]`, and `from[1]` as near to `to[1]` as possible. */
export function rotationOfPairs(from: readonly [Vec3, Vec3], to: readonly [Vec3, Vec3]): Quat {
  return multiply(rotationOfAxes(...to), inverse(rotationOfAxes(...from)));
}
