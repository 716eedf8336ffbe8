import type { Quat, Vec3 } from '../../formats/base/vectors.ts';
import { anglesToRigid, composeInto, RIGID, type Transforms } from './rigid.ts';
import { scaled, vec3At } from './vectors.ts';

/** A rotation followed by a translation. These functions allocate, so they are for editing and export only. */
export interface Transform {
  readonly position: Vec3;
  readonly rotation: Quat;
}

export const IDENTITY: Transform = { position: [0, 0, 0], rotation: [0, 0, 0, 1] };

export function quatAt(values: ArrayLike<number>, at: number): Quat {
  return [values[at], values[at + 1], values[at + 2], values[at + 3]];
}

const [first, second] = [new Float64Array(RIGID), new Float64Array(RIGID)];

function rigidOf(position: Vec3, rotation: Quat | Vec3, out: Float64Array): Float64Array {
  for (let i = 0; i < 3; i++) out[i] = position[i];
  for (let i = 0; i < rotation.length; i++) out[3 + i] = rotation[i];
  return out;
}

export function transformOfRigid(rigid: Float64Array): Transform {
  return { position: vec3At(rigid, 0), rotation: quatAt(rigid, 3) };
}

export function rotate(q: Quat, vector: Vec3): Vec3 {
  const tx = 2 * (q[1] * vector[2] - q[2] * vector[1]);
  const ty = 2 * (q[2] * vector[0] - q[0] * vector[2]);
  const tz = 2 * (q[0] * vector[1] - q[1] * vector[0]);
  return [
    vector[0] + q[3] * tx + q[1] * tz - q[2] * ty,
    vector[1] + q[3] * ty + q[2] * tx - q[0] * tz,
    vector[2] + q[3] * tz + q[0] * ty - q[1] * tx,
  ];
}

/** `inner` is applied first. */
export function compose(outer: Transform, inner: Transform): Transform {
  rigidOf(outer.position, outer.rotation, first);
  composeInto(first, first, 0, rigidOf(inner.position, inner.rotation, second), 0);
  return transformOfRigid(first);
}

export function invert({ position, rotation: [x, y, z, w] }: Transform): Transform {
  const rotation: Quat = [-x, -y, -z, w];
  return { position: scaled(rotate(rotation, position), -1), rotation };
}

/** Allocates nothing. */
export function rigidOfPlacement({ position, rotation }: Placement, out: Float64Array): Float64Array {
  anglesToRigid(rigidOf(position, rotation, out));
  return out;
}

export function transformOfPlacement(placement: Placement): Transform {
  return transformOfRigid(rigidOfPlacement(placement, first));
}

export function transformAt({ positions, rotations }: Transforms, index: number): Transform {
  return { position: vec3At(positions, index * 3), rotation: quatAt(rotations, index * 4) };
}

export function setTransform({ positions, rotations }: Transforms, index: number, transform: Transform): void {
  positions.set(transform.position, index * 3);
  rotations.set(transform.rotation, index * 4);
}

/** The dot product of two bone keys' quaternions: ± the cosine of half the angle between them. */
export function dotOfRotations(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return a[3] * b[3] + a[4] * b[4] + a[5] * b[5] + a[6] * b[6];
}

export interface Placement {
  readonly position: Vec3;
  /** Euler angles in radians, composed as Ry Rx Rz. */
  readonly rotation: Vec3;
}
