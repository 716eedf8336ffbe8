import { defineCommands } from '../../commands/command.ts';

export const videoCommands = defineCommands({});

/** Groups of the File menu. */
export const VIDEO_MENU = [] as const;
