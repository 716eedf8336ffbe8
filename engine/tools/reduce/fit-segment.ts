import { STRAIGHT_CURVE } from '../../../formats/vmd/vmd.ts';
import { fitCurve, fitsStraight, LONGEST_SEGMENT } from './fit-curve.ts';
import type { CurveSamples } from './least-squares-curve.ts';

/** The values of a key that one curve eases. */
export interface ValuePart {
  readonly at: number;
  /** A size of 4 is a quaternion. */
  readonly size: 1 | 3 | 4;
  /** Model units moved by a change of 1 in the value. For an angle, this is the bone's reach. */
  readonly reach: number;
  /** An error that is always allowed, in the part's own units. */
  readonly grain: number;
}

export const valuePart = (at: number, size: ValuePart['size'], reach = 1, grain = 0): ValuePart => ({
  at,
  size,
  reach,
  grain,
});

/** A bone's translation, which has a curve for each axis, and its rotation. */
export const boneParts = (reach: number): ValuePart[] => [
  ...[0, 1, 2].map((at) => valuePart(at, 1)),
  valuePart(3, 4, reach),
];

/** A track's values on each frame of a run, with frames counted from the run's start. */
export interface Samples {
  readonly parts: readonly ValuePart[];
  readonly stride: number;
  readonly values: Float32Array;
  /** What a key would hold on each frame. */
  readonly keyValues: Float32Array;
  /** The allowed error on each frame, in model units. */
  readonly slack: Float32Array;
}

const projected: CurveSamples = {
  length: 0,
  wanted: new Float64Array(LONGEST_SEGMENT + 1),
  slack: new Float64Array(LONGEST_SEGMENT + 1),
};
const [start, way] = [new Float64Array(4), new Float64Array(4)];

/**
 * Projects each frame onto the segment's line or arc, into `projected`. Returns false if no VMD curve could fit: a
 * frame is too far to the side, or the frames turn back or leave the two keys, which such a curve never does.
 */
function project({ values, keyValues, stride, slack }: Samples, part: ValuePart, from: number, to: number): boolean {
  const { at, size, reach, grain } = part;
  const isArc = size === 4;
  let cosine = 0;
  let norm = 0;
  for (let i = 0; i < size; i++) {
    start[i] = keyValues[from * stride + at + i];
    way[i] = keyValues[to * stride + at + i];
    cosine += start[i] * way[i];
    norm += start[i] * start[i];
  }
  const along = isArc ? cosine / norm : 1;
  let squared = 0;
  for (let i = 0; i < size; i++) {
    way[i] -= start[i] * along;
    squared += way[i] * way[i];
  }
  const distance = Math.sqrt(squared);
  const scale = distance > 1e-9 ? (along < 0 ? -1 : 1) / distance : 0;
  for (let i = 0; i < size; i++) way[i] *= scale;
  const overLength = 1 / Math.max(isArc ? 2 * Math.atan2(distance, Math.abs(cosine)) : distance, 1e-12);
  const overReach = 1 / reach;
  let floor = 0;
  projected.length = to - from;
  for (let frame = from + 1; frame < to; frame++) {
    const here = frame * stride + at;
    let onStart = 1;
    if (isArc)
      onStart =
        values[here] * start[0] +
        values[here + 1] * start[1] +
        values[here + 2] * start[2] +
        values[here + 3] * start[3];
    let onWay = 0;
    let whole = 0;
    for (let i = 0; i < size; i++) {
      const offset = values[here + i] - onStart * start[i];
      onWay += offset * way[i];
      whole += offset * offset;
    }
    const allowed = Math.max(slack[frame] * overReach, grain);
    const room = allowed * allowed - (isArc ? 4 : 1) * (whole - onWay * onWay);
    if (!(room > 0 && allowed > 0)) return false;
    const wanted = (isArc ? 2 * Math.atan(onWay / onStart) : onWay) * overLength;
    const give = Math.sqrt(room) * overLength;
    if (wanted - give > floor) floor = wanted - give;
    if (floor > 1 || floor > wanted + give) return false;
    projected.wanted[frame - from] = wanted;
    projected.slack[frame - from] = give;
  }
  return true;
}

/** The indices of the parts that change. Most bones never leave their place. */
export function changingParts({ parts, values, keyValues, stride }: Samples): number[] {
  return [...parts.keys()].filter((index) => {
    const { at, size } = parts[index];
    for (let row = at; row < values.length; row += stride)
      for (let i = 0; i < size; i++) if (values[row + i] !== keyValues[at + i]) return true;
    return false;
  });
}

/** Whether one segment might join two frames. This is far quicker than fitting its curves. */
export function mightFit(samples: Samples, parts: readonly number[], from: number, to: number): boolean {
  for (let i = parts.length - 1; i >= 0; i--) if (!project(samples, samples.parts[parts[i]], from, to)) return false;
  return true;
}

/** Room for a camera's six curves. */
const [tried, nearest] = [new Uint8Array(24), new Float64Array(24)];

/**
 * Whether one segment can join two frames. If so, it writes four bytes a part to `curves`, in the place of frame `to`.
 * If that list is empty, it fits lines. `isRetry` says that the last call was for the same first frame, whose curves are then a good start.
 */
export function fitSegment(
  samples: Samples,
  parts: readonly number[],
  from: number,
  to: number,
  curves: Uint8Array,
  isRetry: boolean,
): boolean {
  if (!isRetry) nearest.fill(NaN);
  const stride = curves.length === 0 ? 0 : samples.parts.length * 4;
  for (let i = 0; i < stride; i++) tried[i] = STRAIGHT_CURVE[i & 3];
  for (let i = parts.length - 1; i >= 0; i--) {
    if (!project(samples, samples.parts[parts[i]], from, to)) return false;
    if (!(stride === 0 ? fitsStraight(projected) : fitCurve(projected, tried, nearest, parts[i] * 4))) return false;
  }
  for (let i = 0; i < stride; i++) curves[to * stride + i] = tried[i];
  return true;
}
