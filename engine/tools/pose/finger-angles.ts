import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { aboutAxis, inverse, multiply, NO_ROTATION, normalized, twistAbout } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { add, dot, lengthOf, minus, scaled, unit, vec3At } from '../../math/vectors.ts';
import type { Finger } from './hand-rig.ts';

/** Bend, splay and roll for each joint of a finger, in radians from rest. A joint bends first, and then swings. */
export type FingerAngles = readonly number[];

export function rotationsOf({ bones, axes: [bend, splay, roll] }: Finger, angles: FingerAngles): Quat[] {
  return bones.map((_, joint) => {
    const swing = add(scaled(splay, angles[joint * 3 + 1]), roll, angles[joint * 3 + 2]);
    return multiply(aboutAxis(swing, lengthOf(swing)), aboutAxis(bend, angles[joint * 3]));
  });
}

/** The inverse of `rotationsOf`. */
export function anglesOfFinger({ axes: [bend, splay, roll] }: Finger, rotations: readonly Quat[]): FingerAngles {
  return rotations.map(normalized).flatMap((rotation) => {
    const bent = twistAbout(rotation, bend);
    const swing = multiply(rotation, inverse(aboutAxis(bend, bent)));
    const axis = unit(vec3At(swing, 0));
    const angle = twistAbout(swing, axis);
    return [bent, angle * dot(axis, splay), angle * dot(axis, roll)];
  });
}

/** Where the joints and the tip are, with the wrist at rest. */
export function pointsOf(finger: Finger, angles: FingerAngles): Vec3[] {
  const [{ points }, posed] = [finger, [finger.points[0]]];
  let carried = NO_ROTATION;
  for (const [joint, rotation] of rotationsOf(finger, angles).entries()) {
    carried = multiply(carried, rotation);
    posed.push(add(posed[joint], rotate(carried, minus(points[joint + 1], points[joint]))));
  }
  return posed;
}

export function addAngles(a: FingerAngles, b: FingerAngles, scale = 1): FingerAngles {
  return a.map((angle, at) => angle + b[at] * scale);
}
