import type { CameraMove } from '../../../document/camera-moves.ts';
import { type Project, SCENE_CLIP, withTrack } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { holdAround } from '../../../playback/sampling/split-track.ts';
import { cameraTrack, type Shot, shotAt, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { pullsHeldAt, withPullsIn } from '../takes/pulls.ts';
import { lift } from '../takes/shot-row.ts';
import { stackFor } from '../takes/stack.ts';
import { whipFrames } from './envelope.ts';
import { baked, isWhip, movesOf, replaceMoves, settledShots } from './restack.ts';

const whipsOf = (project: Project, shot: Shot): CameraMove[] => movesOf(project, shot).filter(isWhip);

const plainMovesOf = (project: Project, shot: Shot): CameraMove[] =>
  movesOf(project, shot).filter((move) => !isWhip(move));

function withoutWhips(project: Project, models: Models, shot: Shot): Project {
  if (whipsOf(project, shot).length === 0) return project;
  return replaceMoves(project, models, shot, plainMovesOf(project, shot));
}

function withWhips(project: Project, models: Models, index: number, whips: readonly CameraMove[]): Project {
  const shot = shotsOf(project)[index];
  if (whips.length === 0 || !shot || shot.first === shot.last) return project;
  return replaceMoves(project, models, shot, [...movesOf(project, shot), ...whips]);
}

/**
 * A whip belongs to its cut, so it is lifted off neighbouring shots while `work` trims or joins them, and then put back.
 * If they became one shot, only the whips at its ends are.
 */
export function underWhips(
  project: Project,
  models: Models,
  shots: readonly Shot[],
  work: (plain: Project) => Project,
): Project {
  const whips = shots.map((shot) => whipsOf(project, shot));
  if (whips.flat().length === 0) return work(project);
  const plain = shots.reduce((next, shot) => withoutWhips(next, models, shot), project);
  const worked = work(plain);
  if (worked === plain) return project;
  const outer = [
    ...whips[0].filter(({ move }) => move === 'whipIn'),
    ...whips[whips.length - 1].filter(({ move }) => move === 'whip'),
  ];
  return (shotsOf(worked).length < shotsOf(project).length ? [outer] : whips).reduce(
    (next, own, at) => withWhips(next, models, shots[at].index, own),
    withShotNotes(worked, settledShots(worked)),
  );
}

/** The two shots that `shot` has become in `cut`, where it is split at `frame`. Each keeps the whip at its outer end. */
function partsOf(project: Project, models: Models, shot: Shot, cut: Project, frame: number): Shot[] {
  const parts = [
    [{ ...shot, last: frame - 1 }, 'whipIn'],
    [{ ...shot, first: frame, name: '' }, 'whip'],
  ] as const;
  const whips = whipsOf(project, shot);
  if (whips.length === 0) return parts.map(([part]) => part);
  const plain = withoutWhips(project, models, shot);
  const isSplit = ({ move }: CameraMove): boolean =>
    (move === 'whip' ? shot.last - frame : frame - 1 - shot.first) < whipFrames([shot.first, shot.last]);
  return parts.map(([part, half]) => {
    const moves = whips.filter((whip) => whip.move === half && !isSplit(whip));
    const range = [part.first, part.last] as const;
    return {
      ...baked(part, [...plainMovesOf(project, shot), ...whips.filter(isSplit)]),
      stack:
        moves.length > 0 ? stackFor({ moves, range }, lift(plain, part).camera, lift(cut, part).camera) : undefined,
    };
  });
}

/** Starts a new shot on the frame, without changing what plays. */
export function withCut(project: Project, models: Models, frame: number): Project {
  const shots = shotsOf(project);
  const shot = shotAt(shots, frame);
  if (frame === shot.first) return project;
  const focused = withPullsIn(project, [frame, frame], pullsHeldAt(project, frame));
  const cut = withTrack(focused, SCENE_CLIP, holdAround(cameraTrack(project), frame - 1, frame));
  return withShotNotes(cut, shots.toSpliced(shot.index, 1, ...partsOf(project, models, shot, cut, frame)));
}

/** Removes each half of a whip that the shot across its cut no longer meets, on the cuts in and around the range. */
export function withoutLoneWhips(project: Project, models: Models, [first, last]: FrameRange): Project {
  const shots = shotsOf(project);
  const has = (shot: Shot | undefined, half: CameraMove['move']): boolean =>
    shot !== undefined && whipsOf(project, shot).some(({ move }) => move === half);
  return shots.reduce((next, shot, at) => {
    if (shot.locked || shot.last < first - 1 || shot.first > last + 1) return next;
    const isLone = ({ move }: CameraMove): boolean =>
      move === 'whip'
        ? shot.last <= last && !has(shots[at + 1], 'whipIn')
        : move === 'whipIn' && shot.first >= first && !has(shots[at - 1], 'whip');
    const moves = movesOf(project, shot);
    const left = moves.filter((move) => !isLone(move));
    return left.length < moves.length ? replaceMoves(next, models, shot, left) : next;
  }, project);
}
