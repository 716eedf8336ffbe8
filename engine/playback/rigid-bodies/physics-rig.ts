import { memoize } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Joint, Model, RigidBody } from '../../../formats/pmx/model.ts';
import { RIGID } from '../../math/rigid.ts';
import { invert, transformOfPlacement } from '../../math/transform.ts';
import { distanceBetween, minus } from '../../math/vectors.ts';
import { findTethers, type Tether } from './find-tethers.ts';
import { balanceMasses, findIslands, type Island } from './islands.ts';
import { mendJoints } from './mend-joints.ts';
import { boundingRadius, within } from './valid-parts.ts';

export interface RigJoint extends Joint {
  /** The greatest distance between the centres of the joint's bodies. Infinite if the joint slides freely. */
  readonly reach: number;
}

/** A model's bodies and joints, made safe to simulate. Read-only, and shared by every actor that uses the model. */
export interface PhysicsRig {
  readonly bodies: readonly RigidBody[];
  readonly joints: readonly RigJoint[];
  readonly islands: readonly Island[];
  readonly tethers: readonly Tether[];
  /** The radius of each body's bounding sphere. */
  readonly radii: readonly number[];
  /** Each body relative to its bone, and the inverse: `RIGID` numbers for each body. */
  readonly onBone: Float64Array;
  readonly boneOnBody: Float64Array;
}

/** Per unit of mass or inertia. A step of 1/60 s cannot resolve a stiffer spring, which would only shake. */
const MAX_STIFFNESS = 2 * 60 ** 2;

function reachOf(joint: Joint, bodies: readonly RigidBody[]): number {
  const slide = joint.linearMin.map((min, axis) =>
    min > joint.linearMax[axis] ? Infinity : Math.max(Math.abs(min), Math.abs(joint.linearMax[axis])),
  );
  const arm = (body: number): number => distanceBetween(bodies[body].position, joint.position);
  return arm(joint.bodyA) + arm(joint.bodyB) + Math.hypot(...slide);
}

export const physicsRigOf = memoize((model: Pick<Model, 'bones' | 'rigidBodies' | 'joints'>): PhysicsRig => {
  const { bodies: validBodies, joints: validJoints } = mendJoints(model);
  const islands = findIslands(validBodies, validJoints);
  const { masses, scales } = balanceMasses(validBodies, islands);
  const bodies = validBodies.map((body, index) => ({ ...body, mass: masses[index] }));
  const joints = validJoints
    .filter(({ bodyA, bodyB }) => masses[bodyA] + masses[bodyB] > 0)
    .map((joint) => {
      const moved = masses[joint.bodyB] > 0 ? joint.bodyB : joint.bodyA;
      const arm = distanceBetween(bodies[moved].position, joint.position);
      const inertia = masses[moved] * (arm ** 2 + 0.4 * Math.hypot(...bodies[moved].size) ** 2);
      const scaled = (stiffness: Vec3, resistance: number): Vec3 => {
        const [x, y, z] = stiffness.map((value) => within(value * scales[moved], 0, MAX_STIFFNESS * resistance));
        return [x, y, z];
      };
      const [linearStiffness, angularStiffness] = [
        scaled(joint.linearStiffness, masses[moved]),
        scaled(joint.angularStiffness, inertia),
      ];
      return { ...joint, linearStiffness, angularStiffness, reach: reachOf(joint, bodies) };
    });
  const onBone = new Float64Array(bodies.length * RIGID);
  const boneOnBody = new Float64Array(bodies.length * RIGID);
  bodies.forEach(({ bone, position, rotation }, index) => {
    const seen = transformOfPlacement({
      position: minus(position, model.bones[bone]?.position ?? [0, 0, 0]),
      rotation,
    });
    const reverse = invert(seen);
    onBone.set([...seen.position, ...seen.rotation], index * RIGID);
    boneOnBody.set([...reverse.position, ...reverse.rotation], index * RIGID);
  });
  const [tethers, radii] = [findTethers(bodies, joints, islands), bodies.map(boundingRadius)];
  return { bodies, joints, islands, tethers, radii, onBone, boneOnBody };
});
