import type { CameraState } from '../document/scene-state.ts';
import { cameraFrameInto, FRAME } from '../playback/sampling/camera-frame.ts';

/** MMD's near plane is 1, which clips close-ups. Reversed float depth loses no precision with a nearer one. */
const NEAR = 0.05;
const FAR = 100_000;
const ORTHOGRAPHIC_DEPTH = 770;

/** The projection matrix from view space to clip space: 16 numbers, row-major. */
export type Projection = Float64Array;

/** Depth is reversed, 1 near and 0 far, which is where floats are precise. */
export function lensInto({ orthographic, distance, fov }: CameraState, aspect: number, lens: Projection): Projection {
  lens.fill(0);
  if (orthographic) {
    // The picture's width equals the distance. A positive distance turns the picture upside down, as in MMD.
    lens[0] = (distance > 0 ? -2 : 2) / Math.max(Math.abs(distance), 1e-3);
    lens[5] = lens[0] * aspect;
    lens[10] = -1 / Math.max(ORTHOGRAPHIC_DEPTH, 2 * Math.abs(distance));
    lens[11] = lens[15] = 1;
  } else {
    lens[5] = 1 / Math.tan((Math.min(Math.max(fov, 0.01), 179) * Math.PI) / 360);
    lens[0] = lens[5] / aspect;
    lens[10] = -NEAR / (FAR - NEAR);
    lens[11] = (NEAR * FAR) / (FAR - NEAR);
    lens[14] = 1;
  }
  return lens;
}

/** Writes at `at` the column-major matrix from world to clip space, for a lens at a camera frame. */
export function projectInto(out: Float32Array | Float64Array, at: number, lens: Projection, frame: Float64Array): void {
  for (let row = 0; row < 4; row++) {
    let shift = lens[row * 4 + 3];
    for (let axis = 0; axis < 3; axis++) {
      const along =
        lens[row * 4] * frame[FRAME.right + axis] +
        lens[row * 4 + 1] * frame[FRAME.up + axis] +
        lens[row * 4 + 2] * frame[FRAME.forward + axis];
      out[at + axis * 4 + row] = along;
      shift -= along * frame[FRAME.eye + axis];
    }
    out[at + 12 + row] = shift;
  }
}

const [lens, frame] = [new Float64Array(16), new Float64Array(FRAME.length)];

/** The column-major matrix from world to clip space. */
export function viewProjection(camera: CameraState, aspect: number): Float64Array {
  const matrix = new Float64Array(16);
  projectInto(matrix, 0, lensInto(camera, aspect, lens), cameraFrameInto(camera, frame));
  return matrix;
}
