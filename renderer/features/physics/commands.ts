import { defineCommands } from '../../commands/command.ts';

export const physicsCommands = defineCommands({});

/** Groups of the Scene menu. */
export const PHYSICS_MENU = [] as const;
