import type { ActorId, Project } from '../../../document/project.ts';
import type { ShotFit } from '../../../document/shot-facts.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { storedBodyOf, travelOf, withBody } from '../../fit/stored-body.ts';
import { aspectOf } from '../framing/lens.ts';
import { dancersOf } from '../framing/performance.ts';

/** The `ShotFit` of a shot made now: the dancer's body, the dance's travel scale and the project's aspect ratio. */
export function fitFor(project: Project, models: Models, actorId?: ActorId): { project: Project; fit?: ShotFit } {
  const actor = dancersOf(project, models).find(({ id }) => (actorId ?? id) === id);
  const model = modelOf(models, actor);
  if (!actor || !model) return { project };
  const { scale } = actor.placement;
  const fit = {
    body: storedBodyOf(model).hash,
    travel: travelOf(project, actor) ?? 1,
    aspect: aspectOf(project),
    ...(scale && { scale }),
  };
  return { project: withBody(project, model), fit };
}

/** Whether two fits differ in nothing but their aspect ratio. */
export function isSameBody(a: ShotFit | undefined, b: ShotFit | undefined): boolean {
  return a?.body === b?.body && a?.travel === b?.travel && a?.scale === b?.scale;
}
