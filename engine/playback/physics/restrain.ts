import { ORIGIN_AT } from '../rigid-bodies/body-matrix.ts';
import { type BodyState, MAX_DISTANCE } from './move-bodies.ts';
import { closeGaps } from './tethers.ts';
import type { World } from './world.ts';

/** In units and radians a second. Both are well above what a dance reaches. */
const MAX_SPEED = 250;
const MAX_SPIN = 30;
/** How far beyond a joint's reach MMD lets a body go. */
const SLACK = 2;

function limit(heap: Float32Array, at: number, most: number): void {
  const squared = heap[at] * heap[at] + heap[at + 1] * heap[at + 1] + heap[at + 2] * heap[at + 2];
  if (squared > most * most) for (let i = at; i < at + 3; i++) heap[i] *= most / Math.sqrt(squared);
}

/** Slows and pulls back runaway bodies after a step. Returns false if the simulation has diverged beyond repair. */
export function restrain(world: World, { following }: BodyState): boolean {
  const { bullet, bodies, rig } = world;
  const heap = bullet.HEAPF32;
  for (let index = 0; index < bodies.length; index++) {
    if (following[index]) continue;
    const { transform, velocity, spin } = bodies[index];
    limit(heap, velocity, MAX_SPEED);
    limit(heap, spin, MAX_SPIN);
    let sum = heap[transform];
    for (let i = 0; i < 3; i++) sum += Math.abs(heap[transform + ORIGIN_AT + i]) + heap[velocity + i] + heap[spin + i];
    if (!(sum < 4 * MAX_DISTANCE)) return false;
  }
  closeGaps(world, following);
  for (const { bodyA, bodyB, reach } of rig.joints) {
    if (following[bodyA] && following[bodyB]) continue;
    const held = bodies[following[bodyB] ? bodyA : bodyB];
    const holder = bodies[following[bodyB] ? bodyB : bodyA];
    const from = holder.transform + ORIGIN_AT;
    const to = held.transform + ORIGIN_AT;
    const squared =
      (heap[to] - heap[from]) ** 2 + (heap[to + 1] - heap[from + 1]) ** 2 + (heap[to + 2] - heap[from + 2]) ** 2;
    if (squared < (reach + SLACK) ** 2) continue;
    for (let i = 0; i < 3; i++) {
      heap[to + i] = heap[from + i] + ((heap[to + i] - heap[from + i]) * reach) / Math.sqrt(squared);
      heap[held.velocity + i] = heap[held.spin + i] = 0;
    }
  }
  return true;
}
