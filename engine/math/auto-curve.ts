// Automatic curves are ordinary VMD curves whose handles lie a third of the way along in time. That makes the move a
// cubic in time, so the handles' heights alone set the speeds at its ends, and any piece of it is such a curve too.

import { CURVE_MAX } from './curve.ts';
import { clamp } from './numbers.ts';

/** Two roundings of the thirds. Any one pair turns up in curves drawn by hand, but not this mixture in one key. */
const [OF_POSITION, OF_ROTATION] = [
  [43, 84],
  [42, 85],
];

/** A bone key's four curves, from rest to rest. */
export const AUTO_CURVES: readonly number[] = [OF_POSITION, OF_POSITION, OF_POSITION, OF_ROTATION].flatMap(
  ([x1, x2]) => [x1, 0, x2, CURVE_MAX],
);

/** The most that the speed at an end can be, as a multiple of the move's mean speed. */
export const STEEPEST = CURVE_MAX / OF_POSITION[0];

/** Whether the curves of the bone key whose bytes start at `at` are automatic. */
export function isAutomatic(curves: ArrayLike<number>, at = 0): boolean {
  for (let byte = 0; byte < AUTO_CURVES.length; byte += 2) if (curves[at + byte] !== AUTO_CURVES[byte]) return false;
  return true;
}

/** Makes a bone key's curves count as shaped by hand, by moving one channel's handles a step in time if it must. */
export function markAsShaped(curves: Uint8Array, channel = 3): void {
  if (isAutomatic(curves)) [curves[4 * channel], curves[4 * channel + 2]] = channel < 3 ? OF_ROTATION : OF_POSITION;
}

/** Sets the speed at one end of the automatic curve at `at`, as a multiple of the move's mean speed. */
export function setSlope(curves: Uint8Array, at: number, end: 'start' | 'end', slope: number): void {
  const rise = clamp(Math.round(slope * curves[at]), 0, CURVE_MAX);
  if (end === 'start') curves[at + 1] = rise;
  else curves[at + 3] = CURVE_MAX - rise;
}
