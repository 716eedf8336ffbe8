import type { Quat, Vec3 } from '../../formats/base/vectors.ts';
import { transformOfPlacement } from './transform.ts';
import { cross, dot, lengthOf, ORIGIN, unit, X, Y } from './vectors.ts';

export const NO_ROTATION: Quat = [0, 0, 0, 1];

/** `inner` is applied first. */
export function multiply(outer: Quat, inner: Quat): Quat {
  return [
    outer[3] * inner[0] + outer[0] * inner[3] + outer[1] * inner[2] - outer[2] * inner[1],
    outer[3] * inner[1] + outer[1] * inner[3] + outer[2] * inner[0] - outer[0] * inner[2],
    outer[3] * inner[2] + outer[2] * inner[3] + outer[0] * inner[1] - outer[1] * inner[0],
    outer[3] * inner[3] - outer[0] * inner[0] - outer[1] * inner[1] - outer[2] * inner[2],
  ];
}

export function inverse([x, y, z, w]: Quat): Quat {
  return [-x, -y, -z, w];
}

/** The all-zero quaternion, which some files contain, becomes the identity. */
export function normalized(q: Quat): Quat {
  const length = Math.hypot(q[0], q[1], q[2], q[3]);
  return length > 0 ? [q[0] / length, q[1] / length, q[2] / length, q[3] / length] : NO_ROTATION;
}

export function aboutAxis([x, y, z]: Vec3, radians: number): Quat {
  const scale = Math.sin(radians / 2) / (Math.hypot(x, y, z) || 1);
  return [x * scale, y * scale, z * scale, Math.cos(radians / 2)];
}

/** The shortest rotation that points `from` along `to`. */
export function swing(from: Vec3, to: Vec3): Quat {
  const lengths = lengthOf(from) * lengthOf(to);
  if (!(lengths > 0)) return NO_ROTATION;
  const w = lengths + dot(from, to);
  if (w > lengths * 1e-12) return normalized([...cross(from, to), w]);
  return [...unit(cross(from, Math.abs(unit(from)[1]) < 0.9 ? Y : X)), 0];
}

/** A fraction of the rotation, along the shorter arc. */
export function partOfRotation([x, y, z, w]: Quat, fraction: number): Quat {
  const angle = 2 * Math.atan2(Math.hypot(x, y, z), Math.abs(w));
  return aboutAxis([x, y, z], angle * fraction * (w < 0 ? -1 : 1));
}

/** The angles are in radians, and compose as Ry Rx Rz. */
export function quatOfEuler(angles: Vec3): Quat {
  return transformOfPlacement({ position: ORIGIN, rotation: angles }).rotation;
}

/** Euler angles in radians (Ry Rx Rz). Picks the solution nearest to `near`, or else the one with X within ±90°. */
export function eulerOfQuat(rotation: Quat, near?: Vec3): Vec3 {
  const [x, y, z, w] = normalized(rotation);
  const [m13, m33, sine] = [2 * (x * z + w * y), 1 - 2 * (x * x + y * y), 2 * (w * x - y * z)];
  const cosine = Math.hypot(m13, m33);
  const pitch = Math.atan2(sine, cosine);
  // In gimbal lock only the sum or the difference of Y and Z matters.
  const atPole = cosine < 1e-6;
  const roll = atPole ? (near?.[2] ?? 0) : Math.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z));
  const yaw = atPole
    ? Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z)) + Math.sign(sine) * roll
    : Math.atan2(m13, m33);
  if (!near) return [pitch, yaw, roll];
  const unwrap = (angle: number, axis: number): number =>
    angle + 2 * Math.PI * Math.round((near[axis] - angle) / (2 * Math.PI));
  const first: Vec3 = [unwrap(pitch, 0), unwrap(yaw, 1), unwrap(roll, 2)];
  const second: Vec3 = [unwrap(Math.PI - pitch, 0), unwrap(yaw + Math.PI, 1), unwrap(roll + Math.PI, 2)];
  const gap = (angles: Vec3): number => Math.hypot(angles[0] - near[0], angles[1] - near[1], angles[2] - near[2]);
  return gap(second) < gap(first) ? second : first;
}

/** The twist of a rotation about a unit axis, in radians within ±π. The twist is applied before the swing. */
export function twistAbout([x, y, z, w]: Quat, axis: Vec3): number {
  return 2 * Math.atan2(dot([x, y, z], axis) * (w < 0 ? -1 : 1), Math.abs(w));
}
