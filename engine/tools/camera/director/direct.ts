import { InputError, type Message } from '../../../../formats/base/message.ts';
import { removeKeys } from '../../../document/change-keys.ts';
import {
  type ActorId,
  FRAMES_PER_SECOND,
  type Project,
  SCENE_CLIP,
  trackOf,
  withTrack,
} from '../../../document/project.ts';
import { type FrameRange, NO_END, subtractRanges, touches } from '../../../document/ranges.ts';
import { mean } from '../../../math/numbers.ts';
import { randomOf } from '../../../math/random.ts';
import { framesOf } from '../../../math/signals.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { NO_FACTS, type Shot, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { beatFrames, type FrameGrid, gridOf } from '../../music/beat-grid.ts';
import { fitFor } from '../fit/shot-fit.ts';
import { danceRhythm, energyOf } from '../framing/dance-rhythm.ts';
import { aspectOf, type Lens, lensOf } from '../framing/lens.ts';
import { say } from '../framing/messages.ts';
import { danceEnd, requirePerformances, withStandIns } from '../framing/performance.ts';
import { heightAtTarget } from '../framing/rekey.ts';
import { clearanceOf } from '../framing/scenery.ts';
import { bySize } from '../framing/sizes.ts';
import { factsOfSubject } from '../framing/subject.ts';
import { layTakes } from '../takes/takes.ts';
import { chooseShot } from './choose-shot.ts';
import { type CutGuide, cutPoints, driveOf, driveOver, driveRiseAt } from './cut-points.ts';
import { motionFeaturesOf, suits } from './motion-features.ts';
import type { ShotCandidate } from './shot-candidates.ts';
import type { Production, Slot } from './slot.ts';
import { type Pace, SHOT_SECONDS, STYLE, type StyleName } from './styles.ts';

export interface TakeOptions {
  readonly style?: StyleName;
  readonly seed?: number;
  /** Only this dancer is filmed. */
  readonly actor?: ActorId;
}

export interface DirectOptions extends TakeOptions {
  readonly pace?: Pace;
  /** The whole dance when absent. */
  readonly range?: FrameRange;
  /** Also replaces shots that the user has edited. */
  readonly replaceEdited?: boolean;
  /** The song's strength, from 0 to 1, on each frame from 0 to its end. */
  readonly strength?: ArrayLike<number>;
  /** Called with progress, from 0 to 1. */
  progress?(fraction: number): void;
}

export interface Directed {
  readonly project: Project;
  readonly notes: readonly Message[];
  /** The beats that the cuts lie on: the project's, or else those estimated from the dance. */
  readonly grid: FrameGrid;
}

export function productionOf(project: Project, models: Models, range: FrameRange, options: DirectOptions): Production {
  const performances = requirePerformances(project, models, range, {
    dancers: options.actor === undefined ? undefined : [options.actor],
    progress: (fraction) => options.progress?.(fraction / 2),
  });
  return {
    performances,
    style: STYLE[options.style ?? 'classic'],
    aspect: aspectOf(project),
    clearance: clearanceOf(project, models),
  };
}

/** Shrinks a range until each end lies on an existing cut or on a beat, whichever comes first. */
function drawnIn([first, last]: FrameRange, shots: readonly Shot[], grid: FrameGrid, end: number): FrameRange {
  const cuts = shots.map((shot) => shot.first).filter((frame) => frame >= first && frame <= last + 1);
  const stops = [...cuts, ...beatFrames(grid, [first, last + 1])].sort((a, b) => a - b);
  const drawn = [stops[0], last >= end ? last : stops[stops.length - 1] - 1] as const;
  return drawn[0] < drawn[1] ? drawn : [first, last];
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

/** The shots that the director must not replace. */
function keptShots(project: Project, replaceEdited = false): Shot[] {
  return shotsOf(project).filter(({ locked, edited }) => locked || (edited && !replaceEdited));
}

/** Films the dance or a range of it, keeping locked and user-edited shots. The same options give the same keys. */
export function direct(project: Project, models: Models, options: DirectOptions = {}): Directed {
  const { pace = 'medium', seed = 1, strength } = options;
  const end = danceEnd(project) || Math.max(0, (strength?.length ?? 0) - 1);
  const whole: FrameRange = [0, Math.max(end, options.range?.[1] ?? 0)];
  const production = productionOf(project, models, whole, options);
  if (whole[1] === 0) throw new InputError(say('shot.noDance'));
  const lead = withStandIns(production.performances[0], production.performances, whole);
  const grid = gridOf(project) ?? danceRhythm(lead, whole);
  const guide: CutGuide = { grid, drive: driveOf(energyOf(lead, whole), strength) };
  const shots = shotsOf(project);
  const asked = options.range ? drawnIn(options.range, shots, grid, end) : whole;
  const stay = keptShots(project, options.replaceEdited);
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
  const usualLength = Math.round(SHOT_SECONDS[pace] * FRAMES_PER_SECOND);
  const featuresByWindow = framesOf(
    whole,
    (frame) => motionFeaturesOf(lead, [frame - usualLength, frame]),
    usualLength,
  ).slice(1);
  const usual = bySize((size) => mean(featuresByWindow.map((features) => suits(features, size))));
  const earlier: ShotCandidate[] = [];
  let [directed, blocked, filmed, farFrames] = [start, 0, usualLength, 0];
  for (const [first, last] of spans) {
    const starts = cutPoints(guide, [first, last], SHOT_SECONDS[pace], seed);
    let before = kept(first - 1);
    const takes = starts.map((start, index) => {
      const range: FrameRange = [start, (starts[index + 1] ?? last + 1) - 1];
      const rises =
        driveRiseAt(guide, start) >
        Math.max(0.2, driveRiseAt(guide, range[1] + 1), driveRiseAt(guide, starts[index - 1] ?? 0));
      const role = start === 0 ? 'opening' : range[1] >= end ? 'closing' : rises ? 'lift' : undefined;
      const after = range[1] === last ? kept(last + 1) : undefined;
      const slot: Slot = {
        range,
        drive: driveOver(guide, ...range),
        role,
        before,
        after,
        far: farFrames / filmed,
        earlier: earlier.slice(-12),
      };
      const { candidate, composed, hidden, dancers } = chooseShot(
        { ...production, usual },
        slot,
        randomOf(seed, start),
      );
      earlier.push(candidate);
      blocked += Number(hidden);
      filmed += composed.lenses.length;
      farFrames += composed.lenses.filter(({ camera }) => heightAtTarget(camera) > lead.proxy.height).length;
      before = composed.lenses.at(-1);
      options.progress?.(0.5 + (0.5 * range[1]) / whole[1]);
      return { ...NO_FACTS, ...factsOfSubject({ dancers, part: candidate.size }), camera: composed.track, fit };
    });
    directed = layTakes(directed, first, takes);
  }
  const values = { count: earlier.length, bpm: Math.round((600 * FRAMES_PER_SECOND) / grid.framesPerBeat) / 10 };
  const notes = [say(project.beats ? 'shot.directedToSong' : 'shot.directedToDance', values)];
  if (edited > 0) notes.push(say('shot.keptEdited', { count: edited }));
  if (blocked > 0) notes.push(say('shot.hidden', { count: blocked }));
  return { project: options.range ? directed : withoutTail(directed, end, stay), notes, grid };
}
