import { DEGREE } from '../../math/numbers.ts';
import { type Limits, MiddleAxis } from './ik-chain.ts';

const MAX_MIDDLE_ANGLE = 88 * DEGREE;

function middleAngle(sine: number): number {
  return Math.max(-MAX_MIDDLE_ANGLE, Math.min(MAX_MIDDLE_ANGLE, Math.asin(Math.max(-1, Math.min(1, sine)))));
}

/** Clamps an angle. With `mirror`, reflects it off the bound instead, which bends a nearly straight knee correctly. */
function restrict(angle: number, bounds: Float64Array, axis: number, mirror: boolean): number {
  const min = bounds[axis];
  const max = bounds[axis + 3];
  if (angle >= min && angle <= max) return angle;
  const bound = angle < min ? min : max;
  const mirrored = 2 * bound - angle;
  return mirror && mirrored >= min && mirrored <= max ? mirrored : bound;
}

/** Splits the rotation at `at` into Euler angles in the order that MMD picks, restricts each, and rebuilds it. */
export function limitRotation(q: Float64Array, at: number, limits: Limits, mirror: boolean): void {
  const { bounds, middleAxis, hinge } = limits;
  const x = q[at];
  const y = q[at + 1];
  const z = q[at + 2];
  const w = q[at + 3];
  if (hinge === 0 && middleAxis === MiddleAxis.y) {
    // A knee: the other two angles end as 0 whatever they are.
    const sine = 2 * (y * z + x * w);
    const cosine = 1 - 2 * (x * x + y * y);
    const length = Math.sqrt(sine * sine + cosine * cosine);
    q[at + 1] = q[at + 2] = 0;
    q[at + 3] = Math.sqrt((1 + cosine / length) / 2);
    q[at] = sine / (2 * length * q[at + 3]);
    // Most steps leave the knee inside its bounds, and so need no trigonometry.
    if (q[at + 3] > 0.1 && q[at] >= limits.halfSines[0] && q[at] <= limits.halfSines[3]) return;
    const half = restrict(Math.atan2(sine, cosine), bounds, 0, mirror) / 2;
    q[at] = Math.sin(half);
    q[at + 3] = Math.cos(half);
    return;
  }
  let aboutX: number;
  let aboutY: number;
  let aboutZ: number;
  if (middleAxis === MiddleAxis.x) {
    aboutX = middleAngle(2 * (x * w - y * z));
    aboutY = Math.atan2(2 * (x * z + y * w), 1 - 2 * (x * x + y * y));
    aboutZ = Math.atan2(2 * (x * y + z * w), 1 - 2 * (x * x + z * z));
  } else if (middleAxis === MiddleAxis.y) {
    aboutX = Math.atan2(2 * (y * z + x * w), 1 - 2 * (x * x + y * y));
    aboutY = middleAngle(2 * (y * w - x * z));
    aboutZ = Math.atan2(2 * (x * y + z * w), 1 - 2 * (y * y + z * z));
  } else {
    aboutX = Math.atan2(2 * (y * z + x * w), 1 - 2 * (x * x + z * z));
    aboutY = Math.atan2(2 * (x * z + y * w), 1 - 2 * (y * y + z * z));
    aboutZ = middleAngle(2 * (z * w - x * y));
  }
  const halfX = restrict(aboutX, bounds, 0, mirror) / 2;
  const halfY = restrict(aboutY, bounds, 1, mirror) / 2;
  const halfZ = restrict(aboutZ, bounds, 2, mirror) / 2;
  const sx = Math.sin(halfX);
  const cx = Math.cos(halfX);
  const sy = Math.sin(halfY);
  const cy = Math.cos(halfY);
  const sz = Math.sin(halfZ);
  const cz = Math.cos(halfZ);
  // The products Ry Rx Rz, Rz Ry Rx and Rx Rz Ry differ only in these signs.
  q[at] = sx * cy * cz + (middleAxis === MiddleAxis.x ? 1 : -1) * cx * sy * sz;
  q[at + 1] = cx * sy * cz + (middleAxis === MiddleAxis.y ? 1 : -1) * sx * cy * sz;
  q[at + 2] = cx * cy * sz + (middleAxis === MiddleAxis.z ? 1 : -1) * sx * sy * cz;
  q[at + 3] = cx * cy * cz + sx * sy * sz;
}
