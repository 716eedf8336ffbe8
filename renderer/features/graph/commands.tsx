import { defineCommands } from '../../commands/command.ts';

export const graphCommands = defineCommands({});

/** Groups of the View menu. */
export const GRAPH_MENU = [] as const;
