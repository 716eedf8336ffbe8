import { InputError, type Message } from '../../../../formats/base/message.ts';
import { removeKeys } from '../../../document/change-keys.ts';
import { countKeys } from '../../../document/clip.ts';
import {
  clipOf,
  FRAMES_PER_SECOND,
  type Project,
  SCENE_CLIP,
  trackOf,
  withClip,
  withTrack,
} from '../../../document/project.ts';
import { type FrameRange, NO_END, subtractRanges, touches } from '../../../document/ranges.ts';
import { randomOf } from '../../../math/random.ts';
import { splitAt } from '../../../playback/sampling/split-track.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { cutsOf, endOfShots, isHandmade, type Shot, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import type { FrameGrid } from '../../music/beat-grid.ts';
import { fitFor } from '../fit/shot-fit.ts';
import { type Lens, lensOf } from '../framing/lens.ts';
import { say } from '../framing/messages.ts';
import { danceEnd } from '../framing/performance.ts';
import type { Brief } from '../storyboard/brief.ts';
import { idOf, presentIn } from '../storyboard/casting.ts';
import { cuesOf, type Heard } from '../storyboard/cues.ts';
import type { InsertFilmer } from '../storyboard/inserts.ts';
import { storyboard } from '../storyboard/storyboard.ts';
import type { Pace } from '../storyboard/styles.ts';
import { withoutPullsIn } from '../takes/pulls.ts';
import { layTakes, type Take } from '../takes/takes.ts';
import { filmInsert } from './film-insert.ts';
import { type FilmedSlot, filmSlots } from './film-slots.ts';
import { oneTake } from './one-take.ts';
import { productionOf, type TakeOptions } from './production.ts';
import { drawnIn, seamsOf, withWhipsMet } from './range-ends.ts';

export interface DirectOptions extends TakeOptions, Heard {
  readonly pace?: Pace;
  /** The whole dance when absent. */
  readonly range?: FrameRange;
  /** Also replaces shots that the user has edited. */
  readonly replaceEdited?: boolean;
}

export interface Directed {
  readonly project: Project;
  readonly notes: readonly Message[];
  /** The beats that the cuts lie on: the project's, or else those estimated from the dance. */
  readonly grid: FrameGrid;
}

function withoutTail(project: Project, end: number, kept: readonly Shot[]): Project {
  const shots = shotsOf(project);
  if (kept.some(({ last }) => last > end)) return project;
  const cut = (['camera', 'parent'] as const).reduce(
    (next, kind) => withTrack(next, SCENE_CLIP, removeKeys(trackOf(next, SCENE_CLIP, kind), [[end + 1, NO_END]])),
    project,
  );
  return withShotNotes(
    cut,
    shots.filter(({ first }) => first <= end),
  );
}

/** The scene's clip is named after the files that its keys came from, which the credits list. One may have had light keys too. */
function withoutCameraFile(project: Project): Project {
  const clip = clipOf(project, SCENE_CLIP);
  const hasOthers = countKeys(clip, ['light', 'shadow']) > 0;
  return hasOthers || clip.name === '' ? project : withClip(project, SCENE_CLIP, { ...clip, name: '' });
}

/** Lengthens a take by holding its last view. */
function heldFor(take: Take, length: number): Take {
  return { ...take, camera: splitAt(take.camera, length - 1) };
}

/** The shots that the director must not replace. */
function keptShots(project: Project, replaceEdited = false): Shot[] {
  return shotsOf(project).filter((shot) => shot.locked || (isHandmade(project, shot) && !replaceEdited));
}

/** Films the dance or a range of it, keeping locked and user-edited shots. The same options give the same keys. */
export function direct(project: Project, models: Models, options: DirectOptions = {}): Directed {
  const { pace = 'medium', seed = 1, strength } = options;
  const end = danceEnd(project) || Math.max(0, (strength?.length ?? 0) - 1);
  const whole: FrameRange = [0, Math.max(end, options.range?.[1] ?? 0)];
  const production = productionOf(project, models, whole, options);
  if (whole[1] === 0) throw new InputError(say('shot.noDance'));
  const cast = production.performances.filter(({ actor }) => actor === (options.actor ?? actor));
  if (cast.length === 0) throw new InputError(say('shot.noDancer'));
  const brief: Brief = { cues: cuesOf(project, models, cast, whole, options), style: production.style, pace, seed };
  const { grid } = brief.cues;
  const stay = keptShots(project, options.replaceEdited);
  const asked = options.range ? drawnIn(options.range, shotsOf(project), stay, grid, end) : whole;
  const edited = stay.filter(({ locked, first, last }) => !locked && touches([asked], first, last)).length;
  const spans = subtractRanges(
    [asked],
    stay.map(({ first, last }): FrameRange => [first, last]),
  );
  if (spans.length === 0) throw new InputError(say(edited > 0 ? 'shot.allEdited' : 'shot.allLocked'));
  const { project: start, fit } = fitFor(project, models, options.actor);

  const evaluator = new Evaluator(project, models);
  const kept = (frame: number): Lens | undefined =>
    frame < 0 || frame > whole[1] ? undefined : lensOf(evaluator.camera(frame), production.aspect);
  const insertOf: InsertFilmer = (slot, part) => filmInsert(production, slot, part, randomOf(seed, slot.range[0], 4));
  const film: FilmedSlot[] = [];
  let directed = start;
  for (const [first, last] of spans) {
    const span: FrameRange = [
      first,
      first < brief.cues.end - FRAMES_PER_SECOND ? Math.min(last, brief.cues.end) : last,
    ];
    const ends = { before: kept(span[0] - 1), after: kept(last + 1) };
    const progress = (frame: number): void => options.progress?.(0.5 + (0.5 * frame) / whole[1]);
    const earlierCuts = Array.from(cutsOf(directed)).filter((cut) => cut < span[0]);
    // A whole film owes nothing to the camera that it replaces.
    const isPart = options.range !== undefined;
    const seams =
      production.style.flows && isPart
        ? seamsOf(project, [first, last], presentIn(brief.cues, span).map(idOf))
        : undefined;
    const filmed = production.style.flows
      ? oneTake(production, brief, span, progress, seams?.blend)
      : filmSlots(production, brief, storyboard(brief, span, earlierCuts, insertOf), { ...ends, film }, progress);
    for (const each of filmed) film.push(each);
    directed = layTakes(
      withoutPullsIn(directed, project, [first, last]),
      span[0],
      filmed.map(({ take, range }) => ({ ...(range[1] === span[1] ? heldFor(take, last - range[0] + 1) : take), fit })),
    );
    directed = withWhipsMet(seams?.close(directed) ?? directed, models, [first, last]);
  }
  const blocked = film.filter(({ hidden }) => hidden).length;
  const values = { count: film.length, bpm: Math.round((600 * FRAMES_PER_SECOND) / grid.framesPerBeat) / 10 };
  const made = project.beats ? 'shot.directedToSong' : 'shot.directedToDance';
  const notes = [
    production.style.flows && film.length === spans.length ? say('shot.directedOneTake') : say(made, values),
  ];
  if (edited > 0) notes.push(say('shot.keptEdited', { count: edited }));
  if (blocked > 0) notes.push(say('shot.hidden', { count: blocked }));
  const filmed = options.range ? directed : withoutTail(directed, end, stay);
  const isAllNew = stay.length === 0 && asked[0] === 0 && (!options.range || asked[1] >= endOfShots(project));
  return { project: isAllNew ? withoutCameraFile(filmed) : filmed, notes, grid };
}
