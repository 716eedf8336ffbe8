import { defineCommands } from '../../commands/command.ts';

export const faceCommands = defineCommands({});

/** Groups of the Face menu. */
export const FACE_MENU = [] as const;
