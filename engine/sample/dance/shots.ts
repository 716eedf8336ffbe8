import type { Vec3 } from '../../../formats/vectors.ts';
import type { Key } from '../../document/columns.ts';
import { DEGREE } from '../geometry.ts';
import { type Curve, DRIFT, EASE, frameOf } from './curves.ts';

/** Beat, target, angles in degrees (negative x looks down, positive y goes to her left), distance, field of view. */
type View = readonly [number, Vec3, Vec3, number, number, Curve?];

/** Each shot ends one frame before the next begins, which is how MMD cuts. */
const SHOTS: readonly (readonly View[])[] = [
  // The whole figure.
  [
    [0, [0, 10.3, 0], [-4, -8, 0], 45, 30],
    [8, [0, 10.6, 0], [-3, 10, 0], 43, 30, EASE],
  ],
  // The bust.
  [
    [8, [0, 16, 0], [-3, -24, 0], 21, 27],
    [12, [0, 16.2, 0], [-2, -8, 0], 19, 27],
  ],
  // From the floor.
  [
    [12, [0, 11, 0], [14, 28, -4], 33, 40],
    [16, [0, 11.4, 0], [12, 8, 2], 32, 40],
  ],
  // The face.
  [
    [16, [0, 17.3, 0], [-1, 10, 3], 15, 24],
    [20, [0, 17.4, 0], [0, -6, -2], 13, 24],
  ],
  // An orbit, against her turn.
  [
    [20, [0, 10.6, 0], [-14, 75, 0], 46, 30],
    [28, [0, 11, 0], [-4, -35, 0], 45, 30],
  ],
  // From the knees up.
  [
    [28, [0, 14.2, 0], [-12, 18, 3], 29, 30],
    [32, [0, 14.4, 0], [-4, -10, -2], 27, 30],
  ],
  // Wide for the hop, then in to the last pose.
  [
    [32, [0, 11.2, 0], [5, -16, 0], 45, 34],
    [36, [0, 11.4, 0], [2, 0, 0], 44, 34],
    [40, [0, 15.8, 0], [-2, 10, 3], 22, 28, EASE],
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
