import { normalizeAt } from '../../math/quaternions.ts';
import { composeInto, invertRigid, loadRigid, RIGID, rotateVector } from '../../math/rigid.ts';
import { ORIGIN_AT, readMatrix, writeMatrix } from '../rigid-bodies/body-matrix.ts';
import { within } from '../rigid-bodies/valid-parts.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import type { World, WorldBody } from './world.ts';

/** The simulation state that is kept outside Bullet's heap. */
export interface BodyState {
  /** The scene position of Bullet's origin. It stays near the model, since Bullet uses 32-bit floats. */
  readonly origin: Float64Array;
  /** For each body: 1 while it follows its bone. */
  readonly following: Uint8Array;
}

/** How bodies move to a pose: halfway, fully with the resulting velocity, or fully as a teleport. */
export type BodyMove = 'halfway' | 'felt' | 'unfelt';

/** A larger change in one step is a teleport, not a movement: about 6 m/s, or five revolutions a second. */
const JUMP = { distance: 1.2, cosine: Math.cos(0.5) } as const;
const ORIGIN_GRID = 512;
/** The furthest that a body may be from Bullet's origin. */
export const MAX_DISTANCE = 1e5;

const place = new Float64Array(RIGID);
const change = new Float64Array(RIGID);

/** Sets `place` to the body's transform on its bone. A body without a bone follows the model's placement. */
function placeOnBone({ rig }: World, skeleton: Skeleton, index: number): void {
  const { bone } = rig.bodies[index];
  loadRigid(place, skeleton, bone < 0 ? skeleton.rig.parents.length : bone);
  composeInto(place, place, 0, rig.onBone, index * RIGID);
}

/** Moves `place` halfway back towards the body's current transform. */
function meetHalfway(heap: Float32Array, { transform }: WorldBody): void {
  readMatrix(change, heap, transform);
  const cosine = place[3] * change[3] + place[4] * change[4] + place[5] * change[5] + place[6] * change[6];
  for (let i = 0; i < RIGID; i++) place[i] = (place[i] + (i >= 3 && cosine < 0 ? -change[i] : change[i])) / 2;
  normalizeAt(place, 3);
}

function putOnBone(world: World, { origin }: BodyState, skeleton: Skeleton, index: number, move: BodyMove): void {
  placeOnBone(world, skeleton, index);
  for (let i = 0; i < 3; i++) place[i] = within(place[i] - origin[i], -MAX_DISTANCE, MAX_DISTANCE);
  if (Number.isNaN(place[6])) place.fill(0, 3, 6).fill(1, 6);
  if (move === 'halfway') meetHalfway(world.bullet.HEAPF32, world.bodies[index]);
  writeMatrix(world.bullet.HEAPF32, world.bodies[index].transform, place);
}

function forgetMovement(heap: Float32Array, { transform, previous }: WorldBody): void {
  heap.copyWithin(previous, transform, transform + 16);
}

function hasJumped(heap: Float32Array, { transform, previous }: WorldBody): boolean {
  let squared = 0;
  let trace = 0;
  for (let i = 0; i < 3; i++) {
    squared += (heap[transform + ORIGIN_AT + i] - heap[previous + ORIGIN_AT + i]) ** 2;
    for (let at = i * 4; at < i * 4 + 3; at++) trace += heap[transform + at] * heap[previous + at];
  }
  return squared > JUMP.distance ** 2 || (trace - 1) / 2 < JUMP.cosine;
}

/** Teleports the bodies rigidly along with their island's anchor, so that they feel no acceleration. */
function carry(world: World, { following }: BodyState, anchor: WorldBody, bodies: readonly number[]): void {
  const heap = world.bullet.HEAPF32;
  readMatrix(change, heap, anchor.previous);
  invertRigid(change);
  readMatrix(place, heap, anchor.transform);
  composeInto(change, place, 0, change, 0);
  for (const index of bodies) {
    if (following[index]) continue;
    const { body, transform, velocity, spin } = world.bodies[index];
    readMatrix(place, heap, transform);
    composeInto(place, change, 0, place, 0);
    writeMatrix(heap, transform, place);
    rotateVector(heap, velocity, change, 3);
    rotateVector(heap, spin, change, 3);
    body.updateInertiaTensor();
  }
}

/** Keeps Bullet's origin near the model. After a far jump, bodies keep their coordinates and so move with it. */
function moveOrigin(world: World, { origin }: BodyState, skeleton: Skeleton): void {
  const heap = world.bullet.HEAPF32;
  placeOnBone(world, skeleton, world.rig.islands.find(({ anchor }) => anchor >= 0)?.anchor ?? 0);
  for (let i = 0; i < 3; i++) {
    const by = Math.round((place[i] - origin[i]) / ORIGIN_GRID) * ORIGIN_GRID;
    if (by === 0 || !Number.isFinite(by)) continue;
    origin[i] = Math.round(place[i] / ORIGIN_GRID) * ORIGIN_GRID;
    if (Math.abs(by) > ORIGIN_GRID) continue;
    for (const { transform, previous } of world.bodies) {
      heap[transform + ORIGIN_AT + i] -= by;
      heap[previous + ORIGIN_AT + i] -= by;
    }
  }
}

/** Puts every body on its bone, in a world that has not moved yet. */
export function putAllOnBones(world: World, state: BodyState, skeleton: Skeleton): void {
  moveOrigin(world, state, skeleton);
  world.bodies.forEach((each, index) => {
    putOnBone(world, state, skeleton, index, 'unfelt');
    forgetMovement(world.bullet.HEAPF32, each);
    each.body.updateInertiaTensor();
  });
}

/** Brings the bodies that follow bones to the skeleton's pose. */
export function followBones(world: World, state: BodyState, skeleton: Skeleton, move: BodyMove): void {
  const unfelt = move === 'unfelt';
  const { bodies, rig } = world;
  const { following } = state;
  const heap = world.bullet.HEAPF32;
  moveOrigin(world, state, skeleton);
  for (let index = 0; index < bodies.length; index++)
    if (following[index]) putOnBone(world, state, skeleton, index, move);
  for (const island of rig.islands) {
    const anchor = bodies[island.anchor];
    if (anchor && (unfelt || hasJumped(heap, anchor))) carry(world, state, anchor, island.bodies);
  }
  for (let index = 0; index < bodies.length; index++) {
    if (following[index] && (unfelt || hasJumped(heap, bodies[index]))) forgetMovement(heap, bodies[index]);
  }
}
