import type { Actor, Project } from '../../document/project.ts';
import { simulatedBonesOf } from '../rigid-bodies/simulated-bones.ts';
import { isTooHeavy } from '../rigid-bodies/too-heavy.ts';
import { type Models, modelOf } from '../skeleton/models.ts';

export function hasFloor(project: Project): boolean {
  return project.physics?.floor ?? true;
}

/** Whether bodies could move any of the actor's bones. */
export function hasPhysics(models: Models, actor: Actor | undefined): boolean {
  const model = actor?.kind === 'model' ? modelOf(models, actor) : undefined;
  return model !== undefined && !isTooHeavy(model) && simulatedBonesOf(model).bones.length > 0;
}

export function simulatedActors(project: Project, models: Models): Actor[] {
  return project.actors.filter((actor) => actor.physics !== false && hasPhysics(models, actor));
}
