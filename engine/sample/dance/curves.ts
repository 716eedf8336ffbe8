import type { Curve } from '../../math/curve.ts';

export const EASE: Curve = [54, 0, 73, 127];
/** Accelerates, and arrives at full speed. */
export const EASE_IN: Curve = [54, 0, 100, 84];
/** Leaves at full speed, and settles. */
export const EASE_OUT: Curve = [27, 43, 73, 127];
/** Arrives early, for an accent. */
export const SNAP: Curve = [36, 0, 40, 127];
/** Nearly even, for a camera that is already moving at the cut. */
export const DRIFT: Curve = [34, 22, 88, 114];
export const EVEN: Curve = [20, 20, 107, 107];

/** 120 beats a minute. */
export const FRAMES_PER_BEAT = 15;
export const LAST_BEAT = 40;

export function frameOf(beat: number): number {
  return Math.round(beat * FRAMES_PER_BEAT);
}
