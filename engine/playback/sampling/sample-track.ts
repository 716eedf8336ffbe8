import type { Vec3 } from '../../../formats/base/vectors.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { createSegment, findSegment } from '../../document/find-keys.ts';
import { type Chunk, holdsValues, TRACK_LAYOUTS, type Track, type TrackKind } from '../../document/track.ts';
import { easeInto } from '../../math/curve.ts';
import { createBoneSampler, sampleBone } from './bone-sampler.ts';
import { DEFAULT_CAMERA, DEFAULT_LIGHT, DEFAULT_SHADOW } from './scene-state.ts';

/** The key that MMD keeps at frame 0 of a track until another replaces it. */
export const REST_KEYS: Readonly<Record<TrackKind, Key>> = {
  bone: { frame: 0, values: [0, 0, 0, 0, 0, 0, 1] },
  morph: { frame: 0, values: [0] },
  camera: {
    frame: 0,
    values: [...DEFAULT_CAMERA.target, ...DEFAULT_CAMERA.rotation, DEFAULT_CAMERA.distance, DEFAULT_CAMERA.fov],
  },
  light: { frame: 0, values: [...DEFAULT_LIGHT.color, ...DEFAULT_LIGHT.direction] },
  shadow: { frame: 0, values: [DEFAULT_SHADOW.distance], flags: [DEFAULT_SHADOW.mode] },
  visibility: { frame: 0, values: [], flags: [1] },
  ik: { frame: 0, values: [], flags: [1] },
  accessory: { frame: 0, values: [0, 0, 0, 0, 0, 0, 1, 1], flags: [1, 1] },
  parent: { frame: 0, values: [-1] },
};

const REST_CHUNKS = Object.fromEntries(
  Object.entries(REST_KEYS).map(([kind, key]) => [kind, columnsOf(kind as TrackKind, [key])]),
) as Record<TrackKind, Chunk>;

/** Which curve eases each of a camera key's values. */
export const CAMERA_CURVE_OF_VALUE = [0, 1, 2, 3, 3, 3, 4, 5] as const;

const segment = createSegment();
const times = new Float64Array(2);

/** Writes the values of any track but a bone's at the start of `out`. */
export function sampleValues(track: Track, frame: number, out: Float64Array): void {
  const { kind } = track;
  const { before = REST_CHUNKS[kind], beforeIndex, after, afterIndex } = findSegment(track, Math.floor(frame), segment);
  const stride = TRACK_LAYOUTS[kind].values;
  for (let i = 0; i < stride; i++) out[i] = before.values[beforeIndex * stride + i];
  if (!after || holdsValues(kind)) return;
  const length = after.frames[afterIndex] - before.frames[beforeIndex];
  const t = (frame - before.frames[beforeIndex]) / length;
  const isCut = kind === 'camera' && length === 1;
  if (t <= 0 || isCut) return;
  times[0] = times[1] = t;
  for (let i = 0; i < stride; i++) {
    if (kind === 'camera') easeInto(after.curves, afterIndex * 24 + CAMERA_CURVE_OF_VALUE[i] * 4, times);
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
