import * as z from 'zod/mini';
import { create } from 'zustand';
import { defineSettings } from '../../base/state/settings.ts';
import { commandsRead } from '../../commands/registry.ts';

/** In model units a second. */
export const SPEED_RANGE = { min: 0.5, max: 200 } as const;

export const [usePilotSettings, changePilotSettings] = defineSettings(
  z.object({
    pilotSpeed: z.catch(z.number().check(z.minimum(SPEED_RANGE.min), z.maximum(SPEED_RANGE.max)), 15),
    /** In seconds. */
    pilotSmoothing: z.catch(z.number().check(z.minimum(0), z.maximum(2)), 0.15),
  }),
);

export interface PilotState {
  readonly isOn: boolean;
  /** The frame on which the recording in progress began. */
  readonly recordsFrom?: number;
}

export const usePilot = create<PilotState>(() => ({ isOn: false }));

commandsRead(usePilot);
