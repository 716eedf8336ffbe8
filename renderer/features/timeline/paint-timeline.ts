import { NO_SELECTION } from '../../../engine/document/selection.ts';
import { timelineView } from '../../../engine/tools/edit/timeline-view.ts';
import { useAlone, useEditor } from '../../editor/state/editor.ts';
import { useUnkeyed } from '../../editor/state/keying.ts';
import { withPreview } from '../../editor/state/previewed.ts';
import { useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { paintPlayhead, paintTimeGrid } from '../../editor/view/time-grid.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { isChosen } from './chosen-rows.ts';
import { paintChangeMarks } from './paint-change-marks.ts';
import { diamond, KEY_RADIUS, paintKeys } from './paint-keys.ts';
import { paintHandles, paintMove, paintReplaced } from './paint-move.ts';
import { paintWeights } from './paint-weights.ts';
import { previewedRow } from './previewed-row.ts';
import type { Row } from './rows.ts';
import { activeRow, ROW_HEIGHT, useGesture, useTimeline, visibleRows } from './timeline-state.ts';

/** The rows that show in a panel of this height, each with its distance from the panel's top. */
export function rowsOnScreen(height: number): { row: Row; top: number }[] {
  const { scrollTop } = useTimeline.getState();
  const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT));
  return visibleRows()
    .slice(first, Math.ceil((scrollTop + height) / ROW_HEIGHT))
    .map((row, index) => ({ row, top: (first + index) * ROW_HEIGHT - scrollTop }));
}

/** Paints the layer that does not change during playback. */
export function paintRows(context: CanvasRenderingContext2D, size: Size): void {
  const view = useTimeView.getState();
  const { project, selection } = useEditor.getState();
  const [rows, active] = [rowsOnScreen(size.height), activeRow()];
  for (const { row, top } of rows) {
    context.fillStyle =
      row === active || isChosen(row)
        ? COLORS.chosenRow
        : row.children && row.depth === 0
          ? COLORS.groupRow
          : COLORS.canvas;
    context.fillRect(0, top, size.width, ROW_HEIGHT - 1);
    context.fillStyle = COLORS.panel;
    context.fillRect(0, top + ROW_HEIGHT - 1, size.width, 1);
  }
  paintTimeGrid(context, size);
  context.fillStyle = `${COLORS.z}50`;
  for (const { frame } of project.markers ?? [])
    context.fillRect(Math.round(xOfFrame(view, frame)) - 0.5, 0, 1, size.height);
  paintChangeMarks(context, view, rows);
  paintReplaced(context, view, rows);
  const previewed = withPreview() === project ? undefined : timelineView(withPreview(), useAlone.getState().actors);
  if (useWorkspace.getState().workspace === 'face')
    paintWeights(context, view, previewed ?? useEditor.getState().timeline, rows);
  for (const { row, top } of rows) {
    const shown = previewed ? previewedRow(row, previewed) : row;
    if (shown.tracks.length === 0) continue;
    if (shown === row) paintKeys(context, view, row, selection, top + ROW_HEIGHT / 2);
    else paintKeys(context, view, shown, NO_SELECTION, top + ROW_HEIGHT / 2, COLORS.accent);
  }
}

/** Paints the moving layer: the playhead, the selection box, and the marks of unkeyed changes. */
export function paintOverlay(context: CanvasRenderingContext2D, size: Size): void {
  const view = useTimeView.getState();
  const [{ box }, { scrollTop }] = [useGesture.getState(), useTimeline.getState()];
  context.strokeStyle = COLORS.selection;
  for (const { row, top } of rowsOnScreen(size.height)) {
    if (row.depth === 0) {
      context.beginPath();
      for (const { frame, params } of useUnkeyed.getState().changes) {
        const { clip, kind, actor } = params as { clip?: string; kind?: string; actor?: string };
        const isOwn = row.actor ? clip === row.clip || actor === row.actor.id : kind === row.own?.kind;
        if (isOwn) diamond(context, xOfFrame(view, frame), top + ROW_HEIGHT / 2, KEY_RADIUS + 1);
      }
      context.stroke();
    }
  }
  paintPlayhead(context, size);
  if (!box) {
    paintHandles(context, view, size);
    paintMove(context, view, rowsOnScreen(size.height), size);
    return;
  }
  const [left, right] = box.frames.map((frame) => xOfFrame(view, frame));
  const rectangle = [left, box.pixels[0] - scrollTop, right - left, box.pixels[1] - box.pixels[0]] as const;
  context.fillStyle = `${COLORS.selection}18`;
  context.fillRect(...rectangle);
  context.strokeRect(...rectangle);
}
