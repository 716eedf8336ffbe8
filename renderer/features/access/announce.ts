import { showMessage } from '../../base/translation/translate.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { t } from './messages.ts';

/** Announces each edit, undo and redo to screen readers, since most show only on a canvas. */
export function announceEdits(): void {
  const page: Document & { ariaNotify?(text: string): void } = document;
  let position = history.position;
  useEditor.subscribe(({ revision }, before) => {
    if (revision === before.revision) return;
    const isUndone = history.position < position;
    position = history.position;
    const step = history.steps[isUndone ? position : position - 1];
    if (step)
      page.ariaNotify?.(isUndone ? t('access.undone', { step: showMessage(step.label) }) : showMessage(step.label));
  });
}
