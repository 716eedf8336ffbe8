// Hits and holds: the two ways in which a dancer stops.
import type { FrameRange } from '../../../document/ranges.ts';
import { minus } from '../../../math/vectors.ts';
import { type BodyMotion, speedOf } from './body-motion.ts';
import { type DanceEvent, SIDES } from './dance-event.ts';
import { arrivalOf, framesIn, peakOf, runsAbove, type Signal, strengthOf, sumOver } from './runs.ts';

/** In frames: how long before a hit its fastest moment may be, how long it must stick, and the least time between two. */
const [APPROACH, STICK, APART] = [7, 3, 6];
/** Paces, in arms a second: the least that a hit sheds, and what the strongest shed. */
const [HIT, HARD_HIT] = [2.5, 8];
/** The share of its pace that may be left after a hit. */
const LEFT = 0.35;
/** A hold is slower than the first pace throughout, and than the second somewhere. */
const [DRIFT, STILL] = [0.6, 0.35];
const [HOLD_FRAMES, LONG_HOLD_FRAMES] = [10, 45];

interface Paces {
  readonly hands: readonly Signal[];
  /** One speed for the whole body, in which the fastest limb counts most. */
  readonly pace: Signal;
}

function pacesOf(body: BodyMotion): Paces {
  const { at, arm, leg } = body;
  const hands = SIDES.map((side) => speedOf(body, arm, (frame) => minus(at(`${side}Hand`, frame), at('hips', frame))));
  const others = (['head', 'hips', 'leftFoot', 'rightFoot'] as const).map((part) =>
    speedOf(body, leg, (frame) => at(part, frame)),
  );
  const speeds = [...hands, ...others];
  const raw = body.each((frame) => Math.sqrt(speeds.reduce((sum, speed) => sum + speed[frame] ** 2, 0) / 2));
  // A dancer who is put somewhere else between two frames has not moved fast.
  const pace = body.each((frame) => Math.min(raw[frame], 2 * Math.max(raw[frame - 1] ?? 0, raw[frame + 1] ?? 0)));
  return { hands, pace };
}

function hitsOf({ hands, pace }: Paces): DanceEvent[] {
  const hits: DanceEvent[] = [];
  for (let frame = 1; frame + STICK <= pace.length; frame++) {
    const approach: FrameRange = [Math.max(hits.at(-1)?.frame ?? 0, frame - APPROACH), frame - 1];
    const fastest = peakOf(pace, approach);
    const after = sumOver(pace, [frame, frame + STICK - 1]) / STICK;
    const shed = pace[fastest] - after;
    if (shed < HIT || Math.max(after, pace[frame]) > LEFT * pace[fastest]) continue;
    let arrival = frame;
    while (pace[arrival] - pace[arrival + 1] > 0.08 * pace[fastest]) arrival++;
    const [left, right] = hands.map((speed) => speed[fastest]);
    const side = left > 2 * right ? 'left' : right > 2 * left ? 'right' : 'both';
    hits.push({
      kind: 'hit',
      range: [arrivalOf(pace, approach, pace[fastest] / 2), arrival],
      frame: arrival,
      strength: strengthOf(shed, HIT, HARD_HIT),
      ...(Math.max(left, right) > pace[fastest] / 2 && { side }),
    });
    frame = arrival + APART - 1;
  }
  return hits;
}

function holdsOf({ pace }: Paces): DanceEvent[] {
  const stillness = Float64Array.from(pace, (value) => -value);
  return runsAbove(stillness, -STILL, -DRIFT)
    .filter((run) => framesIn(run) >= HOLD_FRAMES && framesIn(run) < pace.length)
    .map(([first, last]) => ({
      kind: 'hold',
      range: [first, Math.min(pace.length - 1, last + 1)],
      frame: first,
      strength: strengthOf(framesIn([first, last]), HOLD_FRAMES, LONG_HOLD_FRAMES),
    }));
}

export function stopsOf(body: BodyMotion): DanceEvent[] {
  const paces = pacesOf(body);
  return [...hitsOf(paces), ...holdsOf(paces)];
}
