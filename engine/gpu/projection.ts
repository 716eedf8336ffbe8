import { type Mat4Arg, mat4d } from 'wgpu-matrix';
import type { Vec3 } from '../../formats/vectors.ts';
import { type CameraFrame, type CameraState, cameraFrame } from '../animation/scene-state.ts';

const NEAR = 1;
const FAR = 100_000;
const ORTHOGRAPHIC_DEPTH = 770;

/** World to clip space, column-major. Depth is reversed, 1 near and 0 far, which is where floats are precise. */
export function viewProjection(camera: CameraState, aspect: number): Float64Array {
  return mat4d.multiply(projection(camera, aspect), viewMatrix(cameraFrame(camera)));
}

/** Takes the world into the space whose origin is `eye` and whose axes are the other three. */
export function viewMatrix({ eye, right, up, forward }: CameraFrame): Float64Array {
  const row = ([x, y, z]: Vec3): number[] => [x, y, z, -(x * eye[0] + y * eye[1] + z * eye[2])];
  return fromRows(row(right), row(up), row(forward), [0, 0, 0, 1]);
}

export function fromRows(...rows: number[][]): Float64Array {
  return mat4d.transpose(rows.flat());
}

function projection({ orthographic, distance, fov }: CameraState, aspect: number): Mat4Arg {
  if (orthographic) {
    // The picture is as wide as the distance is long. A positive distance turns it upside down, as in MMD.
    const scale = (distance > 0 ? -2 : 2) / Math.max(Math.abs(distance), 1e-3);
    const depth = Math.max(ORTHOGRAPHIC_DEPTH, 2 * Math.abs(distance));
    return fromRows([scale, 0, 0, 0], [0, scale * aspect, 0, 0], [0, 0, -1 / depth, 1], [0, 0, 0, 1]);
  }
  const scale = 1 / Math.tan((Math.min(Math.max(fov, 0.01), 179) * Math.PI) / 360);
  const depth = NEAR / (FAR - NEAR);
  return fromRows([scale / aspect, 0, 0, 0], [0, scale, 0, 0], [0, 0, -depth, depth * FAR], [0, 0, 1, 0]);
}
