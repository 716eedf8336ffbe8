import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Joint, RigidBody } from '../../../formats/pmx/model.ts';
import { compose, invert, transformOfPlacement } from '../../math/transform.ts';
import { distanceBetween } from '../../math/vectors.ts';
import { snap } from './body-matrix.ts';
import type { Island } from './islands.ts';

/** A joint that cannot slide, from which `body` hangs, with the joint's position in each body's axes. */
export interface Tether {
  readonly holder: number;
  readonly body: number;
  readonly inHolder: Vec3;
  readonly inBody: Vec3;
}

/** Joints further than this from their bodies are not tethers: modellers rely on such joints to stretch. */
const MAX_ARM = 5;

/** The tethers are ordered from each island's anchor outwards. */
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
