import * as z from 'zod/mini';
import { defineSettings } from '../base/state/settings.ts';

/** Where each key map departs from the commands' own shortcuts. */
const KEY_MAPS: Readonly<Record<'butai' | 'mmd', Readonly<Record<string, readonly string[]>>>> = {
  butai: {},
  mmd: {
    'history.redo': ['Mod+X', 'Mod+Shift+Z', 'Mod+Y'],
    'keys.cut': ['Shift+Delete'],
    'blocks.cut': ['Shift+Delete'],
    'play.toggle': ['P', 'Space'],
  },
};

export const [useBindings, changeBindings] = defineSettings(
  z.object({
    keyMap: z.catch(z.enum(['butai', 'mmd']), 'butai'),
    /** The user's own shortcuts, by command id. They replace the key map's. */
    shortcuts: z.catch(z.record(z.string(), z.catch(z.optional(z.array(z.string())), undefined)), {}),
  }),
);

export function mappedKeys(id: string, own: readonly string[] = []): readonly string[] {
  return KEY_MAPS[useBindings.getState().keyMap][id] ?? own;
}

export function boundKeys(id: string, own?: readonly string[]): readonly string[] {
  return useBindings.getState().shortcuts[id] ?? mappedKeys(id, own);
}

/** Sets a command's shortcuts. Without `keys`, it goes back to those of the key map. */
export function rebind(id: string, keys?: readonly string[]): void {
  const { [id]: _, ...others } = useBindings.getState().shortcuts;
  changeBindings({ shortcuts: keys ? { ...others, [id]: [...keys] } : others });
}
