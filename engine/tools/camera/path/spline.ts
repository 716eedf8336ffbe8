import { smoothstep } from '../../../math/numbers.ts';
import { NEAREST_VIEW } from '../../reduce/reduce-camera.ts';

/** A camera key's eight values: target, angles, distance and field of view. */
export type View = readonly number[];

export const FOV = 7;
export const DISTANCE = 6;
const ROLL = 5;
/** Target, pitch, yaw and distance are smoothed as one vector. Roll and zoom are separate, so never overshoot. */
const GROUPS = [[0, 1, 2, 3, 4, DISTANCE], [ROLL], [FOV]];

export function reachOf(view: View): number {
  return Math.max(NEAREST_VIEW, Math.abs(view[DISTANCE]));
}

function sizeOf(change: View, group: readonly number[], reach: number): number {
  return Math.hypot(...group.map((at) => change[at] * (at >= 3 && at <= ROLL ? reach : 1)));
}

/** A tangent that bisects the two directions, at near the slower speed. It is zero at a hold or a reversal. */
function tangentBetween(before: View, after: View, reach: number): number[] {
  const tangent = before.map(() => 0);
  for (const group of GROUPS) {
    const [a, b] = [sizeOf(before, group, reach), sizeOf(after, group, reach)];
    if (a > 0 && b > 0) for (const at of group) tangent[at] = (before[at] * b + after[at] * a) / (a + b);
  }
  return tangent;
}

/** Each channel's speed at the start and the end, as a fraction of the speed that a free end would have. */
export type EndSpeeds = readonly [start: View, end: View];

/** A spline with continuous velocity through `views` at `times`, which must be increasing. */
export function splineThrough(
  times: readonly number[],
  views: readonly View[],
  ends?: EndSpeeds,
): (time: number) => number[] {
  const last = views.length - 1;
  const chords = views
    .slice(1)
    .map((view, key) => view.map((value, at) => (value - views[key][at]) / (times[key + 1] - times[key])));
  const tangents = views.map(
    (view, key): View =>
      key === 0 || key === last
        ? chords[Math.min(key, last - 1)]
        : tangentBetween(chords[key - 1], chords[key], reachOf(view)),
  );
  const freeEnd = (chord: View, next: View, fractions?: View): View =>
    chord.map((slope, at) => ((3 * slope - next[at]) / 2) * (fractions?.[at] ?? 1));
  [tangents[0], tangents[last]] = [
    freeEnd(chords[0], tangents[1], ends?.[0]),
    freeEnd(chords[last - 1], tangents[last - 1], ends?.[1]),
  ];
  let key = 0;
  return (time) => {
    while (key > 0 && time < times[key]) key--;
    while (key < last - 1 && time >= times[key + 1]) key++;
    const length = times[key + 1] - times[key];
    const t = (time - times[key]) / length;
    if (t >= 1) return [...views[key + 1]];
    const [rise, leave, arrive] = [smoothstep(t), length * t * (1 - t) ** 2, length * t * t * (t - 1)];
    const [from, to] = [views[key], views[key + 1]];
    return from.map(
      (value, at) => value + (to[at] - value) * rise + tangents[key][at] * leave + tangents[key + 1][at] * arrive,
    );
  };
}
