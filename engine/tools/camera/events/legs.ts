// Jumps, kicks and footwork. Lengths are in legs, and speeds in legs a second.
import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import { type FrameRange, type FrameRanges, subtractRanges, touches } from '../../../document/ranges.ts';
import { blurred } from '../../../math/signals.ts';
import { lengthOf, level, minus } from '../../../math/vectors.ts';
import { type BodyMotion, speedOf } from './body-motion.ts';
import { type DanceEvent, SIDES } from './dance-event.ts';
import { arrivalOf, framesIn, peakOf, runsAbove, strengthOf, sumOver } from './runs.ts';

const [OFF_THE_GROUND, JUMP, HIGH_JUMP] = [0.025, 0.07, 0.35];
const [LIFTED, KICK, HIGH_KICK] = [0.12, 0.3, 0.9];
/** A kicking foot is this far out from under the hips, and has moved this fast. */
const [KICK_REACH, KICK_SPEED] = [0.3, 2];
/** The mean speed of the two feet: footwork reaches the second, and lasts while it is above the first. */
const [STEPPING, FOOTWORK, FAST_FOOTWORK] = [0.8, 1.05, 1.8];
const [STEP, FEWEST_STEPS, FOOTWORK_FRAMES] = [0.12, 4, 24];
/** In frames: the feet's speed is averaged over about a step. */
const BLUR = 6;

export function jumpsOf({ at, each, leg, lowest, ground }: BodyMotion): DanceEvent[] {
  const air = each((frame) => (lowest[frame] - ground[frame]) / leg);
  const hips = each((frame) => at('hips', frame)[1] / leg);
  return runsAbove(air, JUMP, OFF_THE_GROUND).flatMap((run): DanceEvent[] => {
    const range: FrameRange = [Math.max(0, run[0] - 1), Math.min(air.length - 1, run[1] + 1)];
    const frame = peakOf(hips, run);
    // Feet that are drawn up while the hips stay are not a jump.
    const rise = hips[frame] - Math.min(hips[range[0]], hips[range[1]]);
    if (framesIn(run) < 3 || rise < JUMP / 2) return [];
    return [{ kind: 'jump', range, frame, strength: strengthOf(air[peakOf(air, run)], JUMP, HIGH_JUMP) }];
  });
}

/** `onFloor` is where the dancer is down. A foot that trails behind a kneeling dancer is no kick. */
export function kicksOf(body: BodyMotion, onFloor: FrameRanges): DanceEvent[] {
  const { at, each, leg } = body;
  return SIDES.flatMap((side, index) => {
    const [foot, other] = [`${side}Foot`, `${SIDES[1 - index]}Foot`] as const;
    const lift = each((frame) => (at(foot, frame)[1] - at(other, frame)[1]) / leg);
    const speed = speedOf(body, leg, (frame) => minus(at(foot, frame), at('hips', frame)));
    return runsAbove(lift, KICK, LIFTED).flatMap((range): DanceEvent[] => {
      const frame = arrivalOf(lift, range, 0.01);
      const reach = lengthOf(level(minus(at(foot, frame), at('hips', frame)))) / leg;
      const fastest = speed[peakOf(speed, [Math.max(0, range[0] - 1), frame])];
      if (reach < KICK_REACH || fastest < KICK_SPEED || touches(onFloor, frame)) return [];
      return [{ kind: 'kick', range, frame, strength: strengthOf(lift[frame], KICK, HIGH_KICK), side }];
    });
  });
}

/** Runs of quick steps. The steps of a turn and of floor work, which `taken` has, belong to those. */
export function footworkOf(body: BodyMotion, taken: FrameRanges): DanceEvent[] {
  const speeds = SIDES.map((side) => speedOf(body, body.leg, (frame) => body.at(`${side}Foot`, frame)));
  const both = body.each((frame) => Math.min(3 * FAST_FOOTWORK, (speeds[0][frame] + speeds[1][frame]) / 2));
  // One foot moves against the other in a step, but not in a jump or on a moving stage.
  const stride = speedOf(body, body.leg, (frame) => minus(body.at('leftFoot', frame), body.at('rightFoot', frame)));
  const isStep = body.each(() => 0);
  for (const speed of speeds) {
    for (const run of runsAbove(speed, 1, 0.6)) {
      if (sumOver(stride, run) / FRAMES_PER_SECOND >= STEP) isStep[run[0]]++;
    }
  }
  return subtractRanges(runsAbove(blurred(both, BLUR), FOOTWORK, STEPPING), taken).flatMap((range): DanceEvent[] => {
    if (framesIn(range) < FOOTWORK_FRAMES || sumOver(isStep, range) < FEWEST_STEPS) return [];
    const strength = strengthOf(sumOver(both, range) / framesIn(range), STEPPING, FAST_FOOTWORK);
    // The blur lets the run begin in the middle of its first step.
    let frame = Math.max(0, range[0] - BLUR);
    while (isStep[frame] === 0) frame++;
    return [{ kind: 'footwork', range: [frame, range[1]], frame, strength }];
  });
}
