// Plain arithmetic on points and directions. These functions allocate.
import type { Vec3 } from '../../formats/base/vectors.ts';

export const ORIGIN: Vec3 = [0, 0, 0];
export const X: Vec3 = [1, 0, 0];
export const Y: Vec3 = [0, 1, 0];
export const Z: Vec3 = [0, 0, 1];

export const minus = (a: Vec3, b: Vec3): Vec3 => add(a, b, -1);
export const scaled = (vector: Vec3, factor: number): Vec3 => add(ORIGIN, vector, factor);
export const between = (a: Vec3, b: Vec3, fraction = 0.5): Vec3 => add(a, minus(b, a), fraction);
export const lengthOf = (vector: Vec3): number => Math.sqrt(dot(vector, vector));
export const level = ([x, , z]: Vec3): Vec3 => [x, 0, z];

/** Normalises a vector. A zero vector stays zero. */
export const unit = (vector: Vec3): Vec3 => scaled(vector, 1 / (lengthOf(vector) || 1));

/** The normalised component of `vector` perpendicular to the unit vector `axis`. */
export const across = (vector: Vec3, axis: Vec3): Vec3 => unit(add(vector, axis, -dot(vector, axis)));

export const angleBetween = (a: Vec3, b: Vec3): number => Math.atan2(lengthOf(cross(a, b)), dot(a, b));

/** The rotation about the unit vector `axis` that brings one direction nearest to another. */
export const angleAbout = (axis: Vec3, from: Vec3, to: Vec3): number =>
  Math.atan2(dot(cross(from, to), axis), dot(from, to) - dot(from, axis) * dot(to, axis));

export const vec3Of = (along: (axis: number) => number): Vec3 => [along(0), along(1), along(2)];

export function vec3At(values: ArrayLike<number>, at: number): Vec3 {
  return [values[at], values[at + 1], values[at + 2]];
}

export function add(a: Vec3, b: Vec3, scale = 1): Vec3 {
  return [a[0] + b[0] * scale, a[1] + b[1] * scale, a[2] + b[2] * scale];
}

export function distanceBetween(a: Vec3, b: Vec3): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** The vector that has these coordinates along three axes. */
export function alongAxes(axes: readonly [Vec3, Vec3, Vec3], [x, y, z]: Vec3): Vec3 {
  return add(add(scaled(axes[0], x), axes[1], y), axes[2], z);
}

/** The coordinates of a vector along three perpendicular unit axes. The inverse of `alongAxes`. */
export function inAxes(axes: readonly [Vec3, Vec3, Vec3], vector: Vec3): Vec3 {
  return [dot(vector, axes[0]), dot(vector, axes[1]), dot(vector, axes[2])];
}

/** The lowest and the highest corner of the box around one or more points. */
export function boundsOf(points: readonly Vec3[]): [low: Vec3, high: Vec3] {
  const corner = (choose: (a: number, b: number) => number): Vec3 =>
    points.reduce((a, b) => [choose(a[0], b[0]), choose(a[1], b[1]), choose(a[2], b[2])]);
  return [corner(Math.min), corner(Math.max)];
}
