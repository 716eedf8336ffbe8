import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { clamp } from '../../../math/numbers.ts';
import { blurred } from '../../../math/signals.ts';
import { vec3Of } from '../../../math/vectors.ts';

export interface Following {
  /** How far the bone may move before the camera does, in units, on each axis. */
  readonly deadZone: number;
  /** Frames over which starts and stops are spread. */
  readonly smoothing: number;
  /** How many frames the camera runs ahead of the bone. */
  readonly lookAhead: number;
}

/** Smooths a bone's path, given as one position for each frame. The smoothing adds no lag. */
export function followedPath(places: readonly Vec3[], { deadZone, smoothing, lookAhead }: Following): Vec3[] {
  const axes = [0, 1, 2].map((axis) => {
    const ahead = places.map((_, frame) => places[Math.min(places.length - 1, frame + lookAhead)][axis]);
    let held = places[0][axis];
    const dragged = ahead.map((value) => {
      held = clamp(held, value - deadZone, value + deadZone);
      return held;
    });
    return blurred(dragged, smoothing / 2);
  });
  return places.map((_, frame) => vec3Of((axis) => axes[axis][frame]));
}
