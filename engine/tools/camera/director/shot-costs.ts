// The costs of a shot candidate. The director picks the cheapest candidate.

import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { SIZES } from '../../../document/shot-facts.ts';
import { clamp, DEGREE, mean, mix } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { between, distanceBetween, dot, minus, unit } from '../../../math/vectors.ts';
import type { BodyPart } from '../framing/body-proxy.ts';
import type { Composed, Filmed, Setup } from '../framing/compose.ts';
import { distanceToBody, distanceToRod, headShown } from '../framing/faults.ts';
import { EYE_CLEARANCE } from '../framing/framing.ts';
import { crowding } from '../framing/group-costs.ts';
import { type Lens, see } from '../framing/lens.ts';
import { isShown, type Performance, partAt } from '../framing/performance.ts';
import type { Neighbours, Production } from './production.ts';
import type { ShotCandidate } from './shot-candidates.ts';

/** A shot that costs this much breaks a rule. */
export const FORBIDDEN = 100;
/** The cost of a shot in which a dancer is sliced or hidden throughout. */
export const CROWDED = 60;
/** In degrees above where a face points. From higher up, the camera sees mostly the scalp. */
const SCALP = 44;
/** A fraction of half the picture's width. A dancer who is further off centre looks pushed against the edge. */
const ASIDE = 0.55;

interface Look {
  readonly height: number;
  readonly forward: Vec3;
}

function lookThrough(lens: Lens, dancer: Performance, frame: number): Look {
  return { height: 2 * see(lens, partAt(dancer, 'head', frame)).half, forward: lens.forward };
}

