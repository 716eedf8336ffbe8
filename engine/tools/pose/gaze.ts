import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { clamp, DEGREE, mix } from '../../math/numbers.ts';
import { inverse, quatOfEuler } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';

/** Radians from straight ahead, which is -Z. */
export type Gaze = readonly [pitch: number, yaw: number];

/** About as far as drawn eyes can rotate before the iris leaves the socket. */
export const EYE_RANGE: Gaze = [12 * DEGREE, 20 * DEGREE];

/** Looking fades out from the first yaw to the second, where the target is behind and is ignored. */
const INTEREST = [80 * DEGREE, 130 * DEGREE] as const;

/** The gaze that points along a world direction, for a bone with this world rotation. */
export function gazeAlong(direction: Vec3, rotation: Quat): Gaze {
  const [x, y, z] = rotate(inverse(rotation), direction);
  return [Math.atan2(y, Math.hypot(x, z)), x === 0 && z === 0 ? 0 : Math.atan2(-x, -z)];
}

export function limitGaze([pitch, yaw]: Gaze, fraction: number, limits: Gaze): Gaze {
  const interest = clamp((INTEREST[1] - Math.abs(yaw)) / (INTEREST[1] - INTEREST[0]), 0, 1);
  const limited = (angle: number, limit: number): number => clamp(angle * fraction, -limit, limit) * interest;
  return [limited(pitch, limits[0]), limited(yaw, limits[1])];
}

export function rotationOfGaze([pitch, yaw]: Gaze): Quat {
  return quatOfEuler([pitch, yaw, 0]);
}

/** Follows the gazes with a lag, as a head follows the eyes. The filter is causal, so it never anticipates a cut. */
export function lagGazes(gazes: readonly Gaze[], rate: number): Gaze[] {
  const toward = (from: Gaze, to: Gaze): Gaze => [mix(from[0], to[0], rate), mix(from[1], to[1], rate)];
  let [lead, lag] = [gazes[0], gazes[0]];
  return gazes.map((gaze) => {
    lead = toward(lead, gaze);
    lag = toward(lag, lead);
    return lag;
  });
}
