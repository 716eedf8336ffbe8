// Breadth is how much of the body a moment asks to be seen: low for a close-up, and high for a wide shot.

import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { mean } from '../../../math/numbers.ts';
import { blurred } from '../../../math/signals.ts';
import { distanceBetween } from '../../../math/vectors.ts';
import type { BodyPart } from '../framing/body-proxy.ts';
import { partAt } from '../framing/performance.ts';
import type { Activity, DancerCues } from './dancer-cues.ts';
import { within } from './drive.ts';

/** In frames. A camera answers to a step of the dance, and not to each swing of an arm. */
const SMOOTHING = 12;
/** In frames, to each side: the time over which a dancer's travel is measured. */
const STRIDE = 20;

/** What each activity adds at full strength, in standard deviations. */
const ACTIVITIES: Readonly<Partial<Record<Activity, number>>> = {
  jump: 1.2,
  kick: 1,
  floor: 0.8,
  spread: 0.4,
  turn: 0.4,
  gesture: -0.7,
  note: -0.5,
};

/** Standard scores by the danced frames. `least` is the smallest deviation, so that a signal that hardly varies stays near 0. */
function standardised(values: Float64Array, danced: FrameRange, least: number): Float64Array {
  const level = mean(within(values, danced));
  const deviation = Math.sqrt(mean(within(values, danced).map((value) => (value - level) ** 2)));
  return values.map((value) => (value - level) / Math.max(least, deviation));
}

/**
 * A dancer's breadth on each frame from 0, in standard deviations of her own dance. People's cameras go wider where
 * limbs move more than the head, where she travels, turns away or stops singing, and where the song is loud.
 */
export function breadthOf(
  { performance, doing }: DancerCues,
  danced: FrameRange,
  strength?: ArrayLike<number>,
): Float64Array {
  const gap = (a: BodyPart, b: BodyPart, frame: number, reach = 0): number =>
    distanceBetween(partAt(performance, a, frame - reach), partAt(performance, b, frame + reach)) /
    performance.proxy.height;
  // The root keeps one fast swing from outweighing a whole phrase.
  const pace = (frame: number, ...parts: BodyPart[]): number =>
    Math.sqrt((mean(parts.map((part) => gap(part, part, frame, 1))) * FRAMES_PER_SECOND) / 2);
  const signs: readonly (readonly [weight: number, least: number, (frame: number) => number])[] = [
    [2.2, 0.05, (frame) => pace(frame, 'leftHand', 'rightHand') - 0.8 * pace(frame, 'head')],
    [1, 0.05, (frame) => pace(frame, 'leftFoot', 'rightFoot') - 0.8 * pace(frame, 'head')],
    [0.5, 0.03, (frame) => gap('hips', 'hips', frame, STRIDE)],
    [0.5, 0.02, (frame) => Math.min(gap('leftHand', 'head', frame), gap('rightHand', 'head', frame))],
    [0.5, 0.03, (frame) => gap('leftHand', 'rightHand', frame)],
    [1, 0.08, (frame) => partAt(performance, 'gaze', frame)[2]],
    [-1, 0.1, (frame) => doing.singing[frame]],
    [0.5, 0.1, (frame) => strength?.[frame] ?? 0],
  ];
  const each = (value: (frame: number) => number): Float64Array => doing.singing.map((_, frame) => value(frame));
  const scores = signs.map(([, least, sign]) => standardised(blurred(each(sign), SMOOTHING), danced, least));
  const moving = standardised(
    each((frame) => signs.reduce((sum, [weight], at) => sum + weight * scores[at][frame], 0)),
    danced,
    1,
  );
  const activities = Object.entries(ACTIVITIES) as [Activity, number][];
  const events = blurred(
    each((frame) => activities.reduce((sum, [activity, weight]) => sum + weight * doing[activity][frame], 0)),
    SMOOTHING / 2,
  );
  return moving.map((value, frame) => value + events[frame]);
}
