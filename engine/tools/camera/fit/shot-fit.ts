import type { ActorId, Project, ShotFit } from '../../../document/project.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { modelOf } from '../../../playback/skeleton/models.ts';
import { storedBodyOf, travelOf, withBody } from '../../fit/stored-body.ts';
import { aspectOf } from '../framing/lens.ts';
import { dancersOf } from '../framing/performance.ts';

/** What a shot that is made now is made for: this dancer, as she dances now, in the project's shape. */
export function fitFor(project: Project, models: Models, actorId?: ActorId): { project: Project; fit?: ShotFit } {
  const actor = dancersOf(project, models).find(({ id }) => (actorId ?? id) === id);
  const model = modelOf(models, actor);
  if (!actor || !model) return { project };
  const fit = { body: storedBodyOf(model).hash, travel: travelOf(project, actor) ?? 1, aspect: aspectOf(project) };
  return { project: withBody(project, model), fit };
}
