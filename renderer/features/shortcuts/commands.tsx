import { defineCommands } from '../../commands/command.ts';

export const shortcutCommands = defineCommands({});

/** Groups of the Help menu. */
export const SHORTCUT_MENU = [] as const;
