import { memoize } from '../../../formats/base/memoize.ts';
import { BodyMode, type Model, type RigidBody } from '../../../formats/pmx/model.ts';
import { distanceBetween } from '../../math/vectors.ts';
import { boundingRadius, validBody } from './valid-parts.ts';

/** Bullet's time and memory grow with the square of the bodies that are near each other. */
const PHYSICS_LIMITS = { bodies: 5000, touchingPairs: 200_000 } as const;

function mayCollide(a: RigidBody, b: RigidBody): boolean {
  const moves = a.mode !== BodyMode.follows || b.mode !== BodyMode.follows;
  return moves && (a.mask & (1 << b.group)) !== 0 && (b.mask & (1 << a.group)) !== 0;
}

function isCrowded(bodies: readonly RigidBody[]): boolean {
  const reach = bodies.map(boundingRadius);
  let pairs = 0;
  for (let a = 1; a < bodies.length && pairs <= PHYSICS_LIMITS.touchingPairs; a++) {
    for (let b = 0; b < a; b++) {
      if (!mayCollide(bodies[a], bodies[b])) continue;
      if (distanceBetween(bodies[a].position, bodies[b].position) < reach[a] + reach[b]) pairs++;
    }
  }
  return pairs > PHYSICS_LIMITS.touchingPairs;
}

/** Whether a model is too costly to simulate. The bones of such a model follow their keys. */
export const isTooHeavy = memoize(
  ({ rigidBodies }: Pick<Model, 'rigidBodies'>): boolean =>
    rigidBodies.length > PHYSICS_LIMITS.bodies || isCrowded(rigidBodies.map(validBody)),
);
