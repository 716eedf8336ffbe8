import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { currentGrid, useBeatSettings } from '../state/beats.ts';
import { clock } from '../state/clock.ts';
import { frameOfX, type TimeView, useTimeView, xOfFrame } from '../state/time-view.ts';
import { beatLines } from './beat-lines.ts';

/** Tick intervals in frames, chosen to be round numbers of seconds too. */
const STEPS = [1, 2, 5, 10, 30, 60, 150, 300, 600, 1800, 3600, 9000, 18_000, 54_000, 108_000, 540_000];

/** The round frames in view, at least `spacing` pixels apart. */
export function ticks(view: TimeView, spacing: number): number[] {
  const step = STEPS.find((frames) => frames / view.framesPerPixel >= spacing) ?? STEPS[STEPS.length - 1];
  const first = Math.max(0, Math.floor(view.start / step));
  return Array.from(
    { length: Math.max(0, Math.ceil(frameOfX(view, view.width) / step) - first + 1) },
    (_, index) => (first + index) * step,
  );
}

export const LABEL_SPACING = 56;

/** Beats and bars where there are any, and otherwise round frames. */
export function paintTimeGrid(context: CanvasRenderingContext2D, { height }: Size): void {
  const view = useTimeView.getState();
  const grid = useBeatSettings.getState().beatLines ? currentGrid() : undefined;
  if (grid) {
    // When beats lie far apart, add frame lines between them.
    context.fillStyle = COLORS.panel;
    for (const frame of grid.framesPerBeat / view.framesPerPixel > 2 * LABEL_SPACING ? ticks(view, LABEL_SPACING) : [])
      context.fillRect(Math.round(xOfFrame(view, frame)) - 0.5, 0, 1, height);
    for (const { x, bar } of beatLines(grid, view)) {
      context.fillStyle = bar === undefined ? COLORS.beatLine : COLORS.barLine;
      context.fillRect(x, 0, 1, height);
    }
    return;
  }
  context.fillStyle = COLORS.control;
  for (const frame of ticks(view, LABEL_SPACING))
    context.fillRect(Math.round(xOfFrame(view, frame)) - 0.5, 0, 1, height);
}

export function paintPlayhead(context: CanvasRenderingContext2D, { height }: Size): void {
  context.fillStyle = COLORS.selection;
  context.fillRect(Math.round(xOfFrame(useTimeView.getState(), clock.frame)) - 1, 0, 2, height);
}
