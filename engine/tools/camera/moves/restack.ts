import { InputError } from '../../../../formats/base/message.ts';
import type { CameraMove } from '../../../document/camera-moves.ts';
import type { Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { MAX_MOVES } from '../../../document/shot-schemas.ts';
import { framesOf } from '../../../math/signals.ts';
import { ORIGIN } from '../../../math/vectors.ts';
import { withEndKeys } from '../../../playback/sampling/split-track.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import {
  cameraParentTrack,
  cameraTrack,
  type Shot,
  shotAt,
  shotsOf,
  withShotNotes,
} from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { beatsOver, gridOf } from '../../music/beat-grid.ts';
import { danceRhythm } from '../framing/dance-rhythm.ts';
import { aspectOf } from '../framing/lens.ts';
import { say } from '../framing/messages.ts';
import { checkFilmedLength, danceEnd, onStage, performancesOf } from '../framing/performance.ts';
import { withoutCuts } from '../framing/rekey.ts';
import { subjectOf } from '../framing/subject.ts';
import { lift } from '../takes/shot-row.ts';
import { baseOf, stackFor, stackOf } from '../takes/stack.ts';
import { layTakes, takeOf } from '../takes/takes.ts';
import { applyMove, type MovedShot } from './apply-move.ts';
import { MOVE_KINDS } from './moves.ts';

/** The number of poses that a move's pivot is averaged over, and that a reveal follows. */
const [PIVOT_SAMPLES, REVEAL_SAMPLES] = [16, 120];
/** Without a song, the beat is found in this many frames of the dance on each side of the shot's middle. */
const RHYTHM_FRAMES = 450;

export const isTimed = ({ move }: CameraMove): boolean => MOVE_KINDS[move].timing === 'timed';

export const isWhip = ({ move }: CameraMove): boolean => move === 'whip' || move === 'whipIn';

/** The shot's moves that can still be adjusted. */
export function movesOf(project: Project, shot: Shot): readonly CameraMove[] {
  return (shot.stack && stackOf(lift(project, shot))?.moves) ?? [];
}

/** The project with the shot's keys as they were before its moves. */
export function withoutMoves(project: Project, shot: Shot): Project {
  const take = lift(project, shot);
  const stack = stackOf(take);
  if (!stack) return project;
  const base = withEndKeys(baseOf(stack), [0, shot.last - shot.first]);
  return layTakes(project, shot.first, [{ ...take, camera: base, stack: undefined }]);
}

/** The project's beats or, without any, those that the move had, or else those of the dance around the shot. */
function beatsFor(
  project: Project,
  models: Models,
  [first, last]: FrameRange,
  move: CameraMove,
): NonNullable<CameraMove['beats']> {
  const known = gridOf(project) ?? move.beats;
  if (known) return beatsOver(known, [first, last]);
  const middle = Math.min((first + last) >> 1, danceEnd(project));
  const range = [Math.max(0, middle - RHYTHM_FRAMES), Math.min(danceEnd(project), middle + RHYTHM_FRAMES)] as const;
  const [dancer] = performancesOf(project, models, range);
  if (!dancer || range[0] === range[1]) throw new InputError(say('shot.noBeats'));
  const { origin, framesPerBeat } = danceRhythm(dancer, range);
  return { origin, framesPerBeat };
}

/** Applies moves to a shot that has none. Timed moves go last, so that the others pivot on a steady picture. */
export function withMoves(
  project: Project,
  models: Models,
  { first, last }: Shot,
  given: readonly CameraMove[],
): Project {
  if (given.length === 0) return project;
  const range: FrameRange = [first, last];
  if (first === last) throw new InputError(say('shot.tooShort'));
  if (given.length > MAX_MOVES) throw new InputError(say('shot.tooManyMoves', { limit: MAX_MOVES }));
  checkFilmedLength(range);
  const moves = given
    .map((move) => (move.move === 'punch' ? { ...move, beats: beatsFor(project, models, range, move) } : move))
    .toSorted((a, b) => Number(isTimed(a)) - Number(isTimed(b)));
  const { dancers, part, bone } = subjectOf(project, models, { ...shotAt(shotsOf(project), first), last });
  const [take, evaluator] = [takeOf(project, range), new Evaluator(project, models)];
  const samples = moves.some(({ move }) => move === 'reveal') ? REVEAL_SAMPLES : PIVOT_SAMPLES;
  const shot: MovedShot = {
    range,
    part,
    aspect: aspectOf(project),
    dancers: onStage(performancesOf(project, models, range, { dancers, bone, samples }), range),
    carried: framesOf(range, (frame) => evaluator.followedBy(cameraParentTrack(project), frame)?.position ?? ORIGIN),
  };
  const camera = moves.reduce((keys, move) => withoutCuts(applyMove(shot, keys, move)), take.camera);
  return layTakes(project, first, [{ ...take, camera, stack: stackFor({ moves, range }, take.camera, camera) }]);
}

/** Gives the shot these moves in place of its own. */
export function replaceMoves(project: Project, models: Models, shot: Shot, moves: readonly CameraMove[]): Project {
  return withMoves(withoutMoves(project, shot), models, shot, moves);
}

/** Runs `work` on the shot without its moves, and then applies them again. */
export function underMoves(project: Project, models: Models, shot: Shot, work: (unmoved: Project) => Project): Project {
  return withMoves(work(withoutMoves(project, shot)), models, shot, movesOf(project, shot));
}

/** The facts of a shot whose moves have become plain keys. If one of them left the subject, the keys now do. */
export function baked(shot: Shot, moves = shot.stack?.moves ?? []): Shot {
  const leaves = moves.some(({ move }) => MOVE_KINDS[move].leaves);
  return { ...shot, stack: undefined, tentative: shot.tentative || leaves };
}

/** The project's shots, without the stacks that no longer describe their keys. A single frame can have no moves. */
export function settledShots(project: Project): Shot[] {
  return shotsOf(project).map((shot) =>
    shot.stack && (shot.first === shot.last || movesOf(project, shot).length === 0) ? baked(shot) : shot,
  );
}

/**
 * Brings the stacks up to date after an edit of the camera. A shot whose keys were changed in any other way loses its
 * stack. With `retimes`, a shot that was moved or stretched has its timed moves made again, to stay fast and on the beat.
 */
export function settleMoves(before: Project, after: Project, models: Models, retimes: boolean): Project {
  if (cameraTrack(before) === cameraTrack(after) || !after.shots?.some(({ stack }) => stack)) return after;
  const shots = settledShots(after);
  const isDisplaced = ({ stack, first, last, locked }: Shot): boolean => {
    const was = shotAt(shotsOf(before), first);
    const stays = was.first === first && was.last === last && was.stack?.checksum === stack?.checksum;
    const isFresh = stack?.range[0] === first && stack.range[1] === last;
    return retimes && !locked && !stays && !isFresh && (stack?.moves.some(isTimed) ?? false);
  };
  return shots
    .filter(isDisplaced)
    .reduce((next, shot) => underMoves(next, models, shot, (same) => same), withShotNotes(after, shots));
}
