import type { ActorId, Project } from '../../../document/project.ts';
import { framesOf } from '../../../math/signals.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import type { Shot } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { lensOf } from '../framing/lens.ts';
import { lostSubject } from '../framing/lost-frames.ts';
import { onStage, performancesOf } from '../framing/performance.ts';
import { fitFor, isSameBody } from './shot-fit.ts';

/**
 * Tells of a shot whose fit describes another dancer, who is still on the stage, and so says nothing of `actor`'s former
 * body. It `holds` unless it films `actor` too and `loses` her. Undefined for any other shot.
 */
export function standingOf(
  project: Project,
  models: Models,
  shot: Shot,
  actor: ActorId,
): 'holds' | 'loses' | undefined {
  const { dancer, partners = [], fit, size, first, last } = shot;
  if (!fit || !dancer || dancer === actor || !isSameBody(fit, fitFor(project, models, dancer).fit)) return undefined;
  const range = [first, last] as const;
  const glimpses = performancesOf(project, models, range, { dancers: [dancer, actor], samples: 4 });
  if (!onStage(glimpses, range).some((each) => each.actor === dancer)) return undefined;
  if (!size || !partners.includes(actor)) return 'holds';
  const evaluator = new Evaluator(project, models);
  const lenses = framesOf(range, (frame) => lensOf(evaluator.camera(frame), fit.aspect));
  const dancers = performancesOf(project, models, range, { dancers: [actor], bone: shot.bone });
  return lostSubject({ first, lenses, dancers }, size).length > 0 ? 'loses' : 'holds';
}
