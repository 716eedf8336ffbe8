import type { CameraMove } from '../../../document/camera-moves.ts';
import type { Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { endOfScene } from '../../../document/stray-keys.ts';
import { mean } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { type Shot, shotsOf } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import type { Footage } from '../framing/infer-subject.ts';
import { aspectOf, lensOf } from '../framing/lens.ts';
import { facesShown } from '../framing/lost-frames.ts';
import { BORROWED, originalPerformances, originOf } from '../framing/made-for.ts';
import { danceEnd, MAX_FILMED_FRAMES, type Performance, performancesOf } from '../framing/performance.ts';
import { knownSubject } from '../framing/subject.ts';
import { envelopeOf, shareAt } from '../moves/envelope.ts';
import { MOVE_KINDS } from '../moves/moves.ts';
import { isWhip, movesOf, withoutMoves } from '../moves/restack.ts';

/** The performances that reviews have posed. The caller may keep it for as long as the dance and the models stay. */
export type PoseCache = Map<string, readonly Performance[]>;

/** A shot as a review sees it. */
export interface FilmedShot {
  readonly shot: Shot;
  /** What plays. */
  readonly played: Footage;
  /** The framing under the shot's moves. */
  readonly framed: Footage;
  /** What the subject must stay in. */
  readonly judged: Footage;
  /** The shot on the body that it was made for, if it has no known subject and that is another body. */
  readonly original?: Footage & { readonly isBorrowed: boolean };
}

/** A reveal shows the face in about this last fraction of its shot. */
const REVEALED = 0.12;

/** A move such as a pan leaves the subject on purpose, so the framing under it is judged. A reveal is judged by its end. */
function judgedOf(moves: readonly CameraMove[], played: Footage, framed: Footage): Footage {
  const leaving = moves.filter(({ move }) => MOVE_KINDS[move].leaves);
  if (leaving.length === 0) return played;
  if (leaving.some((each) => each.move !== 'reveal' && !isWhip(each))) return framed;
  const { first, lenses } = played;
  const whips = leaving.filter(isWhip).map((whip) => envelopeOf(whip, [0, lenses.length - 1]));
  const steady = lenses.map((lens, step) =>
    whips.some((whip) => shareAt(whip, step) > 0) ? framed.lenses[step] : lens,
  );
  const from = leaving.every(isWhip) ? 0 : Math.floor((1 - REVEALED) * lenses.length);
  return { ...played, first: first + from, lenses: steady.slice(from) };
}

/** Whether borrowed shots show the dancers' faces more often than Miku's, as a camera made for these dancers does. */
function suitsTheDancers(shots: readonly FilmedShot[]): boolean {
  const count = (footage: Footage): number => facesShown(footage).filter(Boolean).length;
  const leads = shots.map(({ judged, original }) => (original?.isBorrowed ? count(judged) - count(original) : 0));
  return mean(leads) > 0;
}

/** The shots of the first hour. Frames past the dance's end reuse its last pose. */
export function filmedShots(project: Project, models: Models, cache: PoseCache): FilmedShot[] {
  const [aspect, end] = [aspectOf(project), Math.min(MAX_FILMED_FRAMES, endOfScene(project))];
  const whole: FrameRange = [0, Math.min(MAX_FILMED_FRAMES, danceEnd(project))];
  const cached = (key: string, pose: () => Performance[]): readonly Performance[] =>
    cache.get(key) ?? cache.set(key, pose()).get(key) ?? [];
  const everyone = cached('own', () => performancesOf(project, models, whole));
  const ids = everyone.map(({ actor }) => actor);
  const evaluator = new Evaluator(project, models);

  const film = (shot: Shot): FilmedShot => {
    const { first, bone } = shot;
    const range: FrameRange = [first, Math.min(end, shot.last)];
    const dancers = bone
      ? cached(`${range} ${bone}`, () => performancesOf(project, models, range, { bone }))
      : everyone;
    const through = (camera: Evaluator): Footage => ({
      first,
      dancers,
      lenses: framesOf(range, (frame) => lensOf(camera.camera(frame), aspect)),
    });
    const [moves, played] = [movesOf(project, shot), through(evaluator)];
    const framed = moves.length > 0 ? through(new Evaluator(withoutMoves(project, shot), models)) : played;
    const judged = judgedOf(moves, played, framed);
    const origin = ids.length === 0 || knownSubject(shot, ids) ? undefined : originOf(project, models, shot);
    const original = origin && {
      first: judged.first,
      isBorrowed: origin === BORROWED,
      lenses: judged.lenses.map((lens) => ({ ...lens, aspect: origin.aspect })),
      dancers:
        origin.body === 'own'
          ? everyone
          : cached(`${origin.body} ${origin.travel} ${origin.scale}`, () =>
              originalPerformances(project, models, origin, whole),
            ),
    };
    return { shot, played, framed, judged, original };
  };
  const filmed = shotsOf(project)
    .filter(({ first }) => first <= end)
    .map(film);
  const isForThem = suitsTheDancers(filmed);
  return filmed.map((each) => (isForThem && each.original?.isBorrowed ? { ...each, original: undefined } : each));
}
