import type { ActorId } from '../../../engine/document/project.ts';
import { rangeFrom } from '../../../engine/document/ranges.ts';
import type { FrameRequest } from '../workers/physics.worker.ts';
import type { RemoteRun } from './remote-simulation.ts';

/** Picks the next gap to simulate: the nearest at or after the playhead, then earlier ones, within the budget. */
export function nextRequest(
  runs: ReadonlyMap<ActorId, Pick<RemoteRun, 'frames' | 'capacity'>>,
  playhead: number,
  lastFrame: number,
): FrameRequest | undefined {
  const [now, end] = [Math.floor(playhead), Math.max(lastFrame, Math.ceil(playhead))];
  const gaps = [...runs].flatMap(([actor, { frames, capacity }]) => {
    const reach = capacity > end ? end : Math.floor(capacity / 2) - 1;
    const [low, high] = [Math.max(0, now - reach), Math.min(end, now + reach)];
    const first = frames.firstMissing(frames.firstMissing(now) <= high ? now : low);
    const nextHeld = frames.ranges[rangeFrom(frames.ranges, first)]?.[0] ?? Infinity;
    return first <= high ? { actor, first, last: Math.min(high, nextHeld - 1) } : [];
  });
  const urgency = ({ first }: FrameRequest): number => (first >= now ? first : end + 1 + first);
  return gaps.sort((a, b) => urgency(a) - urgency(b))[0];
}
