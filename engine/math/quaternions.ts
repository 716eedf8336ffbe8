/** Quaternions (x, y, z, w) held at offsets in shared buffers, for the frame loop. `out` may be an input. */

export function multiplyInto(
  out: Float64Array,
  at: number,
  a: Float64Array,
  aAt: number,
  b: Float64Array,
  bAt: number,
): void {
  const ax = a[aAt];
  const ay = a[aAt + 1];
  const az = a[aAt + 2];
  const aw = a[aAt + 3];
  const bx = b[bAt];
  const by = b[bAt + 1];
  const bz = b[bAt + 2];
  const bw = b[bAt + 3];
  out[at] = aw * bx + ax * bw + ay * bz - az * by;
  out[at + 1] = aw * by + ay * bw + az * bx - ax * bz;
  out[at + 2] = aw * bz + az * bw + ax * by - ay * bx;
  out[at + 3] = aw * bw - ax * bx - ay * by - az * bz;
}

/** A quaternion with no length becomes the identity. */
export function normalizeAt(q: Float64Array, at: number): void {
  const length = Math.sqrt(q[at] * q[at] + q[at + 1] * q[at + 1] + q[at + 2] * q[at + 2] + q[at + 3] * q[at + 3]);
  if (length > 0) for (let i = 0; i < 4; i++) q[at + i] /= length;
  else q[at + 3] = 1;
}

/** Writes to `out[0..3]` the rotation about the same axis by `ratio` times the angle, along the shorter arc. */
export function powerInto(out: Float64Array, q: Float64Array, at: number, ratio: number): void {
  const sign = q[at + 3] < 0 ? -1 : 1;
  let scale = sign * ratio;
  let w = sign * q[at + 3];
  const sine = Math.sqrt(q[at] * q[at] + q[at + 1] * q[at + 1] + q[at + 2] * q[at + 2]);
  if (ratio !== 1 && ratio !== -1 && sine > 0) {
    const half = Math.atan2(sine, w) * ratio;
    scale = (sign * Math.sin(half)) / sine;
    w = Math.cos(half);
  }
  out[0] = q[at] * scale;
  out[1] = q[at + 1] * scale;
  out[2] = q[at + 2] * scale;
  out[3] = w;
}

/** Interpolates from `a` (t = 0) to `b` (t = 1) along the shorter arc, unless `sign` (±1) fixes the sign of `b`. */
export function slerpInto(
  out: Float64Array,
  at: number,
  a: Float64Array,
  aAt: number,
  b: Float64Array,
  bAt: number,
  t: number,
  sign = 0,
): void {
  const cosine = a[aAt] * b[bAt] + a[aAt + 1] * b[bAt + 1] + a[aAt + 2] * b[bAt + 2] + a[aAt + 3] * b[bAt + 3];
  const side = sign || (cosine < 0 ? -1 : 1);
  const angle = Math.abs(cosine) < 1 - 1e-10 ? Math.acos(cosine * side) : 0;
  const first = angle === 0 ? 1 - t : Math.sin((1 - t) * angle) / Math.sin(angle);
  const second = angle === 0 ? t * Math.sign(cosine) : (side * Math.sin(t * angle)) / Math.sin(angle);
  for (let i = 0; i < 4; i++) out[at + i] = first * a[aAt + i] + second * b[bAt + i];
}
