import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Key } from '../../document/columns.ts';
import type { Curve } from '../../math/curve.ts';
import { DEGREE } from '../../math/numbers.ts';
import { DRIFT, EASE, frameOf } from './curves.ts';

/** Beat, target, angles in degrees (negative x looks down, positive y goes to her left), distance, field of view. */
type View = readonly [number, Vec3, Vec3, number, number, Curve?];

/** Each shot ends one frame before the next begins, which is how MMD cuts. */
const SHOTS: readonly (readonly View[])[] = [
  // The whole body.
  [
    [0, [0, 10.1, 0], [-4, -8, 0], 44, 30],
    [8, [0, 10, 0], [-3, 10, 0], 43, 30, EASE],
  ],
  // The bust.
  [
    [8, [0, 16, 0], [-3, -24, 0], 22, 27],
    [12, [0, 16.1, 0], [-2, -8, 0], 20, 27],
  ],
  // From the floor.
  [
    [12, [0, 9.8, 0], [10, 28, -4], 34, 40],
    [16, [0, 9.8, 0], [9, 6, 3], 33, 40],
  ],
  // The face.
  [
    [16, [0.1, 17.6, 0], [-1, 10, 3], 16, 24],
    [20, [0.5, 17.6, 0], [0, -4, -2], 14.5, 24],
  ],
  // An orbit, against the direction of her spin.
  [
    [20, [0, 10.2, 0], [-14, 60, 0], 47, 30],
    [28, [0, 10.4, 0], [-4, -30, 0], 47, 30],
  ],
  // From the hips up.
  [
    [28, [0, 14.8, 0], [-12, 18, 3], 26, 30],
    [32, [0, 15, 0], [-4, -10, -2], 24, 30],
  ],
  // Wide for the hop, then in to the last pose.
  [
    [32, [0, 11.2, 0], [5, -16, 0], 45, 34],
    [36, [0, 11.4, 0], [2, 0, 0], 44, 34],
    [38.4, [-0.6, 15.7, 0], [-2, 8, 2], 24, 28, EASE],
    [40, [-0.6, 16, 0], [-2, 10, 3], 22, 28, EASE],
  ],
];

export function cameraKeys(): Key[] {
  return SHOTS.flatMap((views, shot) =>
    views.map(([beat, target, angles, distance, fov, curve = DRIFT], index) => ({
      frame: frameOf(beat) - (index === views.length - 1 && shot < SHOTS.length - 1 ? 1 : 0),
      values: [...target, ...angles.map((angle) => angle * DEGREE), -distance, fov],
      curves: index === 0 ? undefined : Array.from({ length: 6 }, () => curve).flat(),
    })),
  );
}
