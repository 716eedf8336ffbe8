import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BodyMode, type Model, type RigidBody } from '../../../formats/pmx/model.ts';
import { inverse, quatOfEuler } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { add, dot, scaled, vec3Of, X, Y, Z } from '../../math/vectors.ts';
import { type Hull, hullOf, surfaceNear } from './hull.ts';

export interface BoneHull {
  readonly bone: number;
  readonly hull: Hull;
}

/** More than any trunk needs. It bounds the work on each frame. */
const MAX_COLLIDERS = 24;
/** A rigid body that stands further than this off the skin is too crude to go by. */
const CLOSE_FIT = 0.7;
const WAYS = [X, Y, Z].flatMap((axis) => [axis, scaled(axis, -1)]);

/** The rigid body's furthest point along a unit vector. */
function extremeOf({ shape, size, position, rotation }: RigidBody, way: Vec3): Vec3 {
  const turn = quatOfEuler(rotation);
  const own = rotate(inverse(turn), way);
  const end: Vec3 = [0, shape === 2 ? (Math.sign(own[1]) * size[1]) / 2 : 0, 0];
  const corner = shape === 1 ? vec3Of((axis) => Math.sign(own[axis]) * size[axis]) : add(end, own, size[0]);
  return add(position, rotate(turn, corner));
}

/** The rigid bodies that follow these bones and fit the skin closely. They hold clothes and hair off the body. */
export function collidersOf(
  model: Model,
  bones: readonly number[],
  skin: readonly BoneHull[],
  size: number,
): BoneHull[] {
  const isNearSkin = (point: Vec3): boolean => skin.some(({ hull }) => surfaceNear(hull, point, CLOSE_FIT * size));
  return model.rigidBodies
    .filter((body) => body.mode === BodyMode.follows && bones.includes(body.bone) && body.size[0] > 0)
    .filter((body) => WAYS.every((way) => isNearSkin(extremeOf(body, way))))
    .slice(0, MAX_COLLIDERS)
    .map((body) => ({ bone: body.bone, hull: hullOf((way) => dot(extremeOf(body, way), way), [false, false]) }));
}
