import { shorterArc } from '../../math/numbers.ts';

/** A rotation about the up axis, then a translation: x, y, z, yaw in radians. Below, `out` may be an input. */
export type Ground = Float64Array;

/** 0, 1 or 2 for X, Y or Z. */
export type Axis = number;
export const UP: Axis = 1;

export function createGround(x = 0, y = 0, z = 0, yaw = 0): Ground {
  return Float64Array.of(x, y, z, yaw);
}

/** Writes to `out` the point at `points[at]`, transformed by `by`. */
export function movePoint(out: Float64Array, by: Ground, points: Float64Array, at: number, up: Axis): void {
  const i = (up + 1) % 3;
  const j = (up + 2) % 3;
  const cosine = Math.cos(by[3]);
  const sine = Math.sin(by[3]);
  const first = by[i] + cosine * points[at + i] - sine * points[at + j];
  out[j] = by[j] + sine * points[at + i] + cosine * points[at + j];
  out[i] = first;
  out[up] = by[up] + points[at + up];
}

/** `inner` is applied first. */
export function composeGround(out: Ground, outer: Ground, inner: Ground, up: Axis): Ground {
  const yaw = outer[3] + inner[3];
  movePoint(out, outer, inner, 0, up);
  out[3] = yaw;
  return out;
}

const back = createGround();

export function invertGround(out: Ground, ground: Ground, up: Axis): Ground {
  back[3] = -ground[3];
  movePoint(out, back, ground, 0, up);
  for (let i = 0; i < 3; i++) out[i] = -out[i];
  out[3] = back[3];
  return out;
}

const inverted = createGround();

/** The transform that takes `from` to `to`, rotating the shorter way. */
export function groundBetween(out: Ground, from: Ground, to: Ground, up: Axis): Ground {
  composeGround(out, to, invertGround(inverted, from, up), up);
  out[3] = shorterArc(out[3]);
  return out;
}

const doubled = createGround();

/** `step` composed with itself `count` times. */
export function repeatGround(out: Ground, step: Ground, count: number, up: Axis): Ground {
  doubled.set(step);
  out.fill(0);
  for (let left = count; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) composeGround(out, doubled, out, up);
    composeGround(doubled, doubled, doubled, up);
  }
  return out;
}

export function setYaw(quaternion: Float64Array, radians: number, up: Axis): void {
  quaternion.fill(0);
  quaternion[up] = Math.sin(radians / 2);
  quaternion[3] = Math.cos(radians / 2);
}
