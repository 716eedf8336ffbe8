import type { Vec3 } from '../../../formats/base/vectors.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { createSegment, findSegment } from '../../document/find-keys.ts';
import type { Track } from '../../document/track.ts';
import { byKind, TRACK_CHANNELS, TRACK_KINDS, TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { easeInto } from '../../math/curve.ts';
import { createBoneSampler, sampleBone } from './bone-sampler.ts';

/** The key that MMD keeps at frame 0 of a track until another replaces it. */
export const REST_KEYS = byKind(({ rest }): Key => ({ frame: 0, ...rest }));

const REST_CHUNKS = byKind((_, kind) => columnsOf(kind, [REST_KEYS[kind]]));

const CURVE_OF_VALUE = byKind((_, kind) => TRACK_CHANNELS[kind].map(({ curve = 0 }) => curve));

/** Which curve eases each of a camera key's values. */
export const CAMERA_CURVE_OF_VALUE: readonly number[] = CURVE_OF_VALUE.camera;

const segment = createSegment();
const times = new Float64Array(2);

/** Writes the values of any track but a bone's at the start of `out`. */
export function sampleValues(track: Track, frame: number, out: Float64Array): void {
  const { kind } = track;
  const { before = REST_CHUNKS[kind], beforeIndex, after, afterIndex } = findSegment(track, Math.floor(frame), segment);
  const { layout, interpolation } = TRACK_KINDS[kind];
  const stride = layout.values;
  for (let i = 0; i < stride; i++) out[i] = before.values[beforeIndex * stride + i];
  if (!after || interpolation === 'step') return;
  const length = after.frames[afterIndex] - before.frames[beforeIndex];
  const t = (frame - before.frames[beforeIndex]) / length;
  const isCut = kind === 'camera' && length === 1;
  if (t <= 0 || isCut) return;
  times[0] = times[1] = t;
  for (let i = 0; i < stride; i++) {
    if (interpolation === 'bezier')
      easeInto(after.curves, afterIndex * layout.curves + CURVE_OF_VALUE[kind][i] * 4, times);
    out[i] += (after.values[afterIndex * stride + i] - out[i]) * times[1];
  }
}

export function sampleFlag(track: Track, frame: number, flag = 0): number {
  const { before = REST_CHUNKS[track.kind], beforeIndex } = findSegment(track, Math.floor(frame), segment);
  return before.flags[beforeIndex * TRACK_LAYOUTS[track.kind].flags + flag];
}

/** A key, with straight curves, that holds what the track shows at the frame. */
export function sampleKey(track: Track, frame: number, fixedAxis?: Vec3): Key {
  const layout = TRACK_LAYOUTS[track.kind];
  const values = new Float64Array(layout.values);
  if (track.kind === 'bone') sampleBone(createBoneSampler(track, fixedAxis), frame, values, 0);
  else sampleValues(track, frame, values);
  return { frame, values, flags: Array.from({ length: layout.flags }, (_, flag) => sampleFlag(track, frame, flag)) };
}
