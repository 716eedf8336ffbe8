import { defineCommands } from '../../commands/command.ts';
import { playedRange } from '../../editor/state/clock.ts';
import { toggleRecording } from './fly.ts';
import { usePilot } from './pilot-state.ts';
import { startPiloting, stopPiloting } from './piloting.ts';

export const pilotCommands = defineCommands({
  'pilot.toggle': {
    title: 'Pilot the camera',
    keys: ['Alt+P'],
    checked: () => usePilot.getState().isOn,
    run: () => (usePilot.getState().isOn ? stopPiloting() : startPiloting()),
  },
  'pilot.record': {
    title: 'Record a flight',
    enabled: () => playedRange()[1] > playedRange()[0],
    checked: () => usePilot.getState().recordsFrom !== undefined,
    run() {
      startPiloting();
      toggleRecording();
    },
  },
});

/** A group of the Camera menu. */
export const PILOT_MENU = ['pilot.toggle', 'pilot.record'] as const;
