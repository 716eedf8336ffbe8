import { type BeatGrid, type BeatTime, FRAMES_PER_SECOND, type Project } from '../../document/project.ts';
import { countBelow } from '../../math/numbers.ts';
import { beatInMap, timeInMap } from './tempo-map.ts';

/** A beat grid in scene frames. Beats are numbered from 0 at `origin`, and are negative before it. */
export interface FrameGrid {
  /** The frame of the first beat of bar 1. Fractional. */
  readonly origin: number;
  /** The typical length of a beat. `framesPerBeatAt` gives it at one place. */
  readonly framesPerBeat: number;
  readonly beatsPerBar: number;
  /** Present if the tempo changes. Its times are seconds after `origin`. */
  readonly tempoMap?: readonly BeatTime[];
}

export type GridStep = 'beat' | 'bar';

/** `offset` is the frame on which the song starts. */
export function frameGrid({ bpm, first, beatsPerBar, tempoMap }: BeatGrid, offset = 0): FrameGrid {
  const grid = {
    origin: offset + first * FRAMES_PER_SECOND,
    framesPerBeat: (60 * FRAMES_PER_SECOND) / bpm,
    beatsPerBar,
  };
  return tempoMap ? { ...grid, tempoMap: tempoMap.map(({ beat, time }) => ({ beat, time: time - first })) } : grid;
}

export function gridOf({ beats, soundOffset }: Pick<Project, 'beats' | 'soundOffset'>): FrameGrid | undefined {
  return beats && frameGrid(beats, soundOffset);
}

/** Seconds into the song at a frame of the timeline. */
export function songSeconds({ soundOffset = 0 }: Pick<Project, 'soundOffset'>, frame: number): number {
  return (frame - soundOffset) / FRAMES_PER_SECOND;
}

/** The frame of the timeline, which may be fractional or negative, at so many seconds into the song. */
export function songFrame({ soundOffset = 0 }: Pick<Project, 'soundOffset'>, seconds: number): number {
  return soundOffset + seconds * FRAMES_PER_SECOND;
}

/** The result may be fractional. */
export function frameOfBeat(grid: FrameGrid, beat: number): number {
  return grid.origin + (grid.tempoMap ? timeInMap(grid.tempoMap, beat) * FRAMES_PER_SECOND : beat * grid.framesPerBeat);
}

/** The result may be fractional. */
export function beatOfFrame(grid: FrameGrid, frame: number): number {
  const frames = frame - grid.origin;
  return grid.tempoMap ? beatInMap(grid.tempoMap, frames / FRAMES_PER_SECOND) : frames / grid.framesPerBeat;
}

/** The length of the beat that is playing on a frame. */
export function framesPerBeatAt(grid: FrameGrid, frame: number): number {
  if (!grid.tempoMap) return grid.framesPerBeat;
  const beat = Math.floor(beatOfFrame(grid, frame + 0.5));
  return frameOfBeat(grid, beat + 1) - frameOfBeat(grid, beat);
}

function beatsPer(grid: FrameGrid, step: GridStep): number {
  return step === 'bar' ? grid.beatsPerBar : 1;
}

/** The whole frames of the beats, or of the bars' first beats, from `first` to `last` inclusive. */
export function beatFrames(
  grid: FrameGrid,
  [first, last]: readonly [number, number],
  step: GridStep = 'beat',
): number[] {
  const every = beatsPer(grid, step);
  const frames: number[] = [];
  for (let beat = Math.floor(beatOfFrame(grid, first - 1) / every) * every; ; beat += every) {
    const frame = Math.round(frameOfBeat(grid, beat)) + 0;
    if (frame > last) return frames;
    if (frame >= first) frames.push(frame);
  }
}

/** The whole frame of the nearest beat or bar. It may be negative. */
export function nearestBeat(grid: FrameGrid, frame: number, step: GridStep = 'beat'): number {
  const every = beatsPer(grid, step);
  const beat = Math.floor(beatOfFrame(grid, frame) / every) * every;
  const [before, after] = [frameOfBeat(grid, beat), frameOfBeat(grid, beat + every)];
  return Math.round(frame - before < after - frame ? before : after) + 0;
}

/** The whole frame of the first beat or bar strictly after `frame`, or before it. */
export function nextBeat(grid: FrameGrid, frame: number, direction: 1 | -1, step: GridStep = 'beat'): number {
  const far =
    frameOfBeat(grid, beatOfFrame(grid, frame + 2 * direction) + direction * beatsPer(grid, step)) + direction;
  if (direction > 0) return beatFrames(grid, [Math.floor(frame) + 1, far], step)[0];
  const before = beatFrames(grid, [far, Math.ceil(frame) - 1], step);
  return before[before.length - 1];
}

/** Both count from 1, as musicians do. A beat starts on the whole frame nearest to it. */
export function barAndBeat(grid: FrameGrid, frame: number): { readonly bar: number; readonly beat: number } {
  const beats = Math.ceil(beatOfFrame(grid, frame + 0.5)) - 1;
  const bars = Math.floor(beats / grid.beatsPerBar);
  return { bar: bars + 1, beat: beats - bars * grid.beatsPerBar + 1 };
}

/** The grid's beats, with only as much of its tempo map as a range of frames needs. */
export function beatsOver(
  { origin, framesPerBeat, tempoMap }: Omit<FrameGrid, 'beatsPerBar'>,
  range: readonly [number, number],
): Omit<FrameGrid, 'beatsPerBar'> {
  if (!tempoMap) return { origin, framesPerBeat };
  const [from, to] = range.map((frame) =>
    countBelow(tempoMap, ({ time }) => time, (frame - origin) / FRAMES_PER_SECOND),
  );
  return { origin, framesPerBeat, tempoMap: tempoMap.slice(Math.max(0, from - 2), to + 2) };
}
