import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { DEGREE, mean, shorterArc } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import type { Angles } from './angles.ts';
import { framedView } from './framing.ts';
import { isHidden, isSliced } from './group-costs.ts';
import { aspectOf, lensOf, see } from './lens.ts';
import { dancersOf, isShown, type Performance, partAt, performancesOf } from './performance.ts';
import { isDetail } from './spots.ts';

/** Degrees that the camera may go round, the preferred first. */
const TURNS = [0, 15, -15, 30, -30, 45, -45, 60, -60];
const SAMPLES = 16;
/** Another dancer who is nearer than this share of the subject's distance looms at the picture's edge. */
const FOREGROUND = 0.8;
/** A turn of this many degrees is as bad as a subject who is hidden throughout. */
const WORST_TURN = 400;

/**
 * The view's angles, turned if need be so that no dancer stands between the camera and those whom it films. A group may
 * also be seen from the audience, whom its formation is made for.
 */
export function withClearSide(
  project: Project,
  models: Models,
  dancers: readonly Performance[],
  range: FrameRange,
  { part, place, side }: Angles,
  view: CameraState,
): Vec3 {
  const [pitch, yaw, roll] = view.rotation;
  if (side !== 'auto' || (isDetail(part) && part !== 'eyes') || dancersOf(project, models).length < 2)
    return view.rotation;
  const everyone = performancesOf(project, models, range, { samples: SAMPLES });
  const hiddenAt = (turn: number, frame: number): number => {
    const turned = { ...view, rotation: [pitch, yaw + turn, roll] as const };
    const lens = lensOf(framedView(dancers, frame, { part, place }, aspectOf(project), turned), aspectOf(project));
    if (dancers.some((dancer) => isShown(dancer, frame) && isHidden(dancer, everyone, frame, lens))) return 1;
    const depthOf = (dancer: Performance): number => see(lens, partAt(dancer, 'chest', frame)).depth;
    const near = FOREGROUND * Math.min(...dancers.map(depthOf));
    const looms = everyone.some(
      (other) => isShown(other, frame) && depthOf(other) < near && isSliced(other, frame, lens),
    );
    return looms ? 0.5 : 0;
  };
  const turns = [...TURNS.map((turn) => turn * DEGREE), ...(dancers.length > 1 ? [shorterArc(-yaw)] : [])];
  const costs = turns.map(
    (turn) =>
      mean(framesOf(range, (frame) => hiddenAt(turn, frame), everyone[0].step)) + Math.abs(turn) / DEGREE / WORST_TURN,
  );
  return [pitch, yaw + turns[costs.indexOf(Math.min(...costs))], roll];
}
