import { type Actor, clipIdOf, type Project, scaleOf, trackOf } from '../../../engine/document/project.ts';
import { ACCESSORY_SCALE } from '../../../engine/document/track-kinds.ts';
import { isStage } from '../../../engine/files/open/is-stage.ts';
import { performersAmong } from '../../../engine/files/open/suited-actors.ts';
import { sampleKey } from '../../../engine/playback/sampling/sample-track.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';

export type ActorRole = 'dancer' | 'stage' | 'prop';

/** What an actor is in the scene. An accessory is judged at the size that it has on frame 0. */
export function roleOfActor(project: Project, models: Models, actor: Actor): ActorRole {
  if (performersAmong(project, project.actors, models).includes(actor)) return 'dancer';
  const model = modelOf(models, actor);
  const scale =
    actor.kind === 'accessory'
      ? sampleKey(trackOf(project, clipIdOf(actor), 'accessory'), 0).values[ACCESSORY_SCALE]
      : scaleOf(actor);
  return model && isStage(model, scale) ? 'stage' : 'prop';
}
