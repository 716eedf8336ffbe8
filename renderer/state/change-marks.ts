import { create } from 'zustand';
import type { Footprint } from '../../engine/edits/edit.ts';
import { history, useAlone, useEditor } from './editor.ts';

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
