import type { Vec3 } from '../../formats/base/vectors.ts';

/** A camera as a VMD stores it. */
export interface CameraState {
  readonly target: Vec3;
  /** Radians, never wrapped. The orientation is Ry(-y) Rx(-x) Rz(-z). */
  readonly rotation: Vec3;
  /** Negative when the eye is in front of the target. Zero and positive are legal. */
  readonly distance: number;
  /** Vertical, in degrees. */
  readonly fov: number;
  readonly orthographic: boolean;
}

export interface LightState {
  readonly color: Vec3;
  /** The way the light travels; not normalised. */
  readonly direction: Vec3;
}

export interface ShadowState {
  /** 0 is off. */
  readonly mode: number;
  /** As a VMD stores it. MMD displays 10000 - 100000 * distance. */
  readonly distance: number;
}

export const DEFAULT_CAMERA: CameraState = {
  target: [0, 10, 0],
  rotation: [0, 0, 0],
  distance: -45,
  fov: 30,
  orthographic: false,
};

export const DEFAULT_LIGHT: LightState = { color: [154 / 255, 154 / 255, 154 / 255], direction: [-0.5, -1, 0.5] };

export const DEFAULT_SHADOW: ShadowState = { mode: 1, distance: 0.01125 };

/** MMD's limits for the field of view, in degrees. */
export const FOV_RANGE = { min: 1, max: 125 } as const;
