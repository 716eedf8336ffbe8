import { create } from 'zustand';
import type { Footprint } from '../../../engine/tools/edit/define-edit.ts';
import { framesOfChanges } from '../../../engine/tools/history/changes.ts';
import { COLORS } from '../../ui/colors.ts';
import { history, useAlone, useEditor } from './editor.ts';
import { type TimeView, xOfFrame } from './time-view.ts';

/** How long the frames that an undo step changed stay highlighted. */
const MARKED_MS = 1800;

/** The channels and frames that the last edit, undo or redo changed. Cleared after `MARKED_MS`. */
export const useChangeMarks = create<{ readonly changes: Footprint }>(() => ({ changes: [] }));

let [position, timer] = [history.position, 0];

useEditor.subscribe(({ revision }, before) => {
  if (revision === before.revision) return;
  const isUndone = history.position < position;
  const steps = isUndone
    ? history.steps.slice(history.position, position)
    : history.steps.slice(Math.min(position, history.position - 1), history.position);
  position = history.position;
  // Mark nothing on opening, which changes everything, or while a clip is shown alone, in its own time.
  const shown = useAlone.getState().actors.length > 0 ? [] : steps.filter(({ label }) => label.id !== 'open.step');
  const changes = shown.flatMap((step) => step.changes);
  if (changes.length === 0 && useChangeMarks.getState().changes.length === 0) return;
  useChangeMarks.setState({ changes });
  clearTimeout(timer);
  timer = window.setTimeout(() => useChangeMarks.setState({ changes: [] }), MARKED_MS);
});

/** Highlights the frames of `changes` in one row of a timeline canvas. */
export function paintChanges(
  context: CanvasRenderingContext2D,
  view: TimeView,
  changes: Footprint,
  top: number,
  height: number,
): void {
  const end = Math.max(useEditor.getState().lastFrame, 1);
  context.fillStyle = `${COLORS.accent}55`;
  for (const [first, last] of framesOfChanges(changes)) {
    const left = Math.max(-2, xOfFrame(view, first - 0.5));
    const right = Math.min(view.width, xOfFrame(view, Math.min(last, Math.max(first, end)) + 0.5));
    if (right > left) context.fillRect(left - 1, top, right - left + 2, height);
  }
}
