import { type CurveSamples, fitCurve, fitsStraight } from './fit-curve.ts';

/** The values of a key that one curve eases. */
export interface ValuePart {
  readonly at: number;
  /** A size of 4 is a quaternion. */
  readonly size: 1 | 3 | 4;
  /** Model units moved by a change of 1 in the value. For an angle, this is the bone's reach. */
  readonly reach: number;
  /** An error that is always allowed, in the part's own units. */
  readonly grain?: number;
}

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

/** In frames. Limits the time that one attempt at fitting can take. */
export const LONGEST_SEGMENT = 8192;

const projected: CurveSamples = {
  length: 0,
  wanted: new Float64Array(LONGEST_SEGMENT + 1),
  slack: new Float64Array(LONGEST_SEGMENT + 1),
};
const [start, way, curve] = [new Float64Array(4), new Float64Array(4), new Uint8Array(4)];

/** Sets `start`, and sets `way` to the segment's unit direction. Returns the segment's length or angle. */
function aim({ keyValues, stride }: Samples, { at, size }: ValuePart, from: number, to: number): number {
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

/** Projects each frame onto the segment's line, into `projected`. Returns false if a frame is too far off the line. */
function project(samples: Samples, part: ValuePart, from: number, to: number): boolean {
  const { values, stride, slack } = samples;
  const { at, size, reach, grain = 0 } = part;
  const length = Math.max(aim(samples, part, from, to), 1e-12);
  projected.length = to - from;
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
    projected.wanted[frame - from] = (size === 4 ? 2 * Math.atan(onWay / onStart) : onWay) / length;
    projected.slack[frame - from] = Math.sqrt(room) / length;
  }
  return true;
}

/** Whether one segment can join two frames. Writes four bytes a part to `curves`; if that is empty, fits lines. */
export function fitSegment(samples: Samples, from: number, to: number, curves: Uint8Array): boolean {
  return samples.parts.every((part, index) => {
    if (!project(samples, part, from, to)) return false;
    if (curves.length === 0) return fitsStraight(projected);
    const fits = fitCurve(projected, curve);
    curves.set(curve, index * 4);
    return fits;
  });
}
