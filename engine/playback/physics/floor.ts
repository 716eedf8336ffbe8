import { ORIGIN_AT } from '../rigid-bodies/body-matrix.ts';
import { within } from '../rigid-bodies/valid-parts.ts';
import { type BodyState, MAX_DISTANCE } from './move-bodies.ts';
import type { World } from './world.ts';

const FLOOR_GROUP = 0x8000;
/** The floor enters the world when a body is this near it, in units, and leaves when all are that far. */
const CLEARANCE = { entering: 0.5, leaving: 3 } as const;

/** Whether a simulated body may reach below `height`. Its radius is taken a tenth larger, which covers Bullet's contact margin. */
function reachesBelow({ bullet, bodies, rig }: World, following: Uint8Array, height: number): boolean {
  const heap = bullet.HEAPF32;
  for (let index = 0; index < bodies.length; index++) {
    if (following[index] || !(rig.bodies[index].mask & FLOOR_GROUP)) continue;
    if (heap[bodies[index].transform + ORIGIN_AT + 1] - 1.1 * rig.radii[index] < height) return true;
  }
  return false;
}

/**
 * Keeps the floor in the world only while a body could touch it, since Bullet tests a plane against every body. Motions hide
 * a model by sinking it below the floor. The floor then leaves too, or it would hold the hair up.
 */
export function placeFloor(world: World, { origin, following }: BodyState, wanted: boolean): void {
  const { bullet, bodies, dynamics, floor, rig } = world;
  const heap = bullet.HEAPF32;
  const height = within(-origin[1], -2 * MAX_DISTANCE, 2 * MAX_DISTANCE);
  const sunk = rig.islands.some(
    ({ anchor }) => anchor >= 0 && heap[bodies[anchor].transform + ORIGIN_AT + 1] < height - 1,
  );
  heap[floor.transform + ORIGIN_AT + 1] = height;
  const isIn = bullet.getPointer(floor.body.getBroadphaseHandle()) !== 0;
  const isNeeded = wanted && !sunk && reachesBelow(world, following, height + CLEARANCE[isIn ? 'leaving' : 'entering']);
  if (isNeeded && !isIn) dynamics.addRigidBody(floor.body, FLOOR_GROUP, world.movingGroups);
  if (isIn && !isNeeded) dynamics.removeRigidBody(floor.body);
}
