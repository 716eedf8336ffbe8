import type Ammo from 'ammojs-typed/wasm';
import type { Bullet } from './bullet.ts';

/** The broadphase tells bodies apart within this distance of Bullet's origin. Those beyond it still collide, at a higher cost. */
const SWEEP_REACH = 512;
/** The words of a collision configuration's settings that hold the sizes of its two pools. The pinned Bullet build has no setters. */
export const POOL_SIZES = { at: [2, 3], usual: 4096 } as const;
const PAIRS_FOR_EACH_BODY = 4;

/** Every checkpoint searches the pools for changes, so they are sized for the model. Bullet allocates whatever does not fit. */
function createConfiguration(bullet: Bullet, bodies: number): Ammo.btDefaultCollisionConfiguration {
  const settings = new bullet.btDefaultCollisionConstructionInfo();
  const size = Math.min(POOL_SIZES.usual, PAIRS_FOR_EACH_BODY * bodies);
  for (const at of POOL_SIZES.at) bullet.HEAP32[bullet.getPointer(settings) / 4 + at] = size;
  return new bullet.btDefaultCollisionConfiguration(settings);
}

/** Sweep and prune suits bodies that all move a little on every step. Bullet's default tree takes a fifth of a step to follow them. */
function createBroadphase(bullet: Bullet, bodies: number): Ammo.btBroadphaseInterface {
  const [min, max] = [-SWEEP_REACH, SWEEP_REACH].map((bound) => new bullet.btVector3(bound, bound, bound));
  const ownPairs = bullet.wrapPointer(0, bullet.btOverlappingPairCache);
  return bullet.castObject(new bullet.btAxisSweep3(min, max, bodies + 1, ownPairs, true), bullet.btBroadphaseInterface);
}

/** An empty Bullet world with room for this many bodies. */
export function createDynamics(bullet: Bullet, bodies: number): Ammo.btDiscreteDynamicsWorld {
  const configuration = createConfiguration(bullet, bodies);
  const dispatcher = new bullet.btCollisionDispatcher(configuration);
  const solver = new bullet.btSequentialImpulseConstraintSolver();
  return new bullet.btDiscreteDynamicsWorld(dispatcher, createBroadphase(bullet, bodies), solver, configuration);
}
