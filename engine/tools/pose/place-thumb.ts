import type { Vec3 } from '../../../formats/base/vectors.ts';
import { clamp, DEGREE } from '../../math/numbers.ts';
import { add, between, cross, distanceBetween, dot, minus } from '../../math/vectors.ts';
import { addAngles, type FingerAngles, pointsOf } from './finger-angles.ts';
import type { Finger, HandRig } from './hand-rig.ts';

export interface ThumbGoal {
  readonly tip: Vec3;
  /** The bend of its last two joints that looks best, in degrees. */
  readonly bends: readonly [number, number];
  /** Degrees by which it turns further out of the palm after 親指０. */
  readonly lift?: number;
  /** The joints and tips of the other fingers, which it must not enter. */
  readonly fingers: readonly (readonly Vec3[])[];
}

/** How near the thumb's bones may come to a finger's, in finger thicknesses. */
const CLEARANCE = 0.85;

function distanceToSegment(point: Vec3, from: Vec3, to: Vec3): number {
  const line = minus(to, from);
  const fraction = clamp(dot(minus(point, from), line) / (dot(line, line) || 1), 0, 1);
  return distanceBetween(point, add(from, line, fraction));
}

/** Walks downhill along one number at a time, in ever smaller steps. */
function minimise(
  start: FingerAngles,
  free: readonly number[],
  costOf: (angles: FingerAngles) => number,
): FingerAngles {
  let [best, lowest] = [start, costOf(start)];
  const improves = (tried: FingerAngles): boolean => {
    const cost = costOf(tried);
    const isBetter = cost < lowest;
    if (isBetter) [best, lowest] = [tried, cost];
    return isBetter;
  };
  for (let step = 0.25, round = 0; step > 0.002 && round < 100; round++) {
    const before = best;
    for (const at of free) for (const way of [step, -step]) improves(best.with(at, best[at] + way));
    // Going on in the same direction follows a valley that lies between the axes.
    const stride = addAngles(best, before, -1);
    while (improves(addAngles(best, stride)));
    if (best === before) step /= 2;
  }
  return best;
}

/** Brings the thumb's tip as near to the goal as it comfortably goes, outside the fingers and the palm. */
export function placeThumb({ axes, thickness }: HandRig, thumb: Finger, goal: ThumbGoal): FingerAngles {
  const count = thumb.bones.length;
  // Without 親指０, the thumb swings at the first of its two joints.
  const outwards = Math.sign(dot(cross(thumb.axes[1], thumb.axes[2]), axes[2]));
  const liked = [0, 0, 0, goal.bends[0], outwards * (goal.lift ?? 0), 0, goal.bends[1], 0, 0]
    .slice(-3 * count)
    .map((degrees) => degrees * DEGREE);
  // The line back to the knuckle keeps the thumb out of the hollow of a bent finger.
  const obstacles = goal.fingers.map((joints) => [...joints, joints[0], joints[joints.length - 2]]);
  const stiffness = liked.map((_, at) => (at < 2 ? 0.15 : at === 2 ? 0.8 : 0.7));
  const free = [...liked.keys()].filter((at) => at < 3 || at % 3 === 0);
  const knuckle = goal.fingers[0][0];
  const costOf = (angles: FingerAngles): number => {
    const points = pointsOf(thumb, angles);
    let cost = 2 * (distanceBetween(points[count], goal.tip) / thickness) ** 2;
    for (const at of free) cost += stiffness[at] * (angles[at] - liked[at]) ** 2;
    const [last, tip] = [points[count - 1], points[count]];
    for (const point of [
      ...[0.5, 0.75].map((part) => between(points[Math.max(0, count - 2)], last, part)),
      ...[0, 0.3, 0.6, 0.9].map((part) => between(last, tip, part)),
    ]) {
      const fromKnuckle = minus(point, knuckle);
      let gap = Math.hypot(Math.max(0, dot(fromKnuckle, axes[1])), Math.max(0, dot(fromKnuckle, axes[2])));
      for (const joints of obstacles) {
        for (let at = 1; at < joints.length; at++)
          gap = Math.min(gap, distanceToSegment(point, joints[at - 1], joints[at]));
      }
      cost += 50 * Math.max(0, CLEARANCE - gap / thickness) ** 2;
    }
    return cost;
  };
  // Starting well out of the palm, the thumb comes down on the fingers from outside.
  return minimise(liked.with(1, outwards * 0.7), free, costOf);
}
