import { useEffect } from 'react';
import { useDialogs } from '../../base/state/dialogs.ts';
import { isFocusedByKeyboard, TAKES_TEXT } from '../../ui/keyboard-focus.ts';
import { useFullScreen } from '../state/full-screen.ts';
import { useUnkeyed } from '../state/keying.ts';

/** Whether a dialog, a menu or a text field has the keys that are pressed on this element. */
export function hasOwnKeys(target: EventTarget | null): boolean {
  if (useDialogs.getState().dialogs.length > 0) return true;
  return (
    target instanceof HTMLElement &&
    (target.matches(TAKES_TEXT) || target.closest('[role="dialog"], [role="menu"]') !== null)
  );
}

/** Escape cancels the tool and Enter applies it, wherever the focus is, unless a control has a use for the key. */
export function useToolKeys(apply: () => void, cancel: () => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, defaultPrevented, isComposing, repeat, ctrlKey, metaKey, altKey, shiftKey } = event;
      const target = event.target instanceof HTMLElement ? event.target : document.body;
      if (defaultPrevented || isComposing || repeat || ctrlKey || metaKey || altKey || shiftKey) return;
      if (hasOwnKeys(target) || useFullScreen.getState()) return;
      const isPressing = isFocusedByKeyboard() && target.matches('button, select, summary');
      // An unkeyed change is waiting for Enter to key it.
      const applies = key === 'Enter' && !isPressing && useUnkeyed.getState().changes.length === 0;
      if (!applies && key !== 'Escape') return;
      event.preventDefault();
      if (applies) apply();
      else cancel();
    };
    // The document hears a key after the controls, and before the shortcuts.
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [apply, cancel]);
}
