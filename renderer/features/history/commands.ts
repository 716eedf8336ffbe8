import { defineCommands } from '../../commands/command.ts';
import { clock } from '../../state/clock.ts';
import { history } from '../../state/editor.ts';
import { undoUnkeyed, unkeyedAt } from '../../state/keying.ts';

export const historyCommands = defineCommands({
  'history.undo': {
    title: 'Undo',
    keys: ['Mod+Z'],
    repeats: true,
    enabled: () => history.position > 0 || unkeyedAt(clock.frame).length > 0,
    run: () => undoUnkeyed() || history.undo(),
  },
  'history.redo': {
    title: 'Redo',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    enabled: () => history.position < history.steps.length,
    run: () => history.redo(),
  },
});
