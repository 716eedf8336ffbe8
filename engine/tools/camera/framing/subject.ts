import type { ActorId, Project } from '../../../document/project.ts';
import { mean, median, mix } from '../../../math/numbers.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { hasCamera, type Shot } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { PARTS } from './body-proxy.ts';
import { aspectOf, isInside, lensOf, see } from './lens.ts';
import { dancersOf, isShown, partAt, performancesOf } from './performance.ts';

/** Fractions of half the picture's width. A head within `MIDDLE` is centred, and one beyond `EDGE` is at the edge. */
const [MIDDLE, EDGE] = [0.3, 0.55];

/** The one dancer that a shot films. Undefined for a shot of the group. */
export function subjectOf(project: Project, models: Models, shot: Shot): ActorId | undefined {
  const dancers = dancersOf(project, models);
  if (shot.dancer === '' || dancers.length < 2 || !hasCamera(project)) return undefined;
  if (dancers.some(({ id }) => id === shot.dancer)) return shot.dancer;
  const evaluator = new Evaluator(project, models);
  const looks = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((fraction) => {
    const frame = Math.round(mix(shot.first, shot.last, fraction));
    const lens = lensOf(evaluator.camera(frame), aspectOf(project));
    const shown = performancesOf(project, models, [frame, frame]).filter((dancer) => isShown(dancer, frame));
    return shown.map((dancer) => {
      const seen = PARTS.map((part) => see(lens, partAt(dancer, part, frame))).filter((point) => isInside(point));
      const head = see(lens, partAt(dancer, 'head', frame));
      const aside = isInside(head)
        ? Math.abs(head.x)
        : seen.length > 0
          ? 1 + mean(seen.map(({ x }) => Math.abs(x)))
          : 3;
      return { actor: dancer.actor, aside, isClose: 2 * head.half < 0.7 * dancer.proxy.height };
    });
  });
  const [best, next] = dancers
    .map(({ id }) => looks.filter(({ actor }) => actor === id))
    .filter((own) => own.length > 0)
    .map((own) => ({
      ...own[own.length >> 1],
      aside: median(own.map(({ aside }) => aside)),
    }))
    .sort((a, b) => a.aside - b.aside);
  if (!best || best.aside >= 3) return undefined;
  const standsOut = !next || next.aside > 1 || (best.aside < MIDDLE && (best.isClose || next.aside > EDGE));
  return standsOut ? best.actor : undefined;
}
