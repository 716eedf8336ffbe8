import { z } from 'zod';
import { defineSettings } from '../../state/settings.ts';

export const AXIS_SPACES = ['local', 'parent', 'world'] as const;

export const [usePoseSettings, changePoseSettings] = defineSettings(
  z.object({
    poseTool: z.enum(['select', 'rotate', 'move']).catch('rotate'),
    poseAxes: z.enum(AXIS_SPACES).catch('local'),
    poseSnap: z.boolean().catch(false),
    boneMarkers: z.boolean().catch(true),
    simulatedMarkers: z.boolean().catch(false),
    bonePath: z.boolean().catch(false),
    poseGhosts: z.boolean().catch(false),
  }),
);

export type PoseSettings = ReturnType<typeof usePoseSettings.getState>;
