import { defineCommands } from '../../commands/command.ts';

export const poseCommands = defineCommands({});

export const POSE_MENU = [] as const;
