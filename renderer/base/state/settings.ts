import * as z from 'zod/mini';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { platform } from '../platform/current-platform.ts';
import { firstLanguage } from '../translation/translate.ts';
import { reportError } from './toasts.ts';

const TABLE = z.record(z.string(), z.unknown());

const loaders: (() => void)[] = [];
/** The current value of every setting, for stores that are defined after the settings have loaded. */
let stored: Record<string, unknown> = {};

/** For a table, such as the shortcuts, sends only the changed entries: another window may have changed the rest. */
function save(key: string, before: unknown, after: unknown): Promise<void> {
  const [old = {}, next] = [TABLE.safeParse(before).data, TABLE.safeParse(after).data];
  if (!next) return platform().saveSettings({ [key]: after });
  const changed = Object.keys({ ...old, ...next }).filter(
    (entry) => JSON.stringify(old[entry]) !== JSON.stringify(next[entry]),
  );
  return platform().saveSettings(Object.fromEntries(changed.map((entry) => [entry, next[entry]])), key);
}

/**
 * Defines a store that persists between runs and is not undoable. Its keys are permanent, and unique among all
 * settings. Give each a `catch`, so that an invalid stored value falls back to the default. Call it at module level.
 */
export function defineSettings<Values extends Record<string, unknown>>(
  schema: z.ZodMiniType<Values>,
): [UseBoundStore<StoreApi<Values>>, (changes: Partial<Values>) => void] {
  const store = create<Values>(() => schema.parse(stored));
  loaders.push(() => store.setState(schema.parse(stored)));
  const change = (changes: Partial<Values>): void => {
    const before = store.getState();
    stored = { ...stored, ...changes };
    store.setState(changes);
    for (const [key, value] of Object.entries(changes)) save(key, before[key], value).catch(reportError);
  };
  return [store, change];
}

export async function loadSettings(): Promise<void> {
  stored = await platform().loadSettings();
  for (const load of loaders) load();
  firstLanguage.then(() => platform().checkSettings()).catch(reportError);
}

export const [useSettings, changeSettings] = defineSettings(
  z.object({
    autoKey: z.catch(z.boolean(), true),
    /** Bones that are posed by hand get automatic curves. */
    autoEase: z.catch(z.boolean(), true),
    /** If true, framing, or dragging the view between keys, changes the whole shot. If false, it sets one key. */
    frameWholeShot: z.catch(z.boolean(), true),
    /** The floor grid and axes: in the free view, and in the shot view too unless `shotGrid` is set. */
    grid: z.catch(z.optional(z.boolean()), undefined),
    shotGrid: z.catch(z.optional(z.boolean()), undefined),
    guides: z.catch(z.boolean(), false),
    timings: z.catch(z.boolean(), false),
    /** Panel sizes, by group and panel. */
    layouts: z.catch(z.record(z.string(), z.record(z.string(), z.number())), {}),
  }),
);
