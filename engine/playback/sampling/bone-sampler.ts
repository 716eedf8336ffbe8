import type { Vec3 } from '../../../formats/base/vectors.ts';
import { createSegment, findSegment } from '../../document/find-keys.ts';
import type { Chunk, Track } from '../../document/track.ts';
import { easeInto } from '../../math/curve.ts';
import { normalizeAt } from '../../math/quaternions.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';

const NO_CURVES = new Uint8Array(0);
const segment = createSegment();
const [times, weights] = [new Float64Array(2), new Float64Array(2)];
const SINE_TERMS = Float64Array.of(
  -1 / 1307674368000,
  1 / 6227020800,
  -1 / 39916800,
  1 / 362880,
  -1 / 5040,
  1 / 120,
  -1 / 6,
  1,
);

/** Samples one bone track. It caches the last segment used, which never changes a result. */
export interface BoneSampler {
  readonly track: Track;
  /** A unit vector. MMD rotates each key of a fixed-axis bone onto this axis. */
  readonly fixedAxis: Vec3 | undefined;
  /** The segment's two keys, one after the other. */
  readonly ends: Float64Array;
  from: number;
  to: number;
  curves: Uint8Array;
  curvesAt: number;
  /** Half the angle between the two keys, in radians, and the reciprocal of its sine. */
  angle: number;
  overSine: number;
}

export function createBoneSampler(track: Track, fixedAxis?: Vec3): BoneSampler {
  const ends = new Float64Array(2 * LOCAL_STRIDE);
  return { track, fixedAxis, ends, from: 0, to: -Infinity, curves: NO_CURVES, curvesAt: 0, angle: NaN, overSine: NaN };
}

function loadEnd({ ends, fixedAxis }: BoneSampler, at: number, chunk: Chunk | undefined, index: number): void {
  for (let i = 0; i < LOCAL_STRIDE; i++) ends[at + i] = chunk ? chunk.values[index * LOCAL_STRIDE + i] : 0;
  normalizeAt(ends, at + 3);
  if (!fixedAxis) return;
  const x = ends[at + 3];
  const y = ends[at + 4];
  const z = ends[at + 5];
  const along = x * fixedAxis[0] + y * fixedAxis[1] + z * fixedAxis[2];
  const length = Math.sqrt(x * x + y * y + z * z) * (along < 0 ? -1 : 1);
  for (let i = 0; i < 3; i++) ends[at + 3 + i] = fixedAxis[i] * length;
}

function loadSegment(sampler: BoneSampler, frame: number): void {
  const { before, beforeIndex, after, afterIndex } = findSegment(sampler.track, frame, segment);
  const { ends } = sampler;
  sampler.from = before ? before.frames[beforeIndex] : 0;
  sampler.to = after ? after.frames[afterIndex] : Infinity;
  loadEnd(sampler, 0, before, beforeIndex);
  if (!after) return;
  loadEnd(sampler, LOCAL_STRIDE, after, afterIndex);
  sampler.curves = after.curves;
  sampler.curvesAt = afterIndex * 16;
  const cosine = ends[3] * ends[10] + ends[4] * ends[11] + ends[5] * ends[12] + ends[6] * ends[13];
  if (cosine < 0) for (let i = 10; i < 14; i++) ends[i] = -ends[i];
  sampler.angle = Math.abs(cosine) < 1 - 1e-10 ? Math.acos(Math.abs(cosine)) : 0;
  sampler.overSine = 1 / Math.sin(sampler.angle);
}

/** Converts `weights` from lerp to slerp weights. The sine series is accurate to 1e-11 up to a right angle. */
function alongArc({ angle, overSine }: BoneSampler): void {
  for (let end = 0; end < 2; end++) {
    const x = weights[end] * angle;
    const square = x * x;
    let sum = 0;
    for (let term = 0; term < SINE_TERMS.length; term++) sum = sum * square + SINE_TERMS[term];
    weights[end] = sum * x * overSine;
  }
}

/** Before its first key a track moves from the rest pose at frame 0, as in MMD. */
export function sampleBone(sampler: BoneSampler, frame: number, out: Float64Array, at: number): void {
  if (!(frame >= sampler.from && frame < sampler.to)) loadSegment(sampler, Math.floor(frame));
  const { ends, curves, curvesAt, angle } = sampler;
  const t = (frame - sampler.from) / (sampler.to - sampler.from);
  if (t === 0) {
    for (let i = 0; i < LOCAL_STRIDE; i++) out[at + i] = ends[i];
    return;
  }
  times[0] = times[1] = t;
  for (let i = 0; i < 3; i++) {
    const change = ends[LOCAL_STRIDE + i] - ends[i];
    if (change !== 0) easeInto(curves, curvesAt + 4 * i, times);
    out[at + i] = ends[i] + change * times[1];
  }
  easeInto(curves, curvesAt + 12, times);
  weights[0] = 1 - times[1];
  weights[1] = times[1];
  if (angle > 0) alongArc(sampler);
  for (let i = 3; i < LOCAL_STRIDE; i++) out[at + i] = weights[0] * ends[i] + weights[1] * ends[LOCAL_STRIDE + i];
}