function forwardOf({ rotation: [pitch, yaw] }: Setup): Vec3 {
  return [-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
}

/** How different two views are. 1, the least for a cut, is a 40% change of size or a 32° change of angle. */
function contrast(a: Look, b: Look): number {
  const angleBetween = Math.acos(clamp(dot(a.forward, b.forward), -1, 1));
  return Math.max(Math.abs(Math.log(a.height / b.height)) / Math.log(1.4), angleBetween / (32 * DEGREE));
}

/** The cost of a jump cut at either end. `lenses` are the shot's views, evenly spaced from its first frame to its last. */
export function cutCost(
  { before, after, unlike = [] }: Neighbours,
  { dancers: [dancer], range: [first, last] }: Filmed,
  lenses: readonly Lens[],
): number {
  const against = (other: Lens | undefined, frame: number, own: Lens): number => {
    // A cut to another dancer is no jump cut, however alike the two framings are.
    if (!other || Math.abs(see(other, partAt(dancer, 'head', frame)).x) > 1.3) return 0;
    const apart = contrast(lookThrough(other, dancer, frame), lookThrough(own, dancer, frame));
    return apart < 1 ? FORBIDDEN / 4 - apart : Math.max(0, 1.3 - apart);
  };
  return (
    against(before, first, lenses[0]) +
    against(after, last, lenses[lenses.length - 1]) +
    0.3 * Math.max(0, ...unlike.map((lens) => against(lens, (first + last) >> 1, lenses[lenses.length >> 1])))
  );
}

/** The cost of repeating features of the last three shots, which would look monotonous. */
export function sameness(
  { angle, side, gesture, roll, plan }: ShotCandidate,
  earlier: readonly ShotCandidate[],
): number {
  return earlier.slice(-3).reduce((sum, other, index, { length }) => {
    const oneSide =
      side !== 'front' && other.side !== 'front' && plan.from.rotation[1] * other.plan.from.rotation[1] > 0;
    const shared = [
      other.angle === angle && angle !== 'level' ? 0.7 : 0,
      other.gesture === gesture ? 0.6 : 0,
      other.roll * roll > 0 ? 0.5 : 0,
      oneSide ? 0.4 : 0,
      plan.from.across * other.plan.from.across > 0.02 ? 0.25 : 0,
    ];
    return sum + shared.reduce((a, b) => a + b) * 0.45 ** (length - 1 - index);
  }, 0);
}

/** The cost of the dancer facing away from the camera, which is higher for closer shots. */
export function facingCost({ size, plan }: ShotCandidate, gaze: Vec3): number {
  const seen = -mean([plan.from, plan.to].map((setup) => dot(forwardOf(setup), gaze)));
  return Math.max(0, 0.72 - seen) * [6, 4, 2.5, 1.5, 0.6, 0.3][SIZES.indexOf(size)];
}

/** Whether the eye is too near a dancer or the floor. */
export function isTooClose({ performances }: Production, lead: Performance, frame: number, { eye }: Lens): boolean {
  const { height } = lead.proxy;
  return (
    eye[1] < 0.5 * EYE_CLEARANCE * height ||
    performances.some((dancer) => isShown(dancer, frame) && distanceToBody(dancer, frame, eye) < 0.2 * height)
  );
}

/** Whether the camera looks down on the top of a dancer's head, as it does when she kneels or bows under it. */
export function showsScalp(dancer: Performance, frame: number, { eye }: Lens): boolean {
  const rise = ([, y]: Vec3): number => Math.asin(clamp(y, -1, 1)) / DEGREE;
  const above = rise(unit(minus(eye, partAt(dancer, 'head', frame))));
  return above > 6 && above - rise(partAt(dancer, 'gaze', frame)) > SCALP;
}

export function troubleCost(production: Production, { dancers, range }: Filmed, { lenses }: Composed): number {
  const [lead] = dancers;
  const crowded = lenses.map((lens, step) => crowding(production.performances, dancers, range[0] + step, lens));
  const costs = lenses.map((lens, step) => {
    const frame = range[0] + step;
    if (isTooClose(production, lead, frame, lens)) return FORBIDDEN * lenses.length;
    const head = partAt(lead, 'head', frame);
    const hands = (['leftHand', 'rightHand'] as const).map((hand) => partAt(lead, hand, frame));
    const masked = hands.some((hand) => distanceToRod(hand, head, lens.eye) < 0.5 * lead.proxy.headRadius);
    // A hand may leave by the bottom of the picture, but an arm that runs out of its side or top looks cropped.
    const cropped = hands.some((hand) => {
      const { x, y, half } = see(lens, hand);
      return half > 0.24 * lead.proxy.height && y > -0.8 && Math.max(Math.abs(x), y) > 1;
    });
    return (
      (dancers.every((dancer) => headShown(dancer, frame, lens) === 'whole') ? 0 : FORBIDDEN) +
      CROWDED * crowded[step] +
      (dancers.length === 1 ? 25 * Math.max(0, Math.abs(see(lens, head).x) - ASIDE) : 0) +
      (showsScalp(lead, frame, lens) ? 8 : 0) +
      (masked ? 1.5 : 0) +
      (cropped ? 3 : 0)
    );
  });
  // A neighbour who dips into the picture is noticed, however long the shot is.
  return mean(costs) + Math.min(6, crowded.filter((share) => share >= 1).length);
}

/** The fraction of the line from a part of a dancer to the eye that is clear of scenery. */
export function clearSight(
  { clearance }: Production,
  dancer: Performance,
  part: BodyPart,
  frame: number,
  { eye, forward }: Pick<Lens, 'eye' | 'forward'>,
): number {
  const point = partAt(dancer, part, frame);
  // The ray starts a little way out, to skip anything that the dancer holds or wears.
  const skipped = Math.min(0.9, (0.3 * dancer.proxy.height) / distanceBetween(point, eye));
  const clear = clearance(between(point, eye, skipped), minus(eye, forward), frame);
  return clear < 1 ? mix(skipped, 1, clear) : 1;
}

/** The least `clearSight` over the shot. */
export function clearFraction(
  production: Production,
  { dancers: [dancer], range }: Filmed,
  { lenses }: Composed,
): number {
  const fractions = framesOf(
    range,
    (frame) => {
      const lens = lenses[frame - range[0]];
      const lower = see(lens, partAt(dancer, 'hips', frame)).y > -1 ? 'hips' : 'neck';
      return Math.min(
        clearSight(production, dancer, 'head', frame, lens),
        clearSight(production, dancer, lower, frame, lens),
      );
    },
    15,
  );
  return fractions.reduce((least, t) => Math.min(least, t));
}
