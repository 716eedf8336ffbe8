import { nearestTo } from '../../../engine/math/numbers.ts';
import type { DanceEvent } from '../../../engine/tools/camera/events/dance-event.ts';
import { currentEvents } from '../../editor/state/dance-events.ts';
import { useTimeView } from '../../editor/state/time-view.ts';
import { t } from './messages.ts';

/** The pointer is on a mark within this many pixels of it. */
const REACH = 5;

/** Whether the event is drawn as a mark on its accent, and not as a bar over its frames. */
export const isMoment = ({ kind }: DanceEvent): boolean => kind === 'hit' || kind === 'jump' || kind === 'kick';

/** The accent that is nearest to a frame on the row, if one is within reach of the pointer. */
export function accentNear(frame: number): number | undefined {
  const reach = REACH * useTimeView.getState().framesPerPixel;
  return nearestTo(
    currentEvents().map((event) => event.frame),
    frame,
    reach,
  );
}

function nameOf({ kind, side }: DanceEvent): string {
  const name = t(`events.kind.${kind}`);
  const saysSide = side && (side !== 'both' || kind === 'gesture');
  return saysSide ? t('events.sided', { name, side: t(`events.side.${side}`) }) : name;
}

/** Names what the dancer does on a whole frame, starting with what has its accent there. */
export function describeEvents(frame: number): string | undefined {
  const events = currentEvents();
  const accented = events.filter((event) => event.frame === frame);
  const lasting = events.filter((event) => !isMoment(event) && event.range[0] <= frame && frame <= event.range[1]);
  const names = [...new Set([...accented, ...lasting].map(nameOf))].join(' · ');
  return names ? t('events.at', { names, frame: String(frame) }) : undefined;
}
