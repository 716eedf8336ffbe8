import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { nearAngle } from '../../../math/numbers.ts';
import { add, minus } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';

/** Closer than this, the eye and the target coincide and define no direction. */
const TOGETHER = 0.01;

export type PathEnd = 'eye' | 'target' | 'both';

/** Moves the eye, the target or both. The angles stay near their old values, and the distance keeps its sign. */
export function moveEnd(camera: CameraState, end: PathEnd, by: Vec3): CameraState {
  const target = add(camera.target, by);
  if (end === 'both' || Math.abs(camera.distance) < TOGETHER) return { ...camera, target };
  const arm = add(minus(cameraFrame(camera).eye, camera.target), by, end === 'eye' ? 1 : -1);
  const distance = Math.sign(camera.distance) * Math.hypot(...arm);
  if (Math.abs(distance) < TOGETHER) return camera;
  const [x, y, z] = arm.map((part) => part / distance);
  const [oldPitch, oldYaw, roll] = camera.rotation;
  const [pitch, yaw] = [Math.atan2(y, Math.hypot(x, z)), Math.atan2(-x, z)];
  // A camera pitched past vertical needs the other set of angles for the same direction.
  const angles = Math.cos(oldPitch) < 0 ? [Math.PI - pitch, yaw + Math.PI] : [pitch, yaw];
  const rotation: Vec3 = [nearAngle(angles[0], oldPitch), nearAngle(angles[1], oldYaw), roll];
  return { ...camera, target: end === 'eye' ? camera.target : target, rotation, distance };
}
