import type { Joint, RigidBody } from '../../../formats/pmx/model.ts';
import type { Vec3 } from '../../../formats/vectors.ts';
import { compose, invert, transformOfPlacement } from '../../math/transform.ts';
import { distanceBetween } from '../../math/vectors.ts';
import type { Island } from '../rigid-bodies/islands.ts';
import { ORIGIN, snap } from './body-matrix.ts';
import type { World } from './world.ts';

/** A joint that cannot slide and that a body hangs from, with its place in the axes of each body. */
export interface Tether {
  readonly holder: number;
  readonly body: number;
  readonly inHolder: Vec3;
  readonly inBody: Vec3;
}

/** How far the solver may leave such a joint open. More would show as torn hair. */
const MAX_GAP = 0.3;
/** Modellers use joints far from their bodies as levers, and count on their give. */
const MAX_ARM = 5;

/** From the anchors outwards. */
export function findTethers(
  bodies: readonly RigidBody[],
  joints: readonly Joint[],
  islands: readonly Island[],
): Tether[] {
  const locked = new Map<string, Joint>();
  for (const joint of joints) {
    const near = [joint.bodyA, joint.bodyB].every(
      (body) => distanceBetween(bodies[body].position, joint.position) < MAX_ARM,
    );
    if (near && [...joint.linearMin, ...joint.linearMax].every((limit) => limit === 0))
      locked.set(`${joint.bodyA} ${joint.bodyB}`, joint);
  }
  const seenBy = (body: number, joint: Joint): Vec3 => {
    const [x, y, z] = compose(invert(transformOfPlacement(bodies[body])), transformOfPlacement(joint)).position;
    return [snap(x), snap(y), snap(z)];
  };
  return islands.flatMap((island) =>
    island.bodies.flatMap((body, index) => {
      const holder = island.holders[index] < 0 ? island.anchor : island.holders[index];
      const joint = locked.get(`${holder} ${body}`) ?? locked.get(`${body} ${holder}`);
      return joint ? { holder, body, inHolder: seenBy(holder, joint), inBody: seenBy(body, joint) } : [];
    }),
  );
}

const gap = new Float64Array(3);

function coordinate(heap: Float32Array, transform: number, axis: number, point: Vec3): number {
  const row = transform + 4 * axis;
  return heap[row] * point[0] + heap[row + 1] * point[1] + heap[row + 2] * point[2] + heap[transform + ORIGIN + axis];
}

export function closeGaps({ bullet, bodies, rig }: World, following: Uint8Array): void {
  const heap = bullet.HEAPF32;
  for (const { holder, body, inHolder, inBody } of rig.tethers) {
    if (following[body]) continue;
    const { transform } = bodies[body];
    for (let i = 0; i < 3; i++)
      gap[i] = coordinate(heap, transform, i, inBody) - coordinate(heap, bodies[holder].transform, i, inHolder);
    const length = Math.sqrt(gap[0] * gap[0] + gap[1] * gap[1] + gap[2] * gap[2]);
    if (length > MAX_GAP) for (let i = 0; i < 3; i++) heap[transform + ORIGIN + i] -= gap[i] * (1 - MAX_GAP / length);
  }
}
