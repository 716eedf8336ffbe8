import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import { DEGREES, mean, shorterArc } from '../../../math/numbers.ts';
import { blurred } from '../../../math/signals.ts';
import { add, cross, minus, unit, Y } from '../../../math/vectors.ts';
import type { BodyMotion } from './body-motion.ts';
import { type DanceEvent, SIDES } from './dance-event.ts';
import { peakOf, runsAbove, strengthOf, sumOver } from './runs.ts';

/** In degrees a second: a turn reaches the first, and lasts while it is above the second. */
const [TURNING, EASING] = [100, 45];
/** In degrees: the least turn, the widest swing from one profile to the other, and a turn of full strength. */
const [HALF_TURN, SWING, FULL_STRENGTH] = [150, 240, 450];
/** In degrees from the way that a dancer mostly faces: she has turned her back. */
const AWAY = 135;
/** In degrees: more than this between two frames is a change of place, and no turn. */
const SNAP = 100;

export function turnsOf({ at, each }: BodyMotion): DanceEvent[] {
  // The line of the shoulders still tells which way a dancer faces while she bows.
  const heading = each((frame) => {
    const shoulders = unit(minus(at('leftShoulder', frame), at('rightShoulder', frame)));
    const [x, , z] = add(at('front', frame), cross(Y, shoulders));
    return Math.atan2(x, -z);
  });
  const leftwards = each((frame) => {
    const degrees = shorterArc((heading[frame + 1] ?? heading[frame]) - heading[frame]) * DEGREES;
    return Math.abs(degrees) > SNAP ? 0 : degrees;
  });
  const usual = Math.atan2(mean(heading.map(Math.sin)), mean(heading.map(Math.cos)));
  const away = heading.map((angle) => Math.abs(shorterArc(angle - usual)) * DEGREES);
  return SIDES.flatMap((side) => {
    const turned = leftwards.map((degrees) => (side === 'left' ? degrees : -degrees));
    const speed = blurred(turned, 2).map((degrees) => degrees * FRAMES_PER_SECOND);
    return runsAbove(speed, TURNING, EASING).flatMap(([first, last]): DanceEvent[] => {
      const total = sumOver(turned, [first, last]);
      if (total < (away[peakOf(away, [first, last])] > AWAY ? HALF_TURN : SWING)) return [];
      let [frame, done] = [first, 0];
      while (done + turned[frame] / 2 < total / 2) done += turned[frame++];
      const strength = strengthOf(total, HALF_TURN, FULL_STRENGTH);
      return [{ kind: 'turn', range: [first, Math.max(frame, last)], frame, strength, side }];
    });
  });
}
