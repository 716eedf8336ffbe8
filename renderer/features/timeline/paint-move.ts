import { clipOf } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { selectedExtent } from '../../../engine/document/selection.ts';
import type { EditState } from '../../../engine/tools/edit/define-edit.ts';
import { type KeyMove, movedFrame } from '../../../engine/tools/keys/plan-move.ts';
import { memoize } from '../../../formats/base/memoize.ts';
import { history, timelineState } from '../../editor/state/editor.ts';
import { type TimeView, xOfFrame } from '../../editor/state/time-view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { t } from './messages.ts';
import { KEY_RADIUS, paintSome } from './paint-keys.ts';
import type { Row } from './rows.ts';
import { ROW_HEIGHT, useGesture } from './timeline-state.ts';

type Context = CanvasRenderingContext2D;
type RowsOnScreen = readonly { row: Row; top: number }[];

const HANDLE = { width: 10, height: 16 };
const extentOf = memoize(({ project, selection }: EditState) => selectedExtent(project, selection));

/** From the first selected key to the last, before any drag. */
export function selectionExtent(): FrameRange | undefined {
  return extentOf(timelineState());
}

/** The x of the selection's two ends. Undefined for one frame or two adjacent ones, which cannot be stretched. */
function endsInView(view: TimeView): number[] | undefined {
  const extent = selectionExtent();
  if (!extent || extent[1] - extent[0] < 2) return undefined;
  const { move } = useGesture.getState();
  return extent.map((frame) => Math.round(xOfFrame(view, move ? movedFrame(frame, move) : frame)));
}

/** `fromBottom` is in pixels up from the panel's lower edge. */
export function handleAt(view: TimeView, x: number, fromBottom: number): 'first' | 'last' | undefined {
  const ends = fromBottom <= HANDLE.height ? endsInView(view) : undefined;
  if (!ends) return undefined;
  if (x >= ends[1] - 2 && x <= ends[1] + HANDLE.width + 2) return 'last';
  return x <= ends[0] + 2 && x >= ends[0] - HANDLE.width - 2 ? 'first' : undefined;
}

export function paintHandles(context: Context, view: TimeView, { height }: Size): void {
  const [left, right] = endsInView(view) ?? [];
  if (left === undefined) return;
  context.fillStyle = `${COLORS.selection}40`;
  for (const x of [left, right]) context.fillRect(x - 0.5, 0, 1, height);
  const top = height - HANDLE.height;
  context.fillStyle = COLORS.selection;
  context.beginPath();
  context.rect(left, height - 2, right - left, 2);
  context.roundRect(left - HANDLE.width, top, HANDLE.width, HANDLE.height, [4, 0, 0, 0]);
  context.roundRect(right, top, HANDLE.width, HANDLE.height, [0, 4, 0, 0]);
  context.fill();
  context.fillStyle = COLORS.canvas;
  for (const x of [left - 7, left - 4, right + 3, right + 6]) context.fillRect(x, top + 4, 1, 8);
}

/** Paints a red outline behind each key that the move would replace. */
export function paintReplaced(context: Context, view: TimeView, rows: RowsOnScreen): void {
  const { replaced } = useGesture.getState();
  if (!replaced) return;
  for (const { row, top } of rows) {
    const before = clipOf(timelineState().project, row.clip).tracks;
    const tracks = row.tracks.map(({ id, track }) => ({ id, track: before.get(id) ?? track }));
    paintSome(context, view, { ...row, tracks }, replaced.keys, top + ROW_HEIGHT / 2, COLORS.x, KEY_RADIUS + 4);
  }
}

/** The view in which unmoved keys appear where the move puts them. */
function movedView(view: TimeView, move: KeyMove): TimeView {
  if (move.kind !== 'stretch') return { ...view, start: view.start - move.by };
  const { pivot, factor } = move;
  return { ...view, start: pivot + (view.start - pivot) / factor, framesPerPixel: view.framesPerPixel / factor };
}

function describe(move: KeyMove, [first, last]: FrameRange): string {
  const span = { first: String(movedFrame(first, move)), last: String(movedFrame(last, move)) };
  if (move.kind === 'stretch') return t('timeline.stretching', { ...span, factor: move.factor.toFixed(2) });
  return t(`timeline.${move.kind}Drag`, { by: `${move.by > 0 ? '+' : ''}${move.by}` });
}

export function paintMove(context: Context, view: TimeView, rows: RowsOnScreen, { width }: Size): void {
  const [{ move, live, replaced }, extent] = [useGesture.getState(), selectionExtent()];
  if (!move || !extent) return;
  for (const { row, top } of live ? [] : rows) {
    paintSome(
      context,
      movedView(view, move),
      row,
      history.committed.selection,
      top + ROW_HEIGHT / 2,
      `${COLORS.accent}c0`,
    );
  }
  const loss = replaced?.count ? ` · ${t('timeline.replaces', { count: replaced.count })}` : '';
  const text = describe(move, extent) + loss;
  const room = context.measureText(text).width + 16;
  context.fillStyle = COLORS.control;
  context.beginPath();
  context.roundRect(width - room - 6, 3, room, 20, 4);
  context.fill();
  context.fillStyle = loss ? COLORS.x : COLORS.text;
  context.fillText(text, width - room + 2, 13);
}
