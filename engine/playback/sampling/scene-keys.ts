import type { Key } from '../../document/columns.ts';
import type { CameraState } from '../../document/scene-state.ts';
import { DEGREE } from '../../math/numbers.ts';
import { vec3At } from '../../math/vectors.ts';

export function cameraOfKey({ values, flags }: Key): CameraState {
  const orthographic = Boolean(flags?.[0]);
  return { target: vec3At(values, 0), rotation: vec3At(values, 3), distance: values[6], fov: values[7], orthographic };
}

/** Rounds the field of view, since a camera key stores it in whole degrees. */
export function keyOfCamera(frame: number, camera: CameraState): Key {
  const values = [...camera.target, ...camera.rotation, camera.distance, Math.round(camera.fov)];
  return { frame, values, flags: [camera.orthographic ? 1 : 0] };
}

/** Half the picture's height at a distance of 1, for a field of view in degrees. */
export function halfTangent(fov: number): number {
  return Math.tan((fov * Math.PI) / 360);
}

/** The inverse of `halfTangent`. */
export function fovOf(tangent: number): number {
  return (2 * Math.atan(tangent)) / DEGREE;
}

/** Rounds the field of view to whole degrees, and adjusts the distance to keep the target's framing. */
export function withWholeFov(camera: CameraState): CameraState {
  const fov = Math.round(camera.fov);
  if (fov === camera.fov || fov < 1 || camera.orthographic) return { ...camera, fov };
  return { ...camera, fov, distance: (camera.distance * halfTangent(camera.fov)) / halfTangent(fov) };
}
