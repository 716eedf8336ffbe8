import * as z from 'zod/mini';
import { defineSettings } from '../../base/state/settings.ts';

export const AXIS_SPACES = ['local', 'parent', 'world'] as const;

export const [usePoseSettings, changePoseSettings] = defineSettings(
  z.object({
    poseTool: z.catch(z.enum(['select', 'rotate', 'move']), 'rotate'),
    /** The tool for a whole model or prop. */
    placeTool: z.catch(z.enum(['rotate', 'move', 'scale']), 'move'),
    poseAxes: z.catch(z.enum(AXIS_SPACES), 'local'),
    poseSnap: z.catch(z.boolean(), false),
    boneMarkers: z.catch(z.boolean(), true),
    simulatedMarkers: z.catch(z.boolean(), false),
    bonePath: z.catch(z.boolean(), false),
    poseGhosts: z.catch(z.boolean(), false),
  }),
);

export type PoseSettings = ReturnType<typeof usePoseSettings.getState>;
