import { fitCurve, fitsStraight, type Progress } from './fit-curve.ts';

/** The values of a key that one curve eases. */
export interface Part {
  readonly at: number;
  /** Four values are a quaternion. */
  readonly size: 1 | 3 | 4;
  /** Model units for a change of one: for an angle, the length of the lever. */
  readonly reach: number;
  /** It may always miss by this much, in its own units. */
  readonly grain?: number;
}

/** A track's values on each of a run of frames, which count from 0 here. */
export interface Samples {
  readonly parts: readonly Part[];
  readonly stride: number;
  readonly values: Float32Array;
  /** What a key would hold on each frame. */
  readonly keyValues: Float32Array;
  /** How far each frame may miss, in model units. */
  readonly slack: Float32Array;
}

/** No fitted segment is longer, so that a try costs a bounded time. */
export const LONGEST_SEGMENT = 8192;

const progress: Progress = {
  length: 0,
  wanted: new Float64Array(LONGEST_SEGMENT + 1),
  slack: new Float64Array(LONGEST_SEGMENT + 1),
};
const [start, way, curve] = [new Float64Array(4), new Float64Array(4), new Uint8Array(4)];

/** Sets `start`, and `way` to the unit direction in which the segment leaves it. Returns the distance, or the angle. */
function aim({ keyValues, stride }: Samples, { at, size }: Part, from: number, to: number): number {
  let cosine = 0;
  let norm = 0;
  for (let i = 0; i < size; i++) {
    start[i] = keyValues[from * stride + at + i];
    way[i] = keyValues[to * stride + at + i];
    cosine += start[i] * way[i];
    norm += start[i] * start[i];
  }
  let squared = 0;
  for (let i = 0; i < size; i++) {
    way[i] = size === 4 ? (way[i] - (start[i] * cosine) / norm) * (cosine < 0 ? -1 : 1) : way[i] - start[i];
    squared += way[i] * way[i];
  }
  const length = Math.sqrt(squared);
  for (let i = 0; i < size; i++) way[i] = length > 1e-9 ? way[i] / length : 0;
  return size === 4 ? 2 * Math.atan2(length, Math.abs(cosine)) : length;
}

/** Fills `progress` with how far along the way each frame lies. False if one lies too far beside it. */
function project(samples: Samples, part: Part, from: number, to: number): boolean {
  const { values, stride, slack } = samples;
  const { at, size, reach, grain = 0 } = part;
  const length = Math.max(aim(samples, part, from, to), 1e-12);
  progress.length = to - from;
  for (let frame = from + 1; frame < to; frame++) {
    const here = frame * stride + at;
    let onStart = size === 4 ? 0 : 1;
    if (size === 4) for (let i = 0; i < 4; i++) onStart += values[here + i] * start[i];
    let onWay = 0;
    for (let i = 0; i < size; i++) onWay += (values[here + i] - onStart * start[i]) * way[i];
    let beside = 0;
    for (let i = 0; i < size; i++) beside += (values[here + i] - onStart * start[i] - onWay * way[i]) ** 2;
    const room = Math.max(slack[frame] / reach, grain) ** 2 - (size === 4 ? 4 : 1) * beside;
    if (!(room > 0)) return false;
    progress.wanted[frame - from] = (size === 4 ? 2 * Math.atan(onWay / onStart) : onWay) / length;
    progress.slack[frame - from] = Math.sqrt(room) / length;
  }
  return true;
}

/** Whether one segment can join two frames. `curves` gets four bytes a part; an empty one asks for straight lines. */
export function fitSegment(samples: Samples, from: number, to: number, curves: Uint8Array): boolean {
  return samples.parts.every((part, index) => {
    if (!project(samples, part, from, to)) return false;
    if (curves.length === 0) return fitsStraight(progress);
    const fits = fitCurve(progress, curve);
    curves.set(curve, index * 4);
    return fits;
  });
}
