import type { Vec3 } from '../../../formats/base/vectors.ts';
import { STEEPEST } from '../../math/auto-curve.ts';
import { inverse, multiply, normalized } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { dot, lengthOf, scaled, unit } from '../../math/vectors.ts';
import { REST_KEYS } from '../../playback/sampling/sample-track.ts';

/** A bone key has a curve for X, Y and Z, and then one for the rotation. */
const ROTATION = 3;
export const BONE_CHANNELS = [ROTATION, 0, 1, 2] as const;

/** In units or radians. Less than this is the rounding of 32-bit floats. */
const STILL = 1e-6;

/** The way from one key's values to another's in one channel. A rotation's is its axis times its angle. */
export function travel(from: ArrayLike<number>, to: ArrayLike<number>, channel: number): Vec3 {
  if (channel !== ROTATION) return [to[channel] - from[channel], 0, 0];
  const [x, y, z, w] = multiply(normalized(quatAt(to, 3)), inverse(normalized(quatAt(from, 3))));
  return scaled(unit([x, y, z]), 2 * Math.atan2(Math.hypot(x, y, z), Math.abs(w)) * (w < 0 ? -1 : 1));
}

/** The channels in which two keys' values differ, the rotation first. */
export function movingChannels(from: ArrayLike<number>, to: ArrayLike<number>): number[] {
  const differs = (channel: number): boolean =>
    channel === ROTATION
      ? from[3] !== to[3] || from[4] !== to[4] || from[5] !== to[5] || from[6] !== to[6]
      : from[channel] !== to[channel];
  return BONE_CHANNELS.filter((channel) => differs(channel) && lengthOf(travel(from, to, channel)) > STILL);
}

export const isAtRest = (values: ArrayLike<number>): boolean =>
  movingChannels(REST_KEYS.bone.values, values).length === 0;

/** One channel's move from a key to the next. */
export interface Move {
  readonly way: Vec3;
  readonly frames: number;
  /** The speed at the shared key, as a multiple of the mean speed, if the move's curve must stay as it is. */
  readonly fixedSlope?: number;
}

export const meanSpeed = ({ way, frames }: Move): number => lengthOf(way) / frames;

/** The speed at which to pass the key between two moves: 0 at a turnaround, and lower the sharper the corner. */
export function speedThrough(into: Move, onward: Move): number {
  const straightness = (1 + dot(unit(into.way), unit(onward.way))) / 2;
  for (const move of [into, onward])
    if (move.fixedSlope !== undefined) return Math.min(1, 2 * straightness) * move.fixedSlope * meanSpeed(move);
  // Fritsch and Butland's weighted harmonic mean, which stays near the slower move.
  const [before, after] = [meanSpeed(into), meanSpeed(onward)];
  const [a, b] = [into.frames + 2 * onward.frames, 2 * into.frames + onward.frames];
  return Math.min((straightness * (a + b)) / (a / before + b / after), STEEPEST * Math.min(before, after));
}
