import { multiplyInto } from '../../math/quaternions.ts';
import type { Chain, ChainLink } from './ik-chain.ts';
import { limitRotation } from './ik-limits.ts';
import { LOCAL_STRIDE } from './pose.ts';
import { type Skeleton, updatePosition, updateRotation, updateWorld } from './skeleton.ts';

/** The sine of the smallest angle worth rotating by, and the distance at which the goal counts as reached. */
const ALIGNED = 1e-4;
const REACHED = 1e-4;

const goal = new Float64Array(3);
const delta = new Float64Array(4);

/** Returns false if the link already points at the goal. */
function rotateLink(skeleton: Skeleton, chain: Chain, link: ChainLink, rank: number, early: boolean): boolean {
  const { positions, rotations, locals } = skeleton;
  const { bone, limits, fixedAxis, path } = link;
  const ax = positions[chain.effector * 3] - positions[bone * 3];
  const ay = positions[chain.effector * 3 + 1] - positions[bone * 3 + 1];
  const az = positions[chain.effector * 3 + 2] - positions[bone * 3 + 2];
  const bx = goal[0] - positions[bone * 3];
  const by = goal[1] - positions[bone * 3 + 1];
  const bz = goal[2] - positions[bone * 3 + 2];
  const cx = ay * bz - az * by;
  const cy = az * bx - ax * bz;
  const cz = ax * by - ay * bx;
  const overLengths = 1 / Math.sqrt((ax * ax + ay * ay + az * az) * (bx * bx + by * by + bz * bz));
  const crossLength = Math.sqrt(cx * cx + cy * cy + cz * cz);
  const cosine = (ax * bx + ay * by + az * bz) * overLengths;
  const sine = crossLength * overLengths;
  if (!(sine > ALIGNED)) return false;
  const overCross = 1 / crossLength;
  // Transform the rotation axis into the parent's space.
  const parent = skeleton.parents[bone] * 4;
  const qx = -rotations[parent];
  const qy = -rotations[parent + 1];
  const qz = -rotations[parent + 2];
  const qw = rotations[parent + 3];
  const tx = 2 * (qy * cz - qz * cy);
  const ty = 2 * (qz * cx - qx * cz);
  const tz = 2 * (qx * cy - qy * cx);
  delta[0] = (cx + qw * tx + qy * tz - qz * ty) * overCross;
  delta[1] = (cy + qw * ty + qz * tx - qx * tz) * overCross;
  delta[2] = (cz + qw * tz + qx * ty - qy * tx) * overCross;

  const maxAngle = chain.limitAngle * (rank + 1);
  let alongAxis = 1;
  if (early && limits && limits.hinge >= 0) {
    const sign = delta[limits.hinge] < 0 ? -1 : 1;
    delta[0] = delta[1] = delta[2] = 0;
    delta[limits.hinge] = sign;
  } else if (fixedAxis) {
    alongAxis = delta[0] * fixedAxis[0] + delta[1] * fixedAxis[1] + delta[2] * fixedAxis[2];
    for (let i = 0; i < 3; i++) delta[i] = alongAxis < 0 ? -fixedAxis[i] : fixedAxis[i];
  }
  let halfSine: number;
  // Up to a right angle, an angle is at most pi / 2 times its sine, so most steps need no trigonometry.
  if (alongAxis === 1 && cosine > 0 && sine * (Math.PI / 2) < maxAngle) {
    delta[3] = Math.sqrt((1 + cosine) / 2);
    halfSine = sine / (2 * delta[3]);
  } else {
    const half = Math.min(Math.atan2(sine, cosine) * Math.abs(alongAxis), maxAngle) / 2;
    delta[3] = Math.cos(half);
    halfSine = Math.sin(half);
  }
  for (let i = 0; i < 3; i++) delta[i] *= halfSine;

  const at = bone * LOCAL_STRIDE + 3;
  multiplyInto(locals, at, delta, 0, locals, at);
  if (limits) limitRotation(locals, at, limits, early);
  const last = path.length - 1;
  if (!chain.isLine || last === 0) for (let i = 0; i <= last; i++) updateWorld(skeleton, path[i]);
  else {
    // The link's position is unchanged, and nothing reads the effector's rotation.
    updateRotation(skeleton, bone);
    for (let i = 1; i < last; i++) updateWorld(skeleton, path[i]);
    updatePosition(skeleton, path[last]);
  }
  return true;
}

/**
 * Cyclic coordinate descent. It ends when the goal is reached or no link can turn, not when one link merely points at
 * it, which would leave long chains short. Only the bones from the links to the effector are updated.
 */
export function solveIk(skeleton: Skeleton, chain: Chain): void {
  for (let i = 0; i < 3; i++) goal[i] = skeleton.positions[chain.goal * 3 + i];
  for (let iteration = 0; iteration < chain.iterations; iteration++) {
    const early = iteration < chain.iterations >> 1;
    let rotated = false;
    for (let rank = 0; rank < chain.links.length; rank++)
      if (rotateLink(skeleton, chain, chain.links[rank], rank, early)) rotated = true;
    let squared = 0;
    for (let i = 0; i < 3; i++) squared += (goal[i] - skeleton.positions[chain.effector * 3 + i]) ** 2;
    if (!rotated || squared < REACHED * REACHED) return;
  }
}
