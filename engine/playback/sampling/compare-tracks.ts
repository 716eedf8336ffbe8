import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { KeyLayout } from '../../../formats/vmd/vmd.ts';
import { createSegment, findSegment, type Segment } from '../../document/find-keys.ts';
import { type FrameRange, type FrameRanges, NO_END, uniteRanges } from '../../document/ranges.ts';
import type { Chunk, Track } from '../../document/track.ts';
import { TRACK_LAYOUTS, type TrackKind } from '../../document/track-kinds.ts';
import { dotOfRotations } from '../../math/transform.ts';
import { createBoneSampler, sampleBone } from './bone-sampler.ts';
import { Switch, switchAt } from './physics-switches.ts';
import { sampleFlag, sampleValues } from './sample-track.ts';

/** The largest differences at which two tracks count as the same. Angles are in radians, and `fov` in degrees. */
const TOLERANCE = { bonePlace: 0.004, boneAngle: 0.0006, camera: 0.015, fov: 0.51, other: 1e-4 } as const;
/** A camera rotation is measured by how far it moves the eye, taking the distance to be at least this. */
const MIN_REACH = 10;
/** The maximum number of samples in one segment. */
const MAX_SAMPLES = 512;

const gapAt = (a: Float64Array, b: Float64Array, at: number): number =>
  Math.hypot(a[at] - b[at], a[at + 1] - b[at + 1], a[at + 2] - b[at + 2]);

/** `a` and `b` are values as a key of that kind holds them. */
function valuesAgree(kind: TrackKind, a: Float64Array, b: Float64Array): boolean {
  if (kind === 'bone') {
    const sign = dotOfRotations(a, b) < 0 ? -1 : 1;
    const chord = Math.hypot(a[3] - sign * b[3], a[4] - sign * b[4], a[5] - sign * b[5], a[6] - sign * b[6]);
    return gapAt(a, b, 0) <= TOLERANCE.bonePlace && 2 * chord <= TOLERANCE.boneAngle;
  }
  if (kind === 'camera') {
    const moved = gapAt(a, b, 0) + Math.abs(a[6] - b[6]) + gapAt(a, b, 3) * Math.max(MIN_REACH, Math.abs(a[6]));
    return moved <= TOLERANCE.camera && Math.abs(a[7] - b[7]) <= TOLERANCE.fov;
  }
  return a.every((value, index) => Math.abs(value - b[index]) <= TOLERANCE.other);
}

function frameComparer(a: Track, b: Track, fixedAxis?: Vec3): (frame: number) => boolean {
  const { kind } = a;
  const layout = TRACK_LAYOUTS[kind];
  const [ofA, ofB] = [new Float64Array(layout.values), new Float64Array(layout.values)];
  if (kind === 'bone') {
    const [samplerA, samplerB] = [createBoneSampler(a, fixedAxis), createBoneSampler(b, fixedAxis)];
    return (frame) => {
      sampleBone(samplerA, frame, ofA, 0);
      sampleBone(samplerB, frame, ofB, 0);
      const samePhysics = (switchAt(a, frame) === Switch.off) === (switchAt(b, frame) === Switch.off);
      return samePhysics && valuesAgree(kind, ofA, ofB);
    };
  }
  return (frame) => {
    sampleValues(a, frame, ofA);
    sampleValues(b, frame, ofB);
    for (let flag = 0; flag < layout.flags; flag++)
      if (sampleFlag(a, frame, flag) !== sampleFlag(b, frame, flag)) return false;
    return valuesAgree(kind, ofA, ofB);
  };
}

function sameKey(layout: KeyLayout, a: Chunk | undefined, i: number, b: Chunk | undefined, j: number): boolean {
  if (a === b && i === j) return true;
  if (!a || !b || a.frames[i] !== b.frames[j]) return false;
  for (const column of ['values', 'curves', 'flags'] as const) {
    const stride = layout[column];
    for (let at = 0; at < stride; at++) if (a[column][i * stride + at] !== b[column][j * stride + at]) return false;
  }
  return true;
}

/** Scans from the start (1) or end (-1) while the tracks' keys match. Returns the last matching key's frame. */
function sharedUntil(a: Track, b: Track, way: 1 | -1): { frame?: number; whole: boolean } {
  const layout = TRACK_LAYOUTS[a.kind];
  const chunkAt = ({ chunks }: Track, count: number): Chunk | undefined =>
    chunks[way > 0 ? count : chunks.length - 1 - count];
  const place = (chunk: Chunk, count: number): number => (way > 0 ? count : chunk.frames.length - 1 - count);
  let frame: number | undefined;
  for (let [doneA, doneB, i, j] = [0, 0, 0, 0]; ; ) {
    const [ofA, ofB] = [chunkAt(a, doneA), chunkAt(b, doneB)];
    if (!ofA || !ofB) return { frame, whole: ofA === ofB };
    if (ofA === ofB && i === j) i = j = ofA.frames.length - 1;
    if (!sameKey(layout, ofA, place(ofA, i), ofB, place(ofB, j))) return { frame, whole: false };
    frame = ofA.frames[place(ofA, i)];
    if (++i === ofA.frames.length) [doneA, i] = [doneA + 1, 0];
    if (++j === ofB.frames.length) [doneB, j] = [doneB + 1, 0];
  }
}

/** The range between the matching keys on either side of the tracks' differences. Undefined if all keys match. */
export function changedSpan(a: Track, b: Track): FrameRange | undefined {
  const head = sharedUntil(a, b, 1);
  return head.whole ? undefined : [head.frame ?? 0, sharedUntil(a, b, -1).frame ?? NO_END];
}

function* differences(a: Track, b: Track, within: FrameRanges, fixedAxis?: Vec3): Generator<FrameRange> {
  const [layout, agreeAt] = [TRACK_LAYOUTS[a.kind], frameComparer(a, b, fixedAxis)];
  const [inA, inB] = [createSegment(), createSegment()];
  const endOf = ({ after, afterIndex }: Segment): number => (after ? after.frames[afterIndex] - 1 : NO_END);
  for (const [first, last] of within) {
    for (let from = first; from <= last; ) {
      const to = Math.min(last, endOf(findSegment(a, from, inA)), endOf(findSegment(b, from, inB)));
      const isShared =
        sameKey(layout, inA.before, inA.beforeIndex, inB.before, inB.beforeIndex) &&
        sameKey(layout, inA.after, inA.afterIndex, inB.after, inB.afterIndex);
      const step = inA.after || inB.after ? Math.ceil((to - from + 1) / MAX_SAMPLES) : Infinity;
      for (let frame = from; !isShared && frame <= to; frame += step) {
        const end = Math.min(to, frame + step - 1);
        if (!agreeAt(frame) || (end > frame && !agreeAt(end))) yield [frame, end];
      }
      from = to + 1;
    }
  }
}

/** The frames, among `within`, on which two tracks of one kind play differently. */
export function differingRanges(a: Track, b: Track, within: FrameRanges, fixedAxis?: Vec3): FrameRanges {
  return a === b ? [] : uniteRanges([...differences(a, b, within, fixedAxis)]);
}

export function playAlike(a: Track, b: Track, within: FrameRanges, fixedAxis?: Vec3): boolean {
  return a === b || differences(a, b, within, fixedAxis).next().done === true;
}
