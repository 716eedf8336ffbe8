import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { Project } from '../../../document/project.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { clamp, nearAngle } from '../../../math/numbers.ts';
import { between, dot, minus } from '../../../math/vectors.ts';
import { type CameraFrame, cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';

export function aspectOf({ stage }: Project): number {
  return stage.width / stage.height;
}

/** Half the picture's height at the target. */
export const halfOf = ({ distance, fov }: CameraState): number => -distance * halfTangent(fov);

/** A target closer to the eye than this tells nothing about the picture's size. */
export const MIN_DISTANCE = 2;

/** A camera with what is needed to project points into its picture. */
export interface Lens extends CameraFrame {
  readonly camera: CameraState;
  readonly aspect: number;
  readonly tangent: number;
}

export function lensOf(camera: CameraState, aspect: number): Lens {
  const { eye, right, up, forward } = cameraFrame(camera);
  return { eye, right, up, forward, camera, aspect, tangent: halfTangent(camera.fov) };
}

export interface Seen {
  /** From -1 to 1 across the picture, positive right and up. Far outside for a point behind the eye. */
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  /** Half the picture's height at the point's depth, in model units. */
  readonly half: number;
}

export function see({ eye, right, up, forward, camera, aspect, tangent }: Lens, point: Vec3): Seen {
  const way = minus(point, eye);
  const depth = dot(way, forward);
  const half = Math.max(1e-6, camera.orthographic ? Math.abs(camera.distance) / aspect / 2 : depth * tangent);
  const y = depth > 0 ? dot(way, up) / half : 1e6;
  return { x: dot(way, right) / (half * aspect), y, depth, half };
}

export function isInside({ x, y }: Seen, margin = 0): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) <= 1 - margin;
}

/** The Y angle of a camera that stands in that direction from its target. */
export function yawToward([x, , z]: Vec3): number {
  return Math.atan2(x, -z);
}

/** Scales the camera's distance from a point, keeping that point's position in the picture. */
export function scaledAbout(camera: CameraState, point: Vec3, scale: number): CameraState {
  return { ...camera, target: between(point, camera.target, scale), distance: camera.distance * scale };
}

/** Raises the eye to at least `height` by looking down more steeply at the same target. */
export function withEyeAbove(camera: CameraState, height: number): CameraState {
  const { target, rotation, distance } = camera;
  if (distance >= 0 || cameraFrame(camera).eye[1] >= height) return camera;
  const pitch = Math.asin(clamp((height - target[1]) / distance, -1, 1));
  return { ...camera, rotation: [nearAngle(pitch, rotation[0]), rotation[1], rotation[2]] };
}
