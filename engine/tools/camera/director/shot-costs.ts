// The costs of a shot candidate. The director picks the cheapest candidate.

import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { SIZES } from '../../../document/shot-facts.ts';
import { clamp, DEGREE, mean } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { between, distanceBetween, dot, minus } from '../../../math/vectors.ts';
import type { Composed, Filmed, Setup } from '../framing/compose.ts';
import { distanceToBody, distanceToRod, headShown } from '../framing/faults.ts';
import { EYE_CLEARANCE } from '../framing/framing.ts';
import { type Lens, see } from '../framing/lens.ts';
import { isShown, type Performance, partAt } from '../framing/performance.ts';
import type { ShotCandidate } from './shot-candidates.ts';
import type { Production, Slot } from './slot.ts';

/** A shot that costs this much breaks a rule. */
export const FORBIDDEN = 100;

interface Look {
  readonly height: number;
  readonly forward: Vec3;
}

export function lookThrough(lens: Lens, dancer: Performance, frame: number): Look {
  return { height: 2 * see(lens, partAt(dancer, 'head', frame)).half, forward: lens.forward };
}

export function lookOf({ height, rotation: [pitch, yaw] }: Setup): Look {
  return { height, forward: [-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)] };
}

/** How different two views are. 1, the least for a cut, is a 40% change of size or a 32° change of angle. */
function contrast(a: Look, b: Look): number {
  const angleBetween = Math.acos(clamp(dot(a.forward, b.forward), -1, 1));
  return Math.max(Math.abs(Math.log(a.height / b.height)) / Math.log(1.4), angleBetween / (32 * DEGREE));
}

export function cutCost(slot: Slot, dancer: Performance, [start, middle, end]: readonly Look[]): number {
  const [first, last] = slot.range;
  const against = (lens: Lens | undefined, frame: number, look: Look): number => {
    const apart = lens ? contrast(lookThrough(lens, dancer, frame), look) : Infinity;
    return apart < 1 ? FORBIDDEN / 4 - apart : Math.max(0, 1.4 - apart);
  };
  return (
    against(slot.before, first, start) +
    against(slot.after, last, end) +
    0.3 * Math.max(0, ...(slot.unlike ?? []).map((lens) => against(lens, (first + last) >> 1, middle)))
  );
}

/** The cost of repeating features of the last three shots, which would look monotonous. */
export function sameness(
  { size, angle, side, gesture, rolled, plan }: ShotCandidate,
  earlier: readonly ShotCandidate[],
): number {
  return earlier.slice(-3).reduce((sum, other, index, { length }) => {
    const oneSide =
      side !== 'front' && other.side !== 'front' && plan.from.rotation[1] * other.plan.from.rotation[1] > 0;
    const shared = [
      other.size === size ? 0.7 : 0,
      other.angle === angle && angle !== 'level' ? 0.7 : 0,
      other.gesture === gesture ? 0.6 : 0,
      other.rolled && rolled ? 0.3 : 0,
      oneSide ? 0.4 : 0,
      plan.from.across * other.plan.from.across > 0.02 ? 0.25 : 0,
    ];
    return sum + shared.reduce((a, b) => a + b) * 0.45 ** (length - 1 - index);
  }, 0);
}

/** The cost of the dancer facing away from the camera, which is higher for closer shots. */
export function facingCost({ size, plan }: ShotCandidate, gaze: Vec3): number {
  const seen = -mean([plan.from, plan.to].map((setup) => dot(lookOf(setup).forward, gaze)));
  return Math.max(0, 0.72 - seen) * [6, 4, 2.5, 1.5, 0.6, 0.3][SIZES.indexOf(size)];
}

export function troubleCost({ performances }: Production, { dancers, range }: Filmed, { lenses }: Composed): number {
  const [lead] = dancers;
  const { height } = lead.proxy;
  const others = performances.filter(({ actor }) => !dancers.some((dancer) => dancer.actor === actor));
  const costs = lenses.map((lens, step) => {
    const frame = range[0] + step;
    const shown = performances.filter((dancer) => isShown(dancer, frame));
    const tooNear = shown.some((dancer) => distanceToBody(dancer, frame, lens.eye) < 0.2 * height);
    if (tooNear || lens.eye[1] < 0.5 * EYE_CLEARANCE * height) return FORBIDDEN * lenses.length;
    const head = partAt(lead, 'head', frame);
    const inTheWay = (point: Vec3, radius: number): boolean =>
      distanceBetween(point, head) > 1e-3 && distanceToRod(point, head, lens.eye) < radius;
    const hidden = others.some(
      (other) =>
        isShown(other, frame) &&
        (['head', 'chest'] as const).some((part) => inTheWay(partAt(other, part, frame), 0.14 * height)),
    );
    const masked = (['leftHand', 'rightHand'] as const).some((hand) =>
      inTheWay(partAt(lead, hand, frame), 0.5 * lead.proxy.headRadius),
    );
    return (headShown(lead, frame, lens) === 'whole' ? 0 : FORBIDDEN) + (hidden ? 12 : 0) + (masked ? 1.5 : 0);
  });
  return mean(costs);
}

/** The smallest fraction of the line from dancer to eye that is clear of scenery, over the shot. */
export function clearFraction(
  { clearance }: Production,
  { dancers: [dancer], range }: Filmed,
  { lenses }: Composed,
): number {
  const fractions = framesOf(
    range,
    (frame) => {
      const lens = lenses[frame - range[0]];
      const lower = see(lens, partAt(dancer, 'hips', frame)).y > -1 ? 'hips' : 'neck';
      // The ray starts a little way out, to skip anything that the dancer holds or wears.
      const clear = (part: 'head' | 'hips' | 'neck'): number => {
        const point = partAt(dancer, part, frame);
        const skipped = Math.min(0.9, (0.3 * dancer.proxy.height) / distanceBetween(point, lens.eye));
        const t = clearance(between(point, lens.eye, skipped), minus(lens.eye, lens.forward), frame);
        return t < 1 ? skipped + t * (1 - skipped) : 1;
      };
      return Math.min(clear('head'), clear(lower));
    },
    15,
  );
  return fractions.reduce((least, t) => Math.min(least, t));
}
