import * as z from 'zod/mini';
import { create } from 'zustand';
import type { ActorId } from '../../../engine/document/project.ts';
import type { DanceEvent } from '../../../engine/tools/camera/events/dance-event.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { useAlone } from './editor.ts';
import { currentDancer } from './focus.ts';

export const [useEventSettings, changeEventSettings] = defineSettings(
  z.object({ eventRow: z.catch(z.boolean(), true), eventSnap: z.catch(z.boolean(), false) }),
);

/** Each dancer's events. They are found in a worker, and so lag a little behind the document. */
export const useDanceEvents = create<{
  readonly events: ReadonlyMap<ActorId, readonly DanceEvent[]>;
  readonly current: boolean;
}>(() => ({ events: new Map(), current: false }));

const NONE: readonly DanceEvent[] = [];

/** The current dancer's events. They are in scene time, so there are none while a clip is edited alone. */
export function currentEvents(): readonly DanceEvent[] {
  if (useAlone.getState().actors.length > 0) return NONE;
  return useDanceEvents.getState().events.get(currentDancer()?.id ?? '') ?? NONE;
}

/** The frames of the events that a drag may snap to. */
export function snapEvents(): number[] {
  return useEventSettings.getState().eventSnap ? currentEvents().map(({ frame }) => frame) : [];
}
