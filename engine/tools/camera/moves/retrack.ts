import type { Project } from '../../../document/project.ts';
import { framesOf } from '../../../math/signals.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { type Shot, shotAt, shotsOf } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { frontOf } from '../framing/angles.ts';
import { aspectOf, lensOf } from '../framing/lens.ts';
import { lostSubject } from '../framing/lost-frames.ts';
import { dancersOf, onStage, type Performance, performancesOf } from '../framing/performance.ts';
import { knownSubject } from '../framing/subject.ts';
import { type Composition, trackingKeys } from '../framing/tracking-shot.ts';
import { reshot } from './reshoot.ts';
import { underMoves, withoutMoves } from './restack.ts';
import { compositionAt, presetOf } from './shot-preset.ts';

/** In frames. Tracking a longer shot again would be too slow for a drag of its cut. */
const LONGEST = 900;

/**
 * A shot's keys track the dance that it was framed on, so they may miss its subject once they are moved, stretched or
 * mirrored. If so, this tracks the subject again, composed as before. `old` in `before` has become the shot at `frame`.
 */
export function retracked(
  [before, old]: readonly [Project, Shot],
  [after, frame]: readonly [Project, number],
  models: Models,
  change = (composition: Composition): Composition => composition,
): Project {
  const shot = shotAt(shotsOf(after), frame);
  const ids = old.edited || old.fit ? dancersOf(after, models).map(({ id }) => id) : [];
  const [subject, aspect, steps] = [knownSubject(old, ids), aspectOf(after), shot.last - shot.first];
  const part = subject?.part;
  if (!part || steps === 0 || Math.max(steps, old.last - old.first) > LONGEST) return after;
  const castOf = ({ first, last }: Shot): readonly Performance[] =>
    onStage(performancesOf(after, models, [first, last], subject), [first, last]);
  const loses = (project: Project, of: Shot, dancers: readonly Performance[]): boolean => {
    const evaluator = new Evaluator(withoutMoves(project, of), models);
    const lenses = framesOf([of.first, of.last], (at) => lensOf(evaluator.camera(at), aspect));
    return lostSubject({ first: of.first, dancers, lenses }, part).length > 0;
  };
  const dancers = castOf(shot);
  if (!loses(after, shot, dancers)) return after;
  const were = castOf(old);
  if (loses(before, old, were)) return after;
  const [preset, front] = [presetOf(before, models, old), frontOf(were, [old.first, old.last], part)];
  const keys = trackingKeys({ dancers, range: [shot.first, shot.last], aspect }, part, (step) =>
    change(compositionAt(preset, step / steps, front)),
  );
  return underMoves(after, models, shot, (unmoved) => reshot(unmoved, shot, keys));
}

/** `retracked` for shots that now lie end to end, from the one at `frame` on. */
export function retrackedRow(
  [before, row]: readonly [Project, readonly Shot[]],
  [after, frame]: readonly [Project, number],
  models: Models,
): Project {
  const shots = shotsOf(after).slice(shotAt(shotsOf(after), frame).index);
  return row.reduce((next, old, at) => {
    const shot = shots[at];
    const stays = !shot || (shot.first === old.first && shot.last === old.last);
    return stays ? next : retracked([before, old], [next, shot.first], models);
  }, after);
}
