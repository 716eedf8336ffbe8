// Events that are a shape of the body: a hand by the face, spread limbs, and floor work.
import { type FrameRange, touches, uniteRanges } from '../../../document/ranges.ts';
import { DEGREES } from '../../../math/numbers.ts';
import { angleBetween, distanceBetween, dot, lengthOf, level, minus, unit } from '../../../math/vectors.ts';
import { type BodyMotion, speedOf } from './body-motion.ts';
import { type DanceEvent, SIDES } from './dance-event.ts';
import { arrivalOf, framesIn, peakOf, runsAbove, strengthOf } from './runs.ts';

/** The gap between a palm and the head, in arms: a gesture comes within the first, and stays within the second. */
const [BY_THE_FACE, NEAR_THE_FACE] = [0.25, 0.36];
/** In arms a second. A hand that is never slower than this only passes the face. */
const PASSING = 1.5;
/** In degrees from hanging down. A model at rest holds its arms at up to 60. */
const RAISED = 63;
/** The gap between the hands or the feet, as a share of what straight limbs span. */
const ARMS = { stay: 0.66, enter: 0.76, full: 1 };
const LEGS = { stay: 0.38, enter: 0.46, full: 0.8 };
/** How far the hips have sunk, in legs. Kneeling upright is about 0.55. */
const [SINKING, DOWN, FLAT] = [0.28, 0.36, 0.8];
/** In frames: the shortest pose, and one that has full strength. */
const [BRIEF, LASTING] = [6, 30];

export function gesturesOf(body: BodyMotion): DanceEvent[] {
  const { at, each, arm, headRadius } = body;
  const hands = SIDES.map((side) => {
    const fromHead = (frame: number) => minus(at(`${side}Palm`, frame), at('head', frame));
    const nearness = each((frame) => {
      const offset = fromHead(frame);
      const height = dot(offset, unit(minus(at('head', frame), at('chest', frame))));
      const isOutOfSight = dot(offset, at('gaze', frame)) < -0.6 * headRadius || height > 1.1 * headRadius;
      const isAtChest = height < -headRadius - 0.2 * arm;
      return isOutOfSight || isAtChest ? -1 : (headRadius - lengthOf(offset)) / arm;
    });
    const slowness = speedOf(body, arm, fromHead).map((speed) => -speed);
    const runs = runsAbove(nearness, -BY_THE_FACE, -NEAR_THE_FACE).filter(
      (run) => framesIn(run) >= BRIEF && slowness[peakOf(slowness, run)] > -PASSING,
    );
    return { nearness, runs };
  });
  const nearest = each((frame) => Math.max(hands[0].nearness[frame], hands[1].nearness[frame]));
  return uniteRanges(hands[0].runs, hands[1].runs).map((range) => {
    const [left, right] = hands.map(({ runs }) => touches(runs, ...range));
    return {
      kind: 'gesture',
      range,
      frame: arrivalOf(nearest, range, 0.04),
      strength: strengthOf(framesIn(range), BRIEF, LASTING),
      side: left && right ? 'both' : left ? 'left' : 'right',
    };
  });
}

export function spreadsOf({ at, each, arm, leg }: BodyMotion): DanceEvent[] {
  const arms = each((frame) => {
    const down = minus(at('chest', frame), at('neck', frame));
    const isRaised = SIDES.every(
      (side) => angleBetween(minus(at(`${side}Hand`, frame), at(`${side}Shoulder`, frame)), down) * DEGREES > RAISED,
    );
    const span = 2 * arm + distanceBetween(at('leftShoulder', frame), at('rightShoulder', frame));
    return isRaised ? distanceBetween(at('leftHand', frame), at('rightHand', frame)) / span : 0;
  });
  const legs = each((frame) => lengthOf(level(minus(at('leftFoot', frame), at('rightFoot', frame)))) / (2 * leg));
  const find = (width: Float64Array, { stay, enter, full }: typeof ARMS, side?: 'both'): DanceEvent[] =>
    runsAbove(width, enter, stay)
      .filter((run) => framesIn(run) >= BRIEF)
      .map((range) => ({
        kind: 'spread',
        range,
        frame: arrivalOf(width, range, 0.004),
        strength: strengthOf(width[peakOf(width, range)], enter, full),
        ...(side && { side }),
      }));
  return [...find(arms, ARMS, 'both'), ...find(legs, LEGS)];
}

export function floorWorkOf({ at, each, leg, ground }: BodyMotion): DanceEvent[] {
  const sunk = each((frame) => 1 - (at('hips', frame)[1] - ground[frame]) / leg);
  return runsAbove(sunk, DOWN, SINKING)
    .filter((run) => framesIn(run) >= BRIEF)
    .map((range: FrameRange) => ({
      kind: 'floor',
      range,
      frame: arrivalOf(sunk, range, 0.03),
      strength: strengthOf(sunk[peakOf(sunk, range)], DOWN, FLAT),
    }));
}
