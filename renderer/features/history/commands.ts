import { defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import {
  canRedoPending,
  isPendingLatest,
  redoPending,
  undoPending,
  usePendingSteps,
} from '../../editor/jobs/pending-steps.ts';
import { clock } from '../../editor/state/clock.ts';
import { history } from '../../editor/state/editor.ts';
import { type UnkeyedChange, useUnkeyed } from '../../editor/state/keying.ts';
import { closeTool, isToolLatest } from '../../editor/tools/open-tool.ts';

commandsRead(usePendingSteps);

/** The last unkeyed change in a list, unless an undo step has been made since. */
function latest(list: 'changes' | 'undone'): UnkeyedChange | undefined {
  const change = useUnkeyed.getState()[list].at(-1);
  return change?.revision === history.revision ? change : undefined;
}

/** Undoes or redoes the latest unkeyed change, and seeks to it. Returns false if a history step comes first. */
function moveUnkeyed(from: 'changes' | 'undone', to: 'changes' | 'undone'): boolean {
  const change = latest(from);
  if (!change) return false;
  useUnkeyed.setState((lists) => ({ [from]: lists[from].slice(0, -1), [to]: [...lists[to], change] }));
  clock.seek(change.frame);
  return true;
}

export const historyCommands = defineCommands({
  'history.undo': {
    title: 'Undo',
    keys: ['Mod+Z'],
    repeats: true,
    enabled: () => history.position > 0 || isToolLatest() || isPendingLatest() || latest('changes') !== undefined,
    run: () => moveUnkeyed('changes', 'undone') || (isToolLatest() ? closeTool() : undoPending() || history.undo()),
  },
  'history.redo': {
    title: 'Redo',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    enabled: () => history.position < history.steps.length || canRedoPending() || latest('undone') !== undefined,
    run: () =>
      moveUnkeyed('undone', 'changes') || (history.position < history.steps.length ? history.redo() : redoPending()),
  },
});
