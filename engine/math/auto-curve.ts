// Automatic curves are ordinary VMD curves whose handles lie a third of the way along in time. That makes the move a
// cubic in time, so the handles' heights alone set the speeds at its ends, and any piece of it is such a curve too.

import { CURVE_MAX, type Curve } from './curve.ts';
import { clamp } from './numbers.ts';

/** One step inside the usual thirds, 42 and 85, so that no preset or common curve is taken for an automatic one. */
const [X1, X2] = [43, 84];

/** From rest to rest. */
export const AUTO_CURVE: Curve = [X1, 0, X2, CURVE_MAX];

/** The most that the speed at an end can be, as a multiple of the segment's mean speed. */
export const STEEPEST = CURVE_MAX / X1;

/** Whether all four curves of the bone key whose bytes start at `at` are automatic. */
export function isAutomatic(curves: ArrayLike<number>, at = 0): boolean {
  for (let byte = at; byte < at + 16; byte += 4) if (curves[byte] !== X1 || curves[byte + 2] !== X2) return false;
  return true;
}

/** Makes a bone key's curves count as shaped by hand, by moving a handle one step in time if it must. */
export function markAsShaped(curves: Uint8Array): void {
  if (isAutomatic(curves)) for (let byte = 2; byte < 16; byte += 4) curves[byte] = X2 + 1;
}

/** Sets the speed at one end of the automatic curve at `at`, as a multiple of the segment's mean speed. */
export function setSlope(curves: Uint8Array, at: number, end: 'start' | 'end', slope: number): void {
  const rise = clamp(Math.round(slope * X1), 0, CURVE_MAX);
  if (end === 'start') curves[at + 1] = rise;
  else curves[at + 3] = CURVE_MAX - rise;
}
