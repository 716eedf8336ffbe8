import type { ActorId, Project } from '../../../document/project.ts';
import type { FrameRange, FrameRanges } from '../../../document/ranges.ts';
import { type SingerSpan, singersAt } from '../../../document/singers.ts';
import { mean } from '../../../math/numbers.ts';
import { blurred } from '../../../math/signals.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { type FrameGrid, gridOf } from '../../music/beat-grid.ts';
import { danceRhythm, energyOf } from '../framing/dance-rhythm.ts';
import { isShown, type Performance, withStandIns } from '../framing/performance.ts';
import { breadthOf } from './breadth.ts';
import { type DancerCues, dancerCuesOf } from './dancer-cues.ts';
import { driveOf, gentlenessOf, within } from './drive.ts';
import { type Passage, passagesOf } from './passages.ts';

/** In body heights a second. A dancer who is slower than this only breathes. */
const MOVING = 0.02;
/** In frames: how long the last shot goes on moving after the dancers have stopped. */
const OUTRO = 75;

/** The song on the scene's frames. */
export interface Heard {
  /** From 0 to 1, on each frame from 0 to the song's end. */
  readonly strength?: ArrayLike<number>;
  readonly fills?: FrameRanges;
}

/** All that the director hears and sees. Each signal has a value for each frame from 0. */
export interface Cues {
  readonly grid: FrameGrid;
  /** False if the grid was estimated from the dance. */
  readonly hasBeats: boolean;
  readonly passages: readonly Passage[];
  readonly fills: FrameRanges;
  readonly dancers: readonly DancerCues[];
  readonly singers: readonly SingerSpan[];
  /** The lead's speed, in body heights a second. */
  readonly energy: Float64Array;
  /** From the first movement to the last. Lips and stray keys often go on long after that. */
  readonly danced: FrameRange;
  /** The frame on which the film ends, soon after the dancing and the singing do. The camera stands still from there on. */
  readonly end: number;
  readonly gentleness: number;
  readonly drive: Float64Array;
  readonly breadth: Float64Array;
}

function dancedRange(performances: readonly Performance[], whole: FrameRange): FrameRange {
  const moving = performances.map((each) => blurred(energyOf(each, whole), 5).map((speed) => Number(speed > MOVING)));
  const starts = moving.map((flags) => flags.indexOf(1)).filter((frame) => frame >= 0);
  return starts.length > 0 ? [Math.min(...starts), Math.max(...moving.map((flags) => flags.lastIndexOf(1)))] : whole;
}

/** `whole` starts at frame 0. */
export function cuesOf(
  project: Project,
  models: Models,
  performances: readonly Performance[],
  whole: FrameRange,
  { strength, fills = [] }: Heard,
): Cues {
  const lead = withStandIns(performances[0], performances, whole);
  const grid = gridOf(project) ?? danceRhythm(lead, whole);
  const [energy, passages] = [Float64Array.from(energyOf(lead, whole)), passagesOf(project, grid, lead, whole)];
  const dancers = performances.map((each) => dancerCuesOf(project, models, each, whole));
  const danced = dancedRange(performances, whole);
  const gentleness = gentlenessOf(within(energy, danced));
  const sung = dancers.map(({ doing: { singing } }) =>
    singing.findLastIndex((open, frame) => Math.abs(open - singing[frame - 1]) > 0.1),
  );
  const breadths = dancers.map((dancer) => breadthOf(dancer, danced, strength));
  const breadth = breadths[0].map((own, frame) => {
    const singers = singersAt(project, frame);
    const isWatched = ({ actor }: Performance): boolean => singers?.includes(actor) ?? true;
    const watched = performances.flatMap((each, at) =>
      isShown(each, frame) && isWatched(each) ? breadths[at][frame] : [],
    );
    return watched.length > 0 ? mean(watched) : own;
  });
  return {
    grid,
    hasBeats: project.beats !== undefined,
    passages,
    fills,
    dancers,
    singers: performances.length > 1 ? (project.singers ?? []) : [],
    energy,
    danced,
    end: Math.min(whole[1], Math.max(danced[1], ...sung) + OUTRO),
    gentleness,
    drive: driveOf(energy, danced, gentleness, passages, strength),
    breadth,
  };
}

export function cuesOfActors({ dancers }: Cues, actors: readonly ActorId[]): DancerCues[] {
  return dancers.filter(({ performance }) => actors.includes(performance.actor));
}
