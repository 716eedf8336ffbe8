import { countUpTo } from '../../../engine/document/columns.ts';
import {
  ALL_FRAMES,
  type FrameRanges,
  intersectRanges,
  subtractRanges,
  touches,
} from '../../../engine/document/ranges.ts';
import { type Selection, selectedRanges } from '../../../engine/document/selection.ts';
import { cutsOf } from '../../../engine/playback/scene/shots.ts';
import { withPreview } from '../../editor/state/previewed.ts';
import { frameOfX, type TimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { COLORS } from '../../ui/colors.ts';
import { KeyCells } from './key-cells.ts';
import { framesOff } from './off-keys.ts';
import type { Row } from './rows.ts';

const CELL_PIXELS = 4;
/** This many filled cells in a row are drawn as a bar. */
const RUN_CELLS = 6;
export const KEY_RADIUS = 5;

type Context = CanvasRenderingContext2D;

export function diamond(context: Context, x: number, y: number, radius: number, endX = x): void {
  context.moveTo(x - radius, y);
  context.lineTo(x, y - radius);
  context.lineTo(endX, y - radius);
  context.lineTo(endX + radius, y);
  context.lineTo(endX, y + radius);
  context.lineTo(x, y + radius);
  context.lineTo(x - radius, y);
}

function cellsOf(view: TimeView, row: Row, rangesOf: (id: string) => FrameRanges): KeyCells {
  const size = Math.max(1, Math.round(CELL_PIXELS * view.framesPerPixel));
  const cells = new KeyCells(frameOfX(view, -KEY_RADIUS), frameOfX(view, view.width + KEY_RADIUS), size);
  for (const { id, track } of row.tracks) {
    const ranges = rangesOf(id);
    if (ranges.length > 0) cells.add(track, ranges);
  }
  return cells;
}

function paintCells(
  context: Context,
  view: TimeView,
  { frames, size }: KeyCells,
  y: number,
  radius: number,
  skip?: (frame: number) => boolean,
): void {
  const crowded = size / view.framesPerPixel < 1.6 * CELL_PIXELS;
  context.beginPath();
  for (let cell = 0; cell < frames.length; cell++) {
    if (frames[cell] < 0) continue;
    let end = cell;
    while (crowded && frames[end + 1] >= 0) end++;
    if (end - cell + 1 >= RUN_CELLS)
      diamond(context, xOfFrame(view, frames[cell]), y, radius - 1, xOfFrame(view, frames[end]));
    else
      for (let at = cell; at <= end; at++)
        if (!skip?.(frames[at])) diamond(context, xOfFrame(view, frames[at]), y, radius);
    cell = end;
  }
  context.fill();
}

/** Paints those of a row's keys that are in `keys`, in one colour. */
export function paintSome(
  context: Context,
  view: TimeView,
  row: Row,
  keys: Selection,
  y: number,
  color: string,
  radius = KEY_RADIUS,
): void {
  if (!keys.has(row.clip)) return;
  context.fillStyle = color;
  paintCells(
    context,
    view,
    cellsOf(view, row, (id) => selectedRanges(keys, row.clip, id)),
    y,
    radius,
  );
}

/** The cuts in view, at least `spacing` pixels apart, each with its index. */
function cutsInView(view: TimeView, cuts: Uint32Array, spacing: number): { frame: number; index: number }[] {
  const shown: { frame: number; index: number }[] = [];
  const end = frameOfX(view, view.width + KEY_RADIUS);
  for (let index = countUpTo(cuts, frameOfX(view, -KEY_RADIUS)); index < cuts.length && cuts[index] <= end; ) {
    shown.push({ frame: cuts[index], index });
    index = countUpTo(cuts, cuts[index] + spacing * view.framesPerPixel);
  }
  return shown;
}

/** A cut is a diamond split in two: the key that ends a shot, and the key that starts the next. */
function paintCuts(context: Context, view: TimeView, cuts: Uint32Array, selected: FrameRanges, y: number): void {
  for (const { frame } of cutsInView(view, cuts, 3)) {
    const middle = xOfFrame(view, frame - 0.5);
    for (const side of [-1, 1]) {
      const x = middle + side * Math.max(1, 0.5 / view.framesPerPixel);
      context.fillStyle = touches(selected, side < 0 ? frame - 1 : frame) ? COLORS.selection : COLORS.text;
      context.beginPath();
      context.moveTo(x, y - KEY_RADIUS - 1.5);
      context.lineTo(x + side * (KEY_RADIUS + 0.5), y);
      context.lineTo(x, y + KEY_RADIUS + 1.5);
      context.fill();
    }
  }
}

/** An "off" key is a cross. Crosses that would run into each other are left out. */
function paintCrosses(context: Context, view: TimeView, { frames }: KeyCells, y: number): void {
  const arm = KEY_RADIUS - 1;
  let lastX = -Infinity;
  context.beginPath();
  for (const frame of frames) {
    const x = xOfFrame(view, frame);
    if (frame < 0 || x - lastX < 2 * arm) continue;
    lastX = x;
    for (const side of [-arm, arm]) {
      context.moveTo(x - arm, y + side);
      context.lineTo(x + arm, y - side);
    }
  }
  context.save();
  context.strokeStyle = context.fillStyle;
  context.lineWidth = 2;
  context.stroke();
  context.restore();
}

/** A dotted line runs from an "off" key for as long as it holds. */
function paintOffFrames(context: Context, view: TimeView, off: FrameRanges, y: number): void {
  context.save();
  context.strokeStyle = COLORS.faint;
  context.setLineDash([2, 3]);
  context.beginPath();
  for (const [first, last] of intersectRanges(off, [[Math.floor(frameOfX(view, 0)), frameOfX(view, view.width)]])) {
    context.moveTo(xOfFrame(view, first), y);
    context.lineTo(xOfFrame(view, last + 1), y);
  }
  context.stroke();
  context.restore();
}

/** Paints a row's keys. `color` replaces that of the keys that are not selected. */
export function paintKeys(
  context: Context,
  view: TimeView,
  row: Row,
  selection: Selection,
  y: number,
  color?: string,
): void {
  const rangesOf = (id: string): FrameRanges => selectedRanges(selection, row.clip, id);
  const cuts = row.own?.kind === 'camera' ? cutsOf(withPreview()) : undefined;
  const inCut = cuts && ((frame: number): boolean => countUpTo(cuts, frame + 1) > countUpTo(cuts, frame - 1));
  const radius = row.children ? KEY_RADIUS - 1 : KEY_RADIUS;
  const off = row.own ? framesOff(row.tracks[0].track) : [];
  const paint = (fill: string, wanted: (id: string) => FrameRanges): void => {
    context.fillStyle = fill;
    const on = off.length > 0 ? (id: string) => subtractRanges(wanted(id), off) : wanted;
    paintCells(context, view, cellsOf(view, row, on), y, radius, inCut);
    if (off.length > 0)
      paintCrosses(
        context,
        view,
        cellsOf(view, row, (id) => intersectRanges(wanted(id), off)),
        y,
      );
  };
  if (off.length > 0) paintOffFrames(context, view, off, y);
  const allSelected = row.tracks.every(({ id }) => rangesOf(id) === ALL_FRAMES);
  if (!allSelected) paint(color ?? (row.children || row.idle ? COLORS.faint : COLORS.key), () => ALL_FRAMES);
  if (selection.has(row.clip)) paint(row.children ? COLORS.groupSelection : COLORS.selection, rangesOf);
  if (cuts) paintCuts(context, view, cuts, rangesOf(row.tracks[0].id), y);
}
