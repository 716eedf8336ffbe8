import * as z from 'zod/mini';
import { create } from 'zustand';
import { defineSettings } from '../base/state/settings.ts';
import { useTool } from '../editor/tools/open-tool.ts';

export const [useLayoutSettings, changeLayout] = defineSettings(
  z.object({
    /** The list that is unfolded under the scene list. */
    drawer: z.catch(z.enum(['none', 'problems', 'history']), 'none'),
  }),
);

/** It is not remembered, so that Butai never starts without its panels. */
export const usePanels = create(() => ({ areHidden: false }));

// A tool opens in the inspector's place, which must then be seen.
useTool.subscribe(({ tool }) => tool && usePanels.setState({ areHidden: false }));
