import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Actor, PhysicsSettings, Project } from '../../document/project.ts';
import { simulatedBonesOf } from '../rigid-bodies/simulated-bones.ts';
import { isTooHeavy } from '../rigid-bodies/too-heavy.ts';
import { type Models, modelOf } from '../skeleton/models.ts';

export const DEFAULT_PHYSICS: PhysicsSettings = { gravity: 9.8, direction: [0, -1, 0], floor: true };

export const MAX_GRAVITY = 1000;

export function physicsOf(project: Project): PhysicsSettings {
  return project.physics ?? DEFAULT_PHYSICS;
}

/** In units a second squared, which MMD takes to be ten times its own figure. */
export function gravityOf({ gravity, direction: [x, y, z] }: PhysicsSettings): Vec3 {
  const length = Math.hypot(x, y, z);
  if (!(length > 1e-30)) return [0, 0, 0];
  const scale = (10 * gravity) / length;
  return [Math.fround(x * scale), Math.fround(y * scale), Math.fround(z * scale)];
}

/** Whether bodies could move any of the actor's bones. */
export function hasPhysics(models: Models, actor: Actor | undefined): boolean {
  const model = actor?.kind === 'model' ? modelOf(models, actor) : undefined;
  return model !== undefined && !isTooHeavy(model) && simulatedBonesOf(model).bones.length > 0;
}

export function simulatedActors(project: Project, models: Models): Actor[] {
  return project.actors.filter((actor) => actor.physics !== false && hasPhysics(models, actor));
}
