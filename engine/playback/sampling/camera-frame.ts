import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { CameraState } from '../../document/scene-state.ts';
import { vec3At } from '../../math/vectors.ts';

/** Where the eye is, and the camera's unit axes in the world. */
export interface CameraFrame {
  readonly eye: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  readonly forward: Vec3;
}

/** The offset of each vector, and the total length, of a `CameraFrame` stored in a buffer. */
export const FRAME = { eye: 0, right: 3, up: 6, forward: 9, length: 12 } as const;

export function cameraFrameInto({ target, rotation, distance }: CameraState, out: Float64Array): Float64Array {
  const sx = Math.sin(-rotation[0]);
  const sy = Math.sin(-rotation[1]);
  const sz = Math.sin(-rotation[2]);
  const cx = Math.cos(rotation[0]);
  const cy = Math.cos(rotation[1]);
  const cz = Math.cos(rotation[2]);
  out[FRAME.right] = cy * cz + sy * sx * sz;
  out[FRAME.right + 1] = cx * sz;
  out[FRAME.right + 2] = cy * sx * sz - sy * cz;
  out[FRAME.up] = sy * sx * cz - cy * sz;
  out[FRAME.up + 1] = cx * cz;
  out[FRAME.up + 2] = sy * sz + cy * sx * cz;
  out[FRAME.forward] = sy * cx;
  out[FRAME.forward + 1] = -sx;
  out[FRAME.forward + 2] = cy * cx;
  for (let i = 0; i < 3; i++) out[FRAME.eye + i] = target[i] + out[FRAME.forward + i] * distance;
  return out;
}

const axes = new Float64Array(FRAME.length);
const vectorAt = (at: number): Vec3 => vec3At(axes, at);

export function cameraFrame(camera: CameraState): CameraFrame {
  cameraFrameInto(camera, axes);
  const { eye, right, up, forward } = FRAME;
  return { eye: vectorAt(eye), right: vectorAt(right), up: vectorAt(up), forward: vectorAt(forward) };
}
