import type { Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { DANCE_EVENT_KINDS, type DanceEvent, type DanceEventKind } from '../events/dance-event.ts';
import { danceEventsOf } from '../events/dance-events.ts';
import { isShown, type Performance } from '../framing/performance.ts';
import { singingOf } from './singing.ts';

/** `singing` is an open mouth, and `note` a note that is held. */
export type Activity = DanceEventKind | 'singing' | 'note';

/** What one dancer does, as a director sees it. */
export interface DancerCues {
  readonly performance: Performance;
  readonly events: readonly DanceEvent[];
  /** For each frame from 0, how strongly she does each thing, from 0 to 1. A hidden dancer does nothing. */
  readonly doing: Readonly<Record<Activity, Float64Array>>;
}

/** `whole` starts at frame 0. */
export function dancerCuesOf(
  project: Project,
  models: Models,
  performance: Performance,
  whole: FrameRange,
): DancerCues {
  const events = danceEventsOf(performance, whole).filter(({ frame }) => isShown(performance, frame));
  const { open, heldNotes } = singingOf(project, models, performance.actor, whole);
  const blank = (): Float64Array => new Float64Array(whole[1] + 1);
  const kinds = Object.fromEntries(DANCE_EVENT_KINDS.map((kind) => [kind, blank()]));
  const doing = { ...kinds, singing: open, note: blank() } as Record<Activity, Float64Array>;
  for (const { kind, range, strength } of events) {
    for (let frame = range[0]; frame <= range[1]; frame++) doing[kind][frame] = Math.max(doing[kind][frame], strength);
  }
  for (const [first, last] of heldNotes) if (isShown(performance, first)) doing.note.fill(1, first, last + 1);
  return { performance, events, doing };
}

/** The number of a range's frames on which any of the dancers does something, at least this strongly. */
export function framesDoing(
  dancers: readonly DancerCues[],
  activity: Activity,
  [first, last]: FrameRange,
  least = 0.01,
): number {
  let count = 0;
  for (let frame = first; frame <= last; frame++) {
    if (dancers.some(({ doing }) => doing[activity][frame] >= least)) count++;
  }
  return count;
}
