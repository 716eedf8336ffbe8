import type { Vec3 } from '../../formats/vectors.ts';
import { createSegment, findSegment } from '../document/find-keys.ts';
import type { Chunk, Track } from '../document/track.ts';
import { ease } from './curve.ts';
import { normalizeAt } from './quaternions.ts';

/** A bone's local values are 7 numbers, as in its keys: translation xyz, quaternion xyzw. */
export const LOCAL_STRIDE = 7;

const NO_CURVES = new Uint8Array(0);
const segment = createSegment();

/** Reads one bone track. It remembers the segment last used, which never changes an answer. */
export interface BoneSampler {
  readonly track: Track;
  /** Of unit length. MMD turns each key of such a bone onto it. */
  readonly fixedAxis: Vec3 | undefined;
  /** The segment's two keys, one after the other. */
  readonly ends: Float64Array;
  from: number;
  to: number;
  curves: Uint8Array;
  curvesAt: number;
  /** Half the turn between the keys, in radians, and one over its sine. */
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

/** Before its first key a track moves from the rest pose at frame 0, as in MMD. */
export function sampleBone(sampler: BoneSampler, frame: number, out: Float64Array, at: number): void {
  if (!(frame >= sampler.from && frame < sampler.to)) loadSegment(sampler, frame);
  const { ends, curves, curvesAt, angle } = sampler;
  const t = (frame - sampler.from) / (sampler.to - sampler.from);
  if (t === 0) {
    for (let i = 0; i < LOCAL_STRIDE; i++) out[at + i] = ends[i];
    return;
  }
  for (let i = 0; i < 3; i++) {
    const change = ends[LOCAL_STRIDE + i] - ends[i];
    out[at + i] = change === 0 ? ends[i] : ends[i] + change * ease(curves, curvesAt + 4 * i, t);
  }
  const eased = ease(curves, curvesAt + 12, t);
  const first = angle === 0 ? 1 - eased : Math.sin((1 - eased) * angle) * sampler.overSine;
  const second = angle === 0 ? eased : Math.sin(eased * angle) * sampler.overSine;
  for (let i = 3; i < LOCAL_STRIDE; i++) out[at + i] = first * ends[i] + second * ends[LOCAL_STRIDE + i];
}
