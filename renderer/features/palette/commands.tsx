import { showDialog } from '../../base/state/dialogs.ts';
import { defineCommands } from '../../commands/command.ts';
import { Palette } from './palette.tsx';

export const paletteCommands = defineCommands({
  'palette.open': {
    title: 'Search commands…',
    keys: ['Mod+K'],
    run: () => showDialog((close) => <Palette close={close} />),
  },
});
