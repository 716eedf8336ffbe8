import type { Vec3 } from '../../../formats/base/vectors.ts';
import { DEGREE } from '../../math/numbers.ts';
import { angleAbout, dot, minus } from '../../math/vectors.ts';
import { type FingerAngles, pointsOf } from './finger-angles.ts';
import type { Finger, HandRig } from './hand-rig.ts';

/** Bones of a straight finger zigzag by up to this much. Only more than that is taken for a modelled bend. */
const ZIGZAG = 17 * DEGREE;

/** How far a closed fingertip stays from the plane of the knuckles, in finger thicknesses. */
const PALM_DEPTH = 0.75;

/** The finger straight, and parallel to the others. */
function straightened({ axes: [along] }: HandRig, { bones, points, axes: [bend, splay, roll] }: Finger): FingerAngles {
  const segment = (joint: number): Vec3 => (joint < 0 ? along : minus(points[joint + 1], points[joint]));
  return bones.flatMap((_, joint) => {
    const modelled = angleAbout(bend, segment(joint - 1), segment(joint));
    return [Math.min(0, ZIGZAG - modelled), joint === 0 ? angleAbout(splay, roll, along) : 0, 0];
  });
}

/** Bends the three joints by these degrees from straight, or by less if the tip would enter the palm. */
export function bendFinger(rig: HandRig, finger: Finger, degrees: Vec3, splayDegrees = 0): FingerAngles {
  const straight = straightened(rig, finger);
  const bentBy = (fraction: number): FingerAngles =>
    straight.map((angle, at) => {
      if (at % 3 === 0) return angle + degrees[at / 3] * DEGREE * (at === 0 ? 1 : fraction);
      return at === 1 ? angle + splayDegrees * DEGREE : angle;
    });
  const sinks = (angles: FingerAngles): boolean => {
    const tip = minus(pointsOf(finger, angles)[finger.bones.length], finger.points[0]);
    return dot(tip, rig.axes[0]) < 0 && dot(tip, rig.axes[2]) < PALM_DEPTH * rig.thickness;
  };
  let fraction = 1;
  while (fraction > 0.5 && sinks(bentBy(fraction))) fraction -= 0.01;
  return bentBy(fraction);
}
