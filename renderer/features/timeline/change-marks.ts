import { create } from 'zustand';
import type { Footprint, Reach } from '../../../engine/edits/edit.ts';
import { framesOfChanges } from '../../../engine/history/changes.ts';
import { history, useAlone, useEditor } from '../../state/editor.ts';
import type { TimeView } from '../../state/time-view.ts';
import { xOfFrame } from '../../state/time-view.ts';
import { COLORS } from '../../ui/colors.ts';
import type { Row } from './rows.ts';
import { ROW_HEIGHT } from './timeline-state.ts';

/** How long the frames that a step changed stay marked. */
const MARKED_MS = 1800;

/** What the last step, undo or redo made play differently. It is empty again a moment later. */
export const useChangeMarks = create<{ readonly changes: Footprint }>(() => ({ changes: [] }));

let [position, timer] = [history.position, 0];

useEditor.subscribe(({ revision }, before) => {
  if (revision === before.revision) return;
  const isUndone = history.position < position;
  const steps = isUndone
    ? history.steps.slice(history.position, position)
    : history.steps.slice(Math.min(position, history.position - 1), history.position);
  position = history.position;
  // Opening changes everything, and a clip that is shown alone is not on the scene's frames.
  const shown = useAlone.getState().actors.length > 0 ? [] : steps.filter(({ label }) => label.id !== 'open.step');
  const changes = shown.flatMap((step) => step.changes);
  if (changes.length === 0 && useChangeMarks.getState().changes.length === 0) return;
  useChangeMarks.setState({ changes });
  clearTimeout(timer);
  timer = window.setTimeout(() => useChangeMarks.setState({ changes: [] }), MARKED_MS);
});

function isAbout(row: Row, { actor, kind, name = '' }: Reach): boolean {
  if (actor !== row.actor?.id) return false;
  if (kind === undefined || (row.depth === 0 && row.actor)) return true;
  if (row.children) return row.children.some((child) => isAbout(child, { actor, kind, name, ranges: [] }));
  return row.own?.kind === kind && (row.own.name === name || row.tracks[0]?.track.name === name);
}

/** A band behind each row's keys, over the frames that now play differently. */
export function paintChangeMarks(
  context: CanvasRenderingContext2D,
  view: TimeView,
  rows: readonly { row: Row; top: number }[],
  width: number,
): void {
  const { changes } = useChangeMarks.getState();
  const end = Math.max(useEditor.getState().lastFrame, 1);
  context.canvas.dataset.marked = framesOfChanges(changes)
    .map(([first, last]) => `${first}-${Math.min(last, Math.max(first, end))}`)
    .join();
  context.fillStyle = `${COLORS.accent}55`;
  for (const { row, top } of changes.length > 0 ? rows : []) {
    for (const [first, last] of framesOfChanges(changes.filter((reach) => isAbout(row, reach)))) {
      const left = Math.max(-2, xOfFrame(view, first - 0.5));
      const right = Math.min(width, xOfFrame(view, Math.min(last, Math.max(first, end)) + 0.5));
      if (right > left) context.fillRect(left - 1, top, right - left + 2, ROW_HEIGHT - 1);
    }
  }
}
