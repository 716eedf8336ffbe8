import { showDialog } from '../../base/state/dialogs.ts';
import { changeBindings, useBindings } from '../../commands/bindings.ts';
import { defineCommands } from '../../commands/command.ts';
import { ShortcutSheet } from './shortcut-sheet.tsx';

const usesMmdMap = (): boolean => useBindings.getState().keyMap === 'mmd';

export const shortcutCommands = defineCommands({
  'shortcuts.open': {
    title: 'Shortcuts…',
    keys: ['F1', '?'],
    run: () => showDialog((close) => <ShortcutSheet close={close} />),
  },
  'shortcuts.mmd': {
    title: 'Use the MMD key map',
    checked: usesMmdMap,
    run: () => changeBindings({ keyMap: usesMmdMap() ? 'butai' : 'mmd' }),
  },
});

/** Groups of the Help menu. */
export const SHORTCUT_MENU = [['shortcuts.open', 'shortcuts.mmd']] as const;
