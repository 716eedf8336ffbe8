import type Ammo from 'ammojs-typed/wasm';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BodyMode, BodyShape, type RigidBody } from '../../../formats/pmx/model.ts';
import { compose, invert, transformOfPlacement } from '../../math/transform.ts';
import { writeMatrix } from '../rigid-bodies/body-matrix.ts';
import type { PhysicsRig, RigJoint } from '../rigid-bodies/physics-rig.ts';
import type { Bullet } from './bullet.ts';
import { createDynamics } from './dynamics.ts';

/** A body, and where its state lies in `HEAPF32`, so that the step loop needs no calls into Bullet. */
export interface WorldBody {
  readonly body: Ammo.btRigidBody;
  readonly inertia: Ammo.btVector3;
  readonly transform: number;
  /** The transform one step ago. Bullet derives the velocity of a body that follows its bone from it. */
  readonly previous: number;
  readonly velocity: number;
  readonly spin: number;
}

/** One model's bodies and joints, in their own Bullet instance. */
export interface World {
  readonly bullet: Bullet;
  readonly rig: PhysicsRig;
  readonly dynamics: Ammo.btDiscreteDynamicsWorld;
  readonly bodies: readonly WorldBody[];
  /** `placeFloor` adds it to the world when it is needed. */
  readonly floor: WorldBody;
  /** A bit for each collision group that has a simulated body. */
  readonly movingGroups: number;
  readonly vector: (value: Vec3) => Ammo.btVector3;
}

const KINEMATIC = 2;
const NEVER_SLEEPS = 4;
const STOP_ERP = { param: 2, value: 0.475 } as const;
/** The byte offset of `m_useOffsetForConstraintFrame` in a 6-DoF joint. The pinned Bullet build has no setter. */
export const USE_FRAME_OFFSET = 1301;

type Makers = Pick<World, 'bullet' | 'vector'>;

function createShape({ bullet, vector }: Makers, { shape, size }: RigidBody): Ammo.btCollisionShape {
  if (shape === BodyShape.box) return new bullet.btBoxShape(vector(size));
  return shape === BodyShape.capsule ? new bullet.btCapsuleShape(size[0], size[1]) : new bullet.btSphereShape(size[0]);
}

function createBody({ bullet }: Makers, shape: Ammo.btCollisionShape, mass: number): WorldBody {
  const inertia = new bullet.btVector3(0, 0, 0);
  if (mass > 0) shape.calculateLocalInertia(mass, inertia);
  const noMotionState = bullet.wrapPointer(0, bullet.btMotionState);
  const body = new bullet.btRigidBody(new bullet.btRigidBodyConstructionInfo(mass, noMotionState, shape, inertia));
  const at = (part: unknown): number => bullet.getPointer(part) / 4;
  const transform = at(body.getWorldTransform());
  const [velocity, spin] = [at(body.getLinearVelocity()), at(body.getAngularVelocity())];
  // In Bullet's collision object the interpolation transform comes straight after the world transform.
  return { body, inertia, transform, previous: transform + 16, velocity, spin };
}

/** Avoids exact zeros: Bullet releases a locked axis for a step when it is met exactly, so resting hair twitches. */
function offZero([x, y, z]: Vec3): Vec3 {
  return [x || 1e-20, y || 1e-20, z || 1e-20];
}

function addJoint({ bullet, vector, rig, bodies, dynamics }: World, joint: RigJoint): void {
  const [frameA, frameB] = [joint.bodyA, joint.bodyB].map((body) => {
    const { position, rotation } = compose(invert(transformOfPlacement(rig.bodies[body])), transformOfPlacement(joint));
    const frame = new bullet.btTransform();
    frame.setIdentity();
    writeMatrix(bullet.HEAPF32, bullet.getPointer(frame) / 4, Float64Array.of(...position, ...rotation));
    return frame;
  });
  const [a, b] = [bodies[joint.bodyA].body, bodies[joint.bodyB].body];
  const spring = new bullet.btGeneric6DofSpringConstraint(a, b, frameA, frameB, true);
  // These two settings make the joint behave as in Bullet 2.75, which MMD uses.
  bullet.HEAPU8[bullet.getPointer(spring) + USE_FRAME_OFFSET] = 0;
  for (let axis = 0; axis < 6; axis++) spring.setParam(STOP_ERP.param, STOP_ERP.value, axis);
  spring.setLinearLowerLimit(vector(offZero(joint.linearMin)));
  spring.setLinearUpperLimit(vector(offZero(joint.linearMax)));
  spring.setAngularLowerLimit(vector(offZero(joint.angularMin)));
  spring.setAngularUpperLimit(vector(offZero(joint.angularMax)));
  [...joint.linearStiffness, ...joint.angularStiffness].forEach((stiffness, axis) => {
    spring.enableSpring(axis, stiffness > 0);
    spring.setStiffness(axis, stiffness);
  });
  dynamics.addConstraint(spring, false);
}

export function createWorld(bullet: Bullet, rig: PhysicsRig): World {
  const scratch = new bullet.btVector3(0, 0, 0);
  const vector = ([x, y, z]: Vec3): Ammo.btVector3 => {
    scratch.setValue(x, y, z);
    return scratch;
  };
  const makers = { bullet, vector };
  const dynamics = createDynamics(bullet, rig.bodies.length + 1);
  const movingGroups = rig.bodies.reduce((bits, { mode, group }) => (mode ? bits | (1 << group) : bits), 0);
  const bodies = rig.bodies.map((source) => {
    const made = createBody(makers, createShape(makers, source), source.mass);
    const { body } = made;
    const follows = source.mode === BodyMode.follows;
    const { position, rotation } = transformOfPlacement(source);
    writeMatrix(bullet.HEAPF32, made.transform, Float64Array.of(...position, ...rotation));
    // Bullet has a formula for the contact of two capsules, but must search for that of a capsule and a sphere.
    if (source.shape === BodyShape.sphere) body.setCollisionShape(new bullet.btCapsuleShape(source.size[0], 0));
    body.setDamping(source.linearDamping, source.angularDamping);
    body.setFriction(source.friction);
    body.setRestitution(source.restitution);
    if (follows) body.setCollisionFlags(KINEMATIC);
    body.setActivationState(NEVER_SLEEPS);
    // The mask skips contacts between two bodies that cannot move, which Bullet would find and then discard.
    dynamics.addRigidBody(body, 1 << source.group, follows ? source.mask & movingGroups : source.mask);
    return made;
  });
  const floor = createBody(makers, new bullet.btStaticPlaneShape(vector([0, 1, 0]), 0), 0);
  floor.body.setRestitution(0.88);
  const world = { ...makers, rig, dynamics, bodies, floor, movingGroups };
  for (const joint of rig.joints) addJoint(world, joint);
  return world;
}

/** Makes a simulated body follow its bone, or releases it with its current velocity. */
export function setFollowing({ bodies, rig, vector }: World, index: number, following: boolean): void {
  const { body, inertia } = bodies[index];
  body.setMassProps(following ? 0 : rig.bodies[index].mass, following ? vector([0, 0, 0]) : inertia);
  body.setCollisionFlags(following ? KINEMATIC : 0);
  body.updateInertiaTensor();
}
