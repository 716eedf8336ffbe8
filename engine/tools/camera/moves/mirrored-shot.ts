import type { CameraMove, Move } from '../../../document/camera-moves.ts';
import { putKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { mirrorColumns } from '../../../document/mirror-columns.ts';
import type { Project } from '../../../document/project.ts';
import { PLACES, type ShotAngles } from '../../../document/shot-facts.ts';
import { mean } from '../../../math/numbers.ts';
import type { Shot } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { onStage, partAt, performancesOf } from '../framing/performance.ts';
import { subjectOf } from '../framing/subject.ts';
import type { Composition } from '../framing/tracking-shot.ts';
import { asEdited, lift } from '../takes/shot-row.ts';
import { layTakes, type Take, takeLength } from '../takes/takes.ts';
import { movesOf, withMoves, withoutMoves } from './restack.ts';
import { retracked } from './retrack.ts';

/** A whip is not among them, since it must swing the same way as its other half. */
const SIDED_MOVES: readonly Move[] = ['orbit', 'truck', 'pan', 'roll', 'dutch'];

function mirroredMove(move: CameraMove): CameraMove {
  return SIDED_MOVES.includes(move.move) ? { ...move, amount: -move.amount } : move;
}

const OTHER_SIDE: Partial<Record<ShotAngles['side'], ShotAngles['side']>> = {
  frontLeft: 'frontRight',
  frontRight: 'frontLeft',
  left: 'right',
  right: 'left',
};

function mirroredAngles({ side, height, place }: ShotAngles): ShotAngles {
  return { side: OTHER_SIDE[side] ?? side, height, place: PLACES[PLACES.length - 1 - PLACES.indexOf(place)] };
}

function mirroredTake(project: Project, models: Models, shot: Shot): Take {
  const take = lift(project, shot);
  const follows = take.parent !== undefined && keysIn(take.parent).values.some((outsideParent) => outsideParent >= 0);
  const subject = subjectOf(project, models, shot);
  const middleAt = (at: number): number => {
    const dancers = onStage(performancesOf(project, models, [at, at], { dancers: subject.dancers }), [at, at]);
    return dancers.reduce((sum, dancer) => sum + partAt(dancer, 'neck', at)[0] / dancers.length, 0);
  };
  const samples = [0.1, 0.3, 0.5, 0.7, 0.9].map((t) => Math.round(shot.first + t * (shot.last - shot.first)));
  const middles = samples.map((at) => (follows ? 0 : middleAt(at)));
  const middle = mean(middles);
  // The mirror plane travels with the dancers, so that a tracking shot still tracks them.
  const drift = middles.reduce((sum, x, index) => sum + (x * (index - 2)) / 2, 0);
  const keys = mirrorColumns('camera', keysIn(take.camera));
  keys.frames.forEach((at, key) => {
    keys.values[key * 8] += 2 * (middle + drift * ((at + 0.5) / takeLength(take) - 0.5));
  });
  return asEdited({
    ...take,
    angles: take.angles && mirroredAngles(take.angles),
    stack: undefined,
    camera: putKeys(take.camera, keys),
  });
}

function mirroredComposition({ rotation, place, ...rest }: Composition): Composition {
  return { ...rest, rotation: [rotation[0], -rotation[1], -rotation[2]], place: [-place[0], place[1]] };
}

export function withMirroredShot(start: Project, models: Models, shot: Shot): Project {
  const project = withoutMoves(start, shot);
  const mirrored = layTakes(project, shot.first, [mirroredTake(project, models, shot)]);
  const tracked = retracked([project, shot], [mirrored, shot.first], models, mirroredComposition);
  return withMoves(tracked, models, shot, movesOf(start, shot).map(mirroredMove));
}
