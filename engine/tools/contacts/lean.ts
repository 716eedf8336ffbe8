import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { FrameRanges } from '../../document/ranges.ts';
import { DEGREE } from '../../math/numbers.ts';
import { aboutAxis, inverse } from '../../math/rotations.ts';
import { blurred, framesOf } from '../../math/signals.ts';
import { rotate } from '../../math/transform.ts';
import { add, cross, distanceBetween, lengthOf, minus, ORIGIN, scaled, unit, vec3Of } from '../../math/vectors.ts';
import type { ArmFrame } from './arm-residuals.ts';
import { WRIST } from './probes.ts';

const FURTHEST = 30 * DEGREE;
/** An arm is straightened to this fraction of its length before the back helps. */
const EXTENDED = 0.94;
/** In frames. A lean is held for this long on either side of its need, and then blurred by this much. */
const [HOLD, BLUR] = [4, 2];

const longest = (vectors: readonly Vec3[]): Vec3 =>
  vectors.reduce((best, each) => (lengthOf(each) > lengthOf(best) ? each : best), ORIGIN);

/** How the back must bend for arms that are too short to reach the floor, as a rotation vector in the waist's axes. */
export function leanNeeded({ arms, contacts, waist }: ArmFrame): Vec3 {
  const leans = contacts.flatMap(({ certain, side, shift }): Vec3[] => {
    if (certain !== 'floor' || side === 'both') return [];
    const { shoulder, probes } = arms[side];
    const way = minus(add(probes[WRIST], shift), shoulder);
    const length = distanceBetween(shoulder, probes[0]) + distanceBetween(probes[0], probes[WRIST]);
    const short = lengthOf(way) - Math.max(EXTENDED * length, distanceBetween(shoulder, probes[WRIST]));
    const axis = cross(minus(shoulder, waist.position), unit(way));
    return short > 0.02 * length ? [scaled(unit(axis), Math.min(FURTHEST, short / lengthOf(axis)))] : [];
  });
  return rotate(inverse(waist.rotation), longest(leans));
}

/** Eases the needed leans in and out over the ranges. The result has, for each frame, the rotation to multiply the key by. */
export function easedLeans(needs: ReadonlyMap<number, Vec3>, ranges: FrameRanges): Map<number, Quat[]> {
  const offsets = new Map<number, Quat[]>();
  for (const range of ranges) {
    const held = framesOf(range, (frame) =>
      longest(framesOf([frame - HOLD, frame + HOLD], (near) => needs.get(near) ?? ORIGIN)),
    );
    const smooth = [0, 1, 2].map((axis) =>
      blurred(
        held.map((lean) => lean[axis]),
        BLUR,
      ),
    );
    for (const at of held.keys()) {
      const lean = vec3Of((axis) => smooth[axis][at]);
      offsets.set(range[0] + at, [aboutAxis(lean, lengthOf(lean))]);
    }
  }
  return offsets;
}
