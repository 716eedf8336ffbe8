import type { Problem } from '../../../document/problem.ts';
import type { Project, ShotSize } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { endOfScene } from '../../../document/stray-keys.ts';
import { framesOf } from '../../../math/signals.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { hasCamera, type Shot, shotsOf } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { distanceToBody, headShown } from './faults.ts';
import { aspectOf, type Lens, lensOf, see } from './lens.ts';
import { say } from './messages.ts';
import { danceEnd, isShown, MAX_FILMED_FRAMES, type Performance, partAt } from './performance.ts';
import { sizeOfPicture } from './sizes.ts';

export type FaultCode = 'subject-cropped' | 'under-floor' | 'inside-body';

export interface Fault {
  readonly code: FaultCode;
  readonly range: FrameRange;
  /** True if the head is entirely out of the picture for most of the range. */
  readonly lost: boolean;
}

export interface ShotReview {
  readonly shot: Shot;
  /** The size that the shot was framed to, or else the size measured on its middle frame if a head is visible. */
  readonly size?: ShotSize;
  readonly faults: readonly Fault[];
}

/** In frames. A head that leaves the picture for a shorter time goes unnoticed. */
const MIN_CROP = 3;

/** The frames on which dancers are posed for a review. Later frames reuse the last pose. */
export function reviewedRange(project: Project): FrameRange {
  return [0, Math.min(MAX_FILMED_FRAMES, danceEnd(project))];
}

function runsOf(flags: readonly boolean[], first: number): FrameRange[] {
  const runs: [number, number][] = [];
  flags.forEach((flag, step) => {
    if (flag && flags[step - 1]) runs[runs.length - 1][1]++;
    else if (flag) runs.push([first + step, first + step]);
  });
  return runs;
}

export function reviewShot(shot: Shot, lenses: readonly Lens[], dancers: readonly Performance[]): ShotReview {
  const { first } = shot;
  const shownAt = (step: number): Performance[] => dancers.filter((dancer) => isShown(dancer, first + step));
  // With several dancers, one fully visible head is enough.
  const heads = lenses.map((lens, step) => shownAt(step).map((dancer) => headShown(dancer, first + step, lens)));
  const crops = runsOf(
    heads.map((each) => each.length > 0 && !each.includes('whole')),
    first,
  )
    .filter(([from, to]) => to - from + 1 >= Math.min(MIN_CROP, lenses.length))
    .map((range): Fault => {
      const span = heads.slice(range[0] - first, range[1] - first + 1);
      return {
        code: 'subject-cropped',
        range,
        lost: 2 * span.filter((each) => !each.includes('cut')).length > span.length,
      };
    });
  const where = (code: FaultCode, holds: (lens: Lens, step: number) => boolean): Fault[] =>
    runsOf(lenses.map(holds), first).map((range) => ({ code, range, lost: false }));
  const middle = lenses.length >> 1;
  const seen = shownAt(middle).find((_, index) => heads[middle][index] !== 'lost');
  return {
    shot,
    size:
      shot.size ??
      (seen && sizeOfPicture(seen.proxy, 2 * see(lenses[middle], partAt(seen, 'head', first + middle)).half)),
    faults: [
      ...crops,
      ...where('under-floor', ({ eye }) => eye[1] < 0),
      ...where('inside-body', ({ eye }, step) =>
        shownAt(step).some((dancer) => distanceToBody(dancer, first + step, eye) < 0),
      ),
    ],
  };
}

/** Each shot's size and faults. `dancers` must cover `reviewedRange`, and may be empty. */
export function reviewShots(project: Project, models: Models, dancers: readonly Performance[]): ShotReview[] {
  if (!hasCamera(project)) return [];
  const [evaluator, aspect] = [new Evaluator(project, models), aspectOf(project)];
  const end = Math.min(MAX_FILMED_FRAMES, endOfScene(project));
  const lensAt = (frame: number): Lens => lensOf(evaluator.camera(frame), aspect);
  return shotsOf(project)
    .filter(({ first }) => first <= end)
    .map((shot) => reviewShot(shot, framesOf([shot.first, Math.min(end, shot.last)], lensAt), dancers));
}

/** One problem for each kind of fault in a shot, at its first frame. */
export function cameraProblems(reviews: readonly ShotReview[]): Problem[] {
  return reviews.flatMap(({ shot, faults }) =>
    faults
      .filter(({ code }, index) => faults[index - 1]?.code !== code)
      .map(({ code, range, lost }) => {
        const cropped = lost ? 'shot.headless' : 'shot.cropped';
        const id = code === 'under-floor' ? 'shot.underFloor' : code === 'inside-body' ? 'shot.insideBody' : cropped;
        return {
          code,
          message: say(id, { shot: shot.index + 1 }),
          frame: range[0],
          ...(shot.name ? { name: shot.name } : {}),
        };
      }),
  );
}
