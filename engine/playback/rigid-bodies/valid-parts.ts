/** Bodies and joints with every number in a range that single-precision Bullet can work with. */

import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BodyMode, BodyShape, type Joint, type RigidBody } from '../../../formats/pmx/model.ts';
import { distanceBetween } from '../../math/vectors.ts';

/** No part of a model is further than this from its origin. */
const MAX_PLACE = 1e4;
/** A joint further than this from its bodies is treated as damaged. */
const MAX_ARM = 200;
/** The size given to a body that has none. */
const FALLBACK_SIZE = 0.2;

export function within(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, Number.isNaN(value) ? 0 : value));
}

function eachWithin([x, y, z]: Vec3, min: number, max: number): Vec3 {
  return [within(x, min, max), within(y, min, max), within(z, min, max)];
}

export function boundingRadius({ shape, size: [x, y, z] }: RigidBody): number {
  return shape === BodyShape.box ? Math.hypot(x, y, z) : shape === BodyShape.capsule ? x + y / 2 : x;
}

/** Clamps a body's numbers. A body with no mass or no valid position cannot be simulated, so it follows its bone. */
export function validBody(body: RigidBody): RigidBody {
  const placed = body.position.every((value) => Math.abs(value) <= MAX_PLACE);
  const moves = (body.mode === BodyMode.simulated || body.mode === BodyMode.rotatesOnly) && body.mass > 0 && placed;
  const sized = body.size.slice(0, body.shape === BodyShape.box ? 3 : body.shape === BodyShape.capsule ? 2 : 1);
  const hasSize = sized.some((value) => value > 0.01);
  return {
    ...body,
    mode: moves ? body.mode : BodyMode.follows,
    group: body.group & 15,
    mask: placed && hasSize ? body.mask & 0xffff : 0,
    size: hasSize ? eachWithin(body.size, 0.01, 1000) : [FALLBACK_SIZE, FALLBACK_SIZE, FALLBACK_SIZE],
    position: eachWithin(body.position, -MAX_PLACE, MAX_PLACE),
    rotation: eachWithin(body.rotation, -1e4, 1e4),
    mass: within(body.mass, 0, 1e38),
    linearDamping: within(body.linearDamping, 0, 1),
    angularDamping: within(body.angularDamping, 0, 1),
    restitution: within(body.restitution, 0, 1),
    friction: within(body.friction, 0, 100),
  };
}

/** Clamps a joint's numbers. Returns undefined unless it joins two different bodies that lie near it. */
export function validJoint(joint: Joint, bodies: readonly RigidBody[]): Joint | undefined {
  const [a, b] = [bodies[joint.bodyA], bodies[joint.bodyB]];
  if (!a || !b || a === b) return undefined;
  if (![a, b].every(({ position }) => distanceBetween(position, joint.position) <= MAX_ARM)) return undefined;
  return {
    ...joint,
    rotation: eachWithin(joint.rotation, -1e4, 1e4),
    linearMin: eachWithin(joint.linearMin, -MAX_ARM, MAX_ARM),
    linearMax: eachWithin(joint.linearMax, -MAX_ARM, MAX_ARM),
    angularMin: eachWithin(joint.angularMin, -1e4, 1e4),
    angularMax: eachWithin(joint.angularMax, -1e4, 1e4),
    linearStiffness: eachWithin(joint.linearStiffness, 0, 1e38),
    angularStiffness: eachWithin(joint.angularStiffness, 0, 1e38),
  };
}
