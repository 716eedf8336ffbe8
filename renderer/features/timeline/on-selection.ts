import type { Command } from '../../commands/command.ts';
import { useEditor } from '../../editor/state/editor.ts';

/** A command that needs selected keys. */
export function onSelection(title: string, keys: readonly string[], run: () => unknown): Command {
  return { title, keys, run, enabled: () => useEditor.getState().selection.size > 0 };
}
