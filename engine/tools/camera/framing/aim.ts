import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import { CURVE_MAX, type Curve, ease } from '../../../math/curve.ts';
import { cutCurve } from '../../../math/cut-curve.ts';
import { clamp } from '../../../math/numbers.ts';
import { fitLine } from '../../../math/signals.ts';
import { vec3Of } from '../../../math/vectors.ts';

/** A key of the target's path, with the X, Y and Z curves that arrive at it. */
export interface Aim {
  readonly frame: number;
  readonly target: Vec3;
  readonly curves: readonly Curve[];
}

const AXES = [0, 1, 2] as const;

/** Fits one straight move. Each axis is linear or uses the shot's easing, whichever is closer to `wanted`. */
function sweep(wanted: readonly Vec3[], easing: Curve): Aim[] {
  const last = wanted.length - 1;
  const even = wanted.map((_, frame) => frame / last);
  const eased = even.map((time) => ease(easing, 0, time));
  const lines = AXES.map((axis) => {
    const values = wanted.map((point) => point[axis]);
    const [plain, withShot] = [fitLine(even, values), fitLine(eased, values)];
    return withShot.miss <= 1.5 * plain.miss ? { ...withShot, curve: easing } : { ...plain, curve: STRAIGHT_CURVE };
  });
  const curves = lines.map(({ curve }) => curve);
  const at = (t: number): Vec3 => vec3Of((axis) => lines[axis].value + lines[axis].slope * t);
  return [
    { frame: 0, target: at(0), curves },
    { frame: last, target: at(1), curves },
  ];
}

/** Places keys on the smoothed path, with curves whose speeds match at each key. */
function glide(wanted: readonly Vec3[], segments: number): Aim[] {
  const last = wanted.length - 1;
  const sigma = (0.45 * last) / segments;
  const frames = Array.from({ length: segments + 1 }, (_, key) => Math.round((key * last) / segments));
  const targets = frames.map((frame) => {
    const from = Math.max(0, Math.floor(frame - 3 * sigma));
    const near = wanted.slice(from, Math.ceil(frame + 3 * sigma) + 1);
    const away = near.map((_, index) => from + index - frame);
    const weights = away.map((x) => Math.exp(-0.5 * (x / sigma) ** 2));
    const along = (axis: number): number[] => near.map((point) => point[axis]);
    return vec3Of((axis) => fitLine(away, along(axis), weights).value);
  });
  const pace = (key: number, axis: number): number => {
    const to = clamp(key, 1, segments);
    return (targets[to][axis] - targets[to - 1][axis]) / (frames[to] - frames[to - 1]);
  };
  // The harmonic mean avoids overshoot, which a VMD curve cannot represent.
  const speed = (key: number, axis: number): number => {
    const [before, after] = [pace(key, axis), pace(key + 1, axis)];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  };
  const third = CURVE_MAX / 3;
  return frames.map((frame, key) => ({
    frame,
    target: targets[key],
    curves: AXES.map((axis): Curve => {
      if (key === 0 || pace(key, axis) === 0) return STRAIGHT_CURVE;
      const [leaving, arriving] = [key - 1, key].map((end) => Math.round((third * speed(end, axis)) / pace(key, axis)));
      return [Math.round(third), leaving, Math.round(2 * third), CURVE_MAX - arriving];
    }),
  }));
}

/** Fits a few keys to the wanted target of each frame. `wanted` must have at least two frames. */
export function aimThrough(wanted: readonly Vec3[], segments: number, easing: Curve): Aim[] {
  return segments === 1 ? sweep(wanted, easing) : glide(wanted, segments);
}

/** The part of the shot's easing that arrives at a key. */
export function easingInto(aims: readonly Aim[], key: number, easing: Curve): Curve {
  const last = aims[aims.length - 1].frame;
  return key === 0 || aims.length === 2 ? easing : cutCurve(easing, aims[key - 1].frame / last, aims[key].frame / last);
}
