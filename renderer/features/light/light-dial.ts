import { add, dot, lengthOf, scaled, unit } from '../../../engine/math/vectors.ts';
import type { CameraFrame } from '../../../engine/playback/sampling/camera-frame.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Point } from '../../editor/view/screen.ts';

/** The dial's edge is just short of straight behind, where every point of it would mean the same. */
const FURTHEST = 1.97;

/**
 * Where a light comes from, seen by a camera. The dial's centre is the camera's side, its circle of radius 1 is light
 * from the side, and outside that the light is behind the scene. Y points down.
 */
export function placeOnDial({ right, up, forward }: CameraFrame, direction: Vec3): Point {
  const [x, y] = [-dot(direction, right), dot(direction, up)];
  const radius = Math.atan2(Math.hypot(x, y), dot(direction, forward)) / (Math.PI / 2);
  const bearing = Math.atan2(y, x);
  return [radius * Math.cos(bearing), radius * Math.sin(bearing)];
}

/** The light's direction for a place on the dial. It is as long as `old` if that keeps it within MMD's -1 to 1. */
export function directionAt({ right, up, forward }: CameraFrame, [x, y]: Point, old: Vec3): Vec3 {
  const angle = (Math.min(Math.hypot(x, y), FURTHEST) * Math.PI) / 2;
  const way = add(scaled(forward, Math.cos(angle)), unit(add(scaled(right, -x), up, y)), Math.sin(angle));
  return scaled(way, Math.min(lengthOf(old) || 1, 1 / Math.max(...way.map(Math.abs))));
}
