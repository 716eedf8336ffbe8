import { atScale } from '../../../document/actors.ts';
import { type Actor, assetKey, NO_PLACEMENT, type Project, scaleOf } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { standInModel } from '../../../playback/body/stand-in.ts';
import { modelOfBody } from '../../../playback/fitting/fitted-motion.ts';
import { outsideParentAt } from '../../../playback/scene/evaluator.ts';
import { cameraParentTrack, type Shot } from '../../../playback/scene/shots.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { storedBodyOf, travelOf, withTravel } from '../../fit/stored-body.ts';
import { aspectOf } from './lens.ts';
import { dancersOf, type Performance, type Posing, performancesOf } from './performance.ts';

/** What a shot was made for. */
export interface Origin {
  /** A stored body's hash, `miku` for a borrowed shot, or `own` for a dancer who is still in the scene. */
  readonly body: string;
  readonly travel: number;
  readonly aspect: number;
  readonly scale?: number;
}

/** A borrowed shot is taken to be made for Miku at 16:9. */
export const BORROWED: Origin = { body: 'miku', travel: 1, aspect: 16 / 9 };

/** Undefined for a shot that was made for the scene as it is, or that follows a bone and so suits any body. */
export function originOf(project: Project, models: Models, shot: Shot): Origin | undefined {
  const { fit, size, tentative, first } = shot;
  if (tentative || outsideParentAt(project, cameraParentTrack(project), first)) return undefined;
  // A shot that was never reframed, fitted or edited came from someone else's camera.
  if (!fit) return size ? undefined : BORROWED;
  const isMadeFor = (actor: Actor): boolean => {
    const model = modelOf(models, actor);
    return model !== undefined && storedBodyOf(model).hash === fit.body && scaleOf(actor) === (fit.scale ?? 1);
  };
  if (!dancersOf(project, models).some(isMadeFor)) return fit;
  return fit.aspect === aspectOf(project) ? undefined : { ...fit, body: 'own' };
}

/** The dance on the body that a shot was made for. Miku, dancing alone, is at the centre of the stage. */
export function originalPerformances(
  project: Project,
  models: Models,
  { body, travel, scale }: Origin,
  range: FrameRange,
  posing?: Posing,
): Performance[] {
  if (body === 'own') return performancesOf(project, models, range, posing);
  const [dancers, model] = [dancersOf(project, models), modelOfBody(project, body) ?? standInModel()];
  const cast = dancers.flatMap(({ asset }) => (asset ? [[assetKey(asset), { model }] as const] : []));
  const danced = dancers.reduce(
    (next, actor) => withTravel(atScale(next, actor, scale), actor, travel / (travelOf(project, actor) ?? 1)),
    project,
  );
  const centred = body === BORROWED.body && dancers.length === 1 ? dancers[0].id : undefined;
  const actors = danced.actors.map((actor) => (actor.id === centred ? { ...actor, placement: NO_PLACEMENT } : actor));
  return performancesOf({ ...danced, actors }, new Map([...models, ...cast]), range, posing);
}
