import { defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { clipboardCommands } from './clipboard-commands.ts';
import { frameCommands } from './frame-commands.tsx';
import { keyCommands } from './key-commands.tsx';
import { rowCommands } from './row-commands.ts';
import { selectCommands } from './select-commands.tsx';
import { useRowFilter, useTimeline } from './timeline-state.ts';

commandsRead(useTimeline);
commandsRead(useRowFilter);

export const timelineCommands = defineCommands({
  ...keyCommands,
  ...clipboardCommands,
  ...frameCommands,
  ...selectCommands,
  ...rowCommands,
});
