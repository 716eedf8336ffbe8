import { memoize } from '../../../../formats/base/memoize.ts';
import type { ActorId, Project } from '../../../document/project.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from '../../../document/ranges.ts';
import { clamp } from '../../../math/numbers.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { danceEnd, isShown, MAX_FILMED_FRAMES, type Performance, performancesOf } from '../framing/performance.ts';
import { bodyMotionOf } from './body-motion.ts';
import type { DanceEvent } from './dance-event.ts';
import { footworkOf, jumpsOf, kicksOf } from './legs.ts';
import { floorWorkOf, gesturesOf, spreadsOf } from './poses.ts';
import { stopsOf } from './stops.ts';
import { turnsOf } from './turns.ts';

const rangesOf = (events: readonly DanceEvent[]): FrameRanges => uniteRanges(events.map(({ range }) => range));

const allEventsOf = memoize((dancer: Performance): DanceEvent[] => {
  const body = bodyMotionOf(dancer);
  const [turns, floorWork] = [turnsOf(body), floorWorkOf(body)];
  const { first } = dancer;
  return [
    ...floorWork,
    ...turns,
    ...jumpsOf(body),
    ...kicksOf(body, rangesOf(floorWork)),
    ...footworkOf(body, rangesOf([...turns, ...floorWork])),
    ...spreadsOf(body),
    ...gesturesOf(body),
    ...stopsOf(body),
  ]
    .map(
      ({ frame, range, ...event }): DanceEvent => ({
        ...event,
        frame: first + frame,
        range: [first + range[0], first + range[1]],
      }),
    )
    .filter(({ frame }) => isShown(dancer, frame))
    .sort((a, b) => a.frame - b.frame);
});

/**
 * The events that touch a range, cut to it, in the order of their accents. They are found once in the whole
 * performance, which must have been posed on every frame, so any range sees the same ones.
 */
export function danceEventsOf(dancer: Performance, [first, last]: FrameRange): DanceEvent[] {
  const within = (frame: number): number => clamp(frame, first, last);
  return allEventsOf(dancer)
    .filter(({ range }) => range[0] <= last && range[1] >= first)
    .map((event) => ({
      ...event,
      frame: within(event.frame),
      range: [within(event.range[0]), within(event.range[1])],
    }));
}

/** Each dancer's events, in the first hour of the scene. */
export function eventsOfScene(project: Project, models: Models): Map<ActorId, DanceEvent[]> {
  const range: FrameRange = [0, Math.min(danceEnd(project), MAX_FILMED_FRAMES)];
  return new Map(performancesOf(project, models, range).map((dancer) => [dancer.actor, danceEventsOf(dancer, range)]));
}
