import { create } from 'zustand';
import type { Footprint } from '../../../engine/tools/edit/define-edit.ts';
import { framesOfChanges } from '../../../engine/tools/history/changes.ts';
import { COLORS } from '../../ui/colors.ts';
import { history, useAlone, useEditor } from './editor.ts';
import type { TimeView } from './time-view.ts';
import { xOfFrame } from './time-view.ts';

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

/** Paints a band over the frames of these changes, in a row of a canvas that lies along the time view. */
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
