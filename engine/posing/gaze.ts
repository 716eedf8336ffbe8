import type { Quat, Vec3 } from '../../formats/vectors.ts';
import { rotate } from '../animation/transform.ts';
import { DEGREE } from '../math/numbers.ts';
import { inverse, quatOfEuler } from './rotations.ts';

/** Radians from straight ahead, which is -Z. */
export type Gaze = readonly [pitch: number, yaw: number];

/** Past the first angle to the side, interest fades; at the second, the target is behind and is ignored. */
const INTEREST = [80 * DEGREE, 130 * DEGREE] as const;

/** The way to look along a direction in the world, from a bone with this world rotation. */
export function gazeAlong(direction: Vec3, rotation: Quat): Gaze {
  const [x, y, z] = rotate(inverse(rotation), direction);
  return [Math.atan2(y, Math.hypot(x, z)), x === 0 && z === 0 ? 0 : Math.atan2(-x, -z)];
}

export function limitGaze([pitch, yaw]: Gaze, share: number, limits: Gaze): Gaze {
  const interest = Math.max(0, Math.min(1, (INTEREST[1] - Math.abs(yaw)) / (INTEREST[1] - INTEREST[0])));
  const limited = (angle: number, limit: number): number => Math.max(-limit, Math.min(limit, angle * share)) * interest;
  return [limited(pitch, limits[0]), limited(yaw, limits[1])];
}

export function turnOfGaze([pitch, yaw]: Gaze): Quat {
  return quatOfEuler([pitch, yaw, 0]);
}

/** Follows the gazes with a lag, as a head follows the eyes. It never moves ahead of a cut. */
export function lagGazes(gazes: readonly Gaze[], rate: number): Gaze[] {
  const toward = (from: Gaze, to: Gaze): Gaze => [
    from[0] + (to[0] - from[0]) * rate,
    from[1] + (to[1] - from[1]) * rate,
  ];
  let [lead, lag] = [gazes[0], gazes[0]];
  return gazes.map((gaze) => {
    lead = toward(lead, gaze);
    lag = toward(lag, lead);
    return lag;
  });
}

/** The most frames between two keys, which also keeps the search linear. */
const LONGEST_GAP = 120;

/** The indices to key, `breaks` among them, so that straight lines between them stay within `tolerance` of every row. */
export function sparseIndices(
  rows: readonly (readonly number[])[],
  tolerance: number,
  breaks: readonly number[] = [],
): number[] {
  const fits = (from: number, to: number): boolean => {
    for (let at = from + 1; at < to; at++) {
      const t = (at - from) / (to - from);
      const squares = rows[at].reduce(
        (sum, value, i) => sum + (rows[from][i] * (1 - t) + rows[to][i] * t - value) ** 2,
        0,
      );
      if (squares > tolerance ** 2) return false;
    }
    return true;
  };
  const kept = [0];
  for (let to = 1; to < rows.length; to++) {
    const from = kept[kept.length - 1];
    if (to === rows.length - 1 || breaks.includes(to) || to - from >= LONGEST_GAP || !fits(from, to + 1)) kept.push(to);
  }
  return kept;
}
