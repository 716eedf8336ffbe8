import { touches } from '../../../engine/document/ranges.ts';
import { selectedRanges } from '../../../engine/document/selection.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { frameOfX, type TimeView, useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { paintPlayhead, paintTimeGrid } from '../../editor/view/time-grid.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { type Channel, type GraphTrack, shownValue, trackReader } from './channels.ts';
import { shownChannels, useGraph, useGraphSettings } from './graph-state.ts';
import { handlePoint, segmentsWithHandles } from './handles.ts';
import { paintSpeed } from './paint-speed.ts';
import { axisOf, keysInView } from './value-axis.ts';

type Context = CanvasRenderingContext2D;

const STEP_PIXELS = 2;
const GRID_SPACING = 28;

/** Lines at round values of one channel's scale. */
function paintValueGrid(context: Context, channel: Channel, color: string, { width, height }: Size): void {
  const axis = axisOf(channel, height);
  const least = axis.value(0) - axis.value(GRID_SPACING);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
  const first = Math.ceil(axis.value(height) / step);
  for (let line = 0; line <= height / GRID_SPACING; line++) {
    const value = Number(((first + line) * step).toPrecision(8));
    const y = Math.round(axis.y(value));
    context.fillStyle = value === 0 ? COLORS.line : COLORS.panel;
    context.fillRect(0, y - 0.5, width, 1);
    context.fillStyle = color;
    context.fillText(String(value), 4, y - 6);
  }
}

function paintTrack(
  context: Context,
  view: TimeView,
  of: GraphTrack,
  channels: readonly Channel[],
  { width, height }: Size,
): void {
  const read = trackReader(of);
  const keys = keysInView(of, view);
  const steps = Array.from({ length: Math.ceil(width / STEP_PIXELS) + 1 }, (_, step) =>
    Math.max(0, frameOfX(view, step * STEP_PIXELS)),
  );
  const samples = [...steps, ...keys]
    .sort((a, b) => a - b)
    .map((frame) => ({ x: xOfFrame(view, frame), values: read(frame).slice() }));
  const dots = keys.map((frame) => ({ frame, x: xOfFrame(view, frame), values: read(frame).slice() }));
  const ranges = selectedRanges(useEditor.getState().selection, of.clip, of.id);
  for (const channel of channels) {
    const axis = axisOf(channel, height);
    const y = (values: Float64Array): number => axis.y(shownValue(channel, values));
    context.strokeStyle = COLORS[channel.color];
    context.lineWidth = channel.name === useGraph.getState().active ? 2 : 1.2;
    context.beginPath();
    for (const { x, values } of samples) context.lineTo(x, y(values));
    context.stroke();
    for (const { frame, x, values } of dots) {
      const selected = touches(ranges, frame);
      const half = selected ? 3.5 : 2.25;
      context.fillStyle = selected ? COLORS.selection : COLORS[channel.color];
      context.fillRect(x - half, y(values) - half, 2 * half, 2 * half);
    }
  }
}

function paintHandles(context: Context, height: number): void {
  context.lineWidth = 1;
  context.strokeStyle = COLORS.selection;
  context.fillStyle = COLORS.canvas;
  for (const segment of segmentsWithHandles(height)) {
    for (const [end, key] of [segment.from, segment.to].entries()) {
      const { x, y } = handlePoint(segment, end);
      context.beginPath();
      context.moveTo(key.x, key.y);
      context.lineTo(x, y);
      context.stroke();
      context.beginPath();
      context.arc(x, y, 3.5, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }
}

export function paintCurves(context: Context, size: Size): void {
  const [view, shown] = [useTimeView.getState(), shownChannels()];
  const { graphNormalised, graphSpeed } = useGraphSettings.getState();
  paintTimeGrid(context, size);
  const all = shown.flatMap(([, channels]) => channels);
  const leading = all.find(({ name }) => name === useGraph.getState().active) ?? all[0];
  if (!leading) return;
  paintValueGrid(context, leading, graphNormalised ? COLORS[leading.color] : COLORS.quiet, size);
  if (graphSpeed) paintSpeed(context, view, leading.of, size);
  context.lineJoin = 'round';
  for (const [of, channels] of shown) paintTrack(context, view, of, channels, size);
  paintHandles(context, size.height);
}

export function paintGraphOverlay(context: Context, size: Size): void {
  paintPlayhead(context, size);
  const { box } = useGraph.getState();
  if (!box) return;
  context.fillStyle = `${COLORS.selection}18`;
  context.strokeStyle = COLORS.selection;
  context.fillRect(...box);
  context.strokeRect(...box);
}
