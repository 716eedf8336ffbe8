import { type Command, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { clock } from '../../editor/state/clock.ts';
import {
  changeEventSettings,
  currentEvents,
  useDanceEvents,
  useEventSettings,
} from '../../editor/state/dance-events.ts';

for (const store of [useDanceEvents, useEventSettings]) commandsRead(store);

export function stepToEvent(way: 1 | -1): void {
  const [events, now] = [currentEvents(), clock.pause()];
  const event = way > 0 ? events.find(({ frame }) => frame > now) : events.findLast(({ frame }) => frame < now);
  if (event) clock.seek(event.frame);
}

function stepping(title: string, key: string, way: 1 | -1): Command {
  return { title, keys: [key], repeats: true, enabled: () => currentEvents().length > 0, run: () => stepToEvent(way) };
}

export const eventCommands = defineCommands({
  'time.eventRow': {
    title: 'Row of dance events',
    ...settingSwitch(useEventSettings, changeEventSettings, 'eventRow'),
  },
  'events.snap': {
    title: 'Snap to dance events',
    enabled: () => useEventSettings.getState().eventRow,
    ...settingSwitch(useEventSettings, changeEventSettings, 'eventSnap'),
  },
  'play.previousEvent': stepping('Previous dance event', 'Alt+PageUp', -1),
  'play.nextEvent': stepping('Next dance event', 'Alt+PageDown', 1),
});

/** A group of the Play menu. */
export const EVENT_STEPS = ['play.previousEvent', 'play.nextEvent'] as const;
