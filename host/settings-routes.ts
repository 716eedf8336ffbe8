import * as z from 'zod/mini';
import { call, type Routes } from './route.ts';
import type { SettingsStore } from './settings.ts';

const UPDATE = z.object({
  changes: z.record(z.string(), z.unknown()),
  removed: z.array(z.string()),
  within: z.optional(z.string()),
});

export function settingsRoutes(settings: SettingsStore): Routes {
  return {
    ...call('loadSettings', z.object({}), settings.load),
    ...call('checkSettings', z.object({}), settings.check),
    ...call('saveSettings', UPDATE, ({ changes, removed, within }) =>
      settings.save(changes, removed, within).then(() => null),
    ),
  };
}
