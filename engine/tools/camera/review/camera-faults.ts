import type { Problem } from '../../../document/problem.ts';
import type { FaultCode, Project } from '../../../document/project.ts';
import { type FrameRange, uniteRanges } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { endOfScene } from '../../../document/stray-keys.ts';
import { framesOf } from '../../../math/signals.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { hasCamera, type Shot, shotsOf } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { isInsideBody, isUnderFloor } from '../framing/faults.ts';
import { type Footage, inferSubject, lookAt } from '../framing/infer-subject.ts';
import { aspectOf, lensOf } from '../framing/lens.ts';
import { BORROWED, type Origin, originalPerformances, originOf } from '../framing/made-for.ts';
import { say } from '../framing/messages.ts';
import { danceEnd, MAX_FILMED_FRAMES, type Performance, performancesOf } from '../framing/performance.ts';
import { isDetail } from '../framing/spots.ts';
import { knownSubject, namedDancers, type Subject } from '../framing/subject.ts';
import { MOVE_KINDS } from '../moves/moves.ts';
import { movesOf, withoutMoves } from '../moves/restack.ts';
import { facesShown, lostFaces, lostSubject, runsOf, slicedFaces } from './lost-frames.ts';

export interface Fault {
  readonly code: FaultCode;
  readonly range: FrameRange;
}

export interface ShotReview {
  readonly shot: Shot;
  readonly subject: Subject;
  /** Includes the faults that are marked as intended. */
  readonly faults: readonly Fault[];
}

/** The performances that reviews have posed. The caller may keep it for as long as the dance and the models stay. */
export type PoseCache = Map<string, readonly Performance[]>;

/** Whether borrowed shots show the dancers' faces more often than Miku's, as a camera made for these dancers does. */
function suitsTheDancers(shots: readonly { readonly footage: Footage; readonly original?: Footage }[]): boolean {
  const count = (footage?: Footage): number => (footage ? facesShown(footage).filter(Boolean).length : 0);
  return shots.reduce((lead, { footage, original }) => lead + count(footage) - count(original), 0) > 0;
}

/** Each shot's subject and faults. Frames past the dance's end, or past the first hour, reuse the last pose. */
export function reviewShots(project: Project, models: Models, cache: PoseCache = new Map()): ShotReview[] {
  if (!hasCamera(project)) return [];
  const [aspect, end] = [aspectOf(project), Math.min(MAX_FILMED_FRAMES, endOfScene(project))];
  const whole: FrameRange = [0, Math.min(MAX_FILMED_FRAMES, danceEnd(project))];
  const cached = (key: string, pose: () => Performance[]): readonly Performance[] =>
    cache.get(key) ?? cache.set(key, pose()).get(key) ?? [];
  const everyone = cached('own', () => performancesOf(project, models, whole));
  const originals = (origin: Origin): readonly Performance[] =>
    origin.body === 'own'
      ? everyone
      : cached(`${origin.body} ${origin.travel}`, () => originalPerformances(project, models, origin, whole));
  const ids = everyone.map(({ actor }) => actor);
  const evaluator = new Evaluator(project, models);

  const filmed = shotsOf(project)
    .filter(({ first }) => first <= end)
    .map((shot) => {
      const { first, bone } = shot;
      const range: FrameRange = [first, Math.min(end, shot.last)];
      const viewsBy = (camera: Evaluator): CameraState[] => framesOf(range, (frame) => camera.camera(frame));
      const views = viewsBy(evaluator);
      // A move such as a pan leaves the subject on purpose, so the framing under it is what is judged.
      const leaves = movesOf(project, shot).some(({ move }) => MOVE_KINDS[move].leaves);
      const framing = leaves ? viewsBy(new Evaluator(withoutMoves(project, shot), models)) : views;
      const dancers = bone
        ? cached(`${range} ${bone}`, () => performancesOf(project, models, range, { bone }))
        : everyone;
      const footage = { first, dancers, lenses: framing.map((view) => lensOf(view, aspect)) };
      const known = knownSubject(shot, ids);
      const origin = known || ids.length === 0 ? undefined : originOf(project, models, shot);
      const original = origin && {
        first,
        dancers: originals(origin),
        lenses: framing.map((view) => lensOf(view, origin.aspect)),
      };
      const lenses = leaves ? views.map((view) => lensOf(view, aspect)) : footage.lenses;
      return { shot, known, footage, origin, original, lenses };
    });
  const isForThem = suitsTheDancers(filmed.filter(({ origin }) => origin === BORROWED));

  return filmed.map(({ shot, known, footage, origin, lenses, ...rest }) => {
    const original = origin === BORROWED && isForThem ? undefined : rest.original;
    const hint = { ...shot, named: namedDancers(shot, ids) };
    const subject =
      known ?? (ids.length > 0 ? inferSubject(hint, lookAt(footage), original && lookAt(original)) : { dancers: [] });
    const crops = known?.part
      ? lostSubject(
          { ...footage, dancers: footage.dancers.filter(({ actor }) => known.dancers.includes(actor)) },
          known.part,
        )
      : uniteRanges(original ? lostFaces(footage, original, origin === BORROWED) : [], slicedFaces(footage));
    const inBody = lenses.map((lens, step) => isInsideBody(lens, everyone, shot.first + step));
    const faults = [
      ...crops.map((range): Fault => ({ code: 'subject-cropped', range })),
      ...runsOf(lenses.map(isUnderFloor), shot.first).map((range): Fault => ({ code: 'under-floor', range })),
      ...runsOf(inBody, shot.first).map((range): Fault => ({ code: 'inside-body', range })),
    ];
    return { shot, subject, faults };
  });
}

/** One problem for each kind of fault in a shot, at its first frame. One that is intended is `harmless`. */
export function cameraProblems(reviews: readonly ShotReview[]): Problem[] {
  return reviews.flatMap(({ shot, subject: { part, bone = '' }, faults }) =>
    faults
      .filter(({ code }, index) => faults[index - 1]?.code !== code)
      .map(({ code, range }) => {
        const lost = isDetail(part) && part === shot.size && !shot.tentative ? part : 'face';
        const id = code === 'under-floor' ? 'shot.underFloor' : code === 'inside-body' ? 'shot.insideBody' : undefined;
        return {
          code,
          message: say(id ?? `shot.loses.${lost}`, { shot: shot.index + 1, bone }),
          frame: range[0],
          ...(shot.name ? { name: shot.name } : {}),
          ...(shot.intended?.includes(code) ? { harmless: true } : {}),
        };
      }),
  );
}
