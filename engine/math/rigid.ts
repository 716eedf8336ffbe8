/** Rigid transforms held at offsets in shared buffers: position xyz, then quaternion xyzw. `out` may be an input. */
import { multiplyInto } from './quaternions.ts';

export const RIGID = 7;

export interface Transforms {
  readonly positions: Float64Array;
  readonly rotations: Float64Array;
}

/** Rotates the vector at `at`, in place, by the quaternion at `qAt`. */
export function rotateVector(vector: Float64Array | Float32Array, at: number, q: Float64Array, qAt: number): void {
  const x = vector[at];
  const y = vector[at + 1];
  const z = vector[at + 2];
  const tx = 2 * (q[qAt + 1] * z - q[qAt + 2] * y);
  const ty = 2 * (q[qAt + 2] * x - q[qAt] * z);
  const tz = 2 * (q[qAt] * y - q[qAt + 1] * x);
  vector[at] = x + q[qAt + 3] * tx + q[qAt + 1] * tz - q[qAt + 2] * ty;
  vector[at + 1] = y + q[qAt + 3] * ty + q[qAt + 2] * tx - q[qAt] * tz;
  vector[at + 2] = z + q[qAt + 3] * tz + q[qAt] * ty - q[qAt + 1] * tx;
}

const moved = new Float64Array(3);

/** Writes the product of `a` and `b` at the start of `out`. `b` is applied first. */
export function composeInto(out: Float64Array, a: Float64Array, aAt: number, b: Float64Array, bAt: number): void {
  for (let i = 0; i < 3; i++) moved[i] = b[bAt + i];
  rotateVector(moved, 0, a, aAt + 3);
  for (let i = 0; i < 3; i++) out[i] = a[aAt + i] + moved[i];
  multiplyInto(out, 3, a, aAt + 3, b, bAt + 3);
}

export function invertRigid(rigid: Float64Array): void {
  for (let i = 0; i < 6; i++) rigid[i] = -rigid[i];
  rotateVector(rigid, 0, rigid, 3);
}

export function loadRigid(out: Float64Array, { positions, rotations }: Transforms, index: number): void {
  for (let i = 0; i < 3; i++) out[i] = positions[index * 3 + i];
  for (let i = 0; i < 4; i++) out[3 + i] = rotations[index * 4 + i];
}

export function storeRigid({ positions, rotations }: Transforms, index: number, rigid: Float64Array): void {
  for (let i = 0; i < 3; i++) positions[index * 3 + i] = rigid[i];
  for (let i = 0; i < 4; i++) rotations[index * 4 + i] = rigid[3 + i];
}

/** Converts a position and three Euler angles (Ry Rx Rz) to a position and a quaternion, in place. */
export function anglesToRigid(rigid: Float64Array): void {
  const sx = Math.sin(rigid[3] / 2);
  const cx = Math.cos(rigid[3] / 2);
  const sy = Math.sin(rigid[4] / 2);
  const cy = Math.cos(rigid[4] / 2);
  const sz = Math.sin(rigid[5] / 2);
  const cz = Math.cos(rigid[5] / 2);
  rigid[3] = sx * cy * cz + cx * sy * sz;
  rigid[4] = cx * sy * cz - sx * cy * sz;
  rigid[5] = cx * cy * sz - sx * sy * cz;
  rigid[6] = cx * cy * cz + sx * sy * sz;
}
