import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BodyMode, type Joint, type Model, type RigidBody } from '../../../formats/pmx/model.ts';
import { findIslands } from './islands.ts';
import { validBody, validJoint } from './valid-parts.ts';

const NONE: Vec3 = [0, 0, 0];
const LOCKED = {
  ...{ name: '', englishName: '', kind: 0, rotation: NONE, linearStiffness: NONE, angularStiffness: NONE },
  ...{ linearMin: NONE, linearMax: NONE, angularMin: NONE, angularMax: NONE },
};

/**
 * Returns valid bodies and joints. A body whose joint is broken would fall off the model, so it is fixed to the nearest
 * body above its bone, or else made to follow the bone.
 */
export function mendJoints(model: Pick<Model, 'bones' | 'rigidBodies' | 'joints'>): {
  bodies: RigidBody[];
  joints: Joint[];
} {
  const bodies = model.rigidBodies.map(validBody);
  const joints = model.joints.flatMap((joint) => validJoint(joint, bodies) ?? []);
  if (joints.length === model.joints.length) return { bodies, joints };
  const bodyOfBone = new Map(bodies.map(({ bone }, body) => [bone, body]));
  for (const island of findIslands(bodies, joints).filter(({ anchor }) => anchor < 0)) {
    const [top] = island.bodies;
    const bone = model.bones[bodies[top].bone];
    let above = bone?.parent ?? -1;
    while (above >= 0 && !bodyOfBone.has(above)) above = model.bones[above].parent;
    const holder = above < 0 ? -1 : (bodyOfBone.get(above) ?? -1);
    const mend = bone && validJoint({ ...LOCKED, bodyA: holder, bodyB: top, position: bone.position }, bodies);
    if (mend && !island.bodies.includes(holder)) joints.push(mend);
    else bodies[top] = { ...bodies[top], mode: BodyMode.follows };
  }
  return { bodies, joints };
}
