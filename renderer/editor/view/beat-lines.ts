import { beatOfFrame, type FrameGrid, frameOfBeat } from '../../../engine/tools/music/beat-grid.ts';
import { MIN_BEAT_PIXELS } from '../state/beats.ts';
import { frameOfX, type TimeView, xOfFrame } from '../state/time-view.ts';

const MIN_BAR_PIXELS = 14;

export interface BeatLine {
  readonly x: number;
  /** The bar's number, from 0. Present only on the first beat of a bar. */
  readonly bar?: number;
}

/** The beats in view, or where they crowd, the bars or every few bars. Each lies on the whole frame that keys snap to. */
export function beatLines(grid: FrameGrid, view: TimeView): BeatLine[] {
  const pixels = grid.framesPerBeat / view.framesPerPixel;
  const bars = 2 ** Math.max(0, Math.ceil(Math.log2(MIN_BAR_PIXELS / (pixels * grid.beatsPerBar))));
  const every = pixels >= MIN_BEAT_PIXELS ? 1 : bars * grid.beatsPerBar;
  const lines: BeatLine[] = [];
  const last = beatOfFrame(grid, frameOfX(view, view.width) + 1);
  for (let beat = Math.floor(beatOfFrame(grid, view.start) / every) * every; beat <= last; beat += every) {
    const frame = Math.round(frameOfBeat(grid, beat));
    const bar = beat % grid.beatsPerBar === 0 ? beat / grid.beatsPerBar : undefined;
    if (frame >= 0) lines.push({ x: Math.round(xOfFrame(view, frame)) - 0.5, bar });
  }
  return lines;
}
