import type { ClipId } from '../../../engine/document/clip.ts';
import { countUpTo } from '../../../engine/document/columns.ts';
import type { Track, TrackId, TrackKind } from '../../../engine/document/track.ts';
import { eulerOfQuat } from '../../../engine/math/rotations.ts';
import { quatAt } from '../../../engine/math/transform.ts';
import { vec3At } from '../../../engine/math/vectors.ts';
import { createBoneSampler, sampleBone } from '../../../engine/playback/sampling/bone-sampler.ts';
import { CAMERA_CURVE_OF_VALUE, sampleValues } from '../../../engine/playback/sampling/sample-track.ts';
import { eulerTrack } from '../../../engine/tools/edit/euler-track.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { ColorName } from '../../ui/colors.ts';
import { DEGREES } from '../../ui/parse-number.ts';
import { t } from './messages.ts';

const AXIS_COLORS = ['x', 'y', 'z'] as const;
const ANGLE_COLORS = ['pitch', 'yaw', 'roll'] as const;

export interface GraphTrack {
  readonly clip: ClipId;
  readonly id: TrackId;
  readonly track: Track;
  readonly fixedAxis?: Vec3;
}

/** One curve of the graph, in the inspector's units: the stored number times `scale`, plus `offset`. */
export interface ChannelKind {
  readonly label: string;
  readonly color: ColorName;
  /** Among the key's values; a bone's 3 to 5 are its Euler angles. */
  readonly index: number;
  readonly scale: number;
  readonly offset: number;
  /** Which of the key's curves eases it, if one does. */
  readonly curve?: number;
}

export interface Channel extends ChannelKind {
  readonly name: string;
  readonly of: GraphTrack;
}

function triple(label: string, from: number, scales: Vec3, colors: readonly ColorName[], axes = 'XYZ'): ChannelKind[] {
  return scales.map((scale, axis) => ({
    label: `${label} ${axes[axis]}`,
    color: colors[axis],
    index: from + axis,
    scale,
    offset: 0,
  }));
}

function channelKinds(kind: TrackKind): ChannelKind[] {
  const single = (label: string, index: number, color: ColorName, scale = 1, offset = 0): ChannelKind => ({
    label,
    color,
    index,
    scale,
    offset,
  });
  const place = (label: string): ChannelKind[] => triple(label, 0, [1, 1, 1], AXIS_COLORS);
  const angles = (x: number): ChannelKind[] =>
    triple(t('graph.angle'), 3, [x * DEGREES, DEGREES, DEGREES], ANGLE_COLORS);
  switch (kind) {
    case 'camera':
      return [
        ...place(t('graph.target')),
        ...angles(-1),
        single(t('graph.distance'), 6, 'text', -1),
        single(t('graph.fov'), 7, 'violet'),
      ].map((channel) => ({ ...channel, curve: CAMERA_CURVE_OF_VALUE[channel.index] }));
    case 'bone':
      return [...place(t('graph.position')), ...angles(1)].map((channel) => ({
        ...channel,
        curve: Math.min(3, channel.index),
      }));
    case 'accessory':
      return [
        ...place(t('graph.position')),
        ...angles(1),
        single(t('graph.scale'), 6, 'text'),
        single(t('graph.opacity'), 7, 'violet'),
      ];
    case 'light':
      return [
        ...triple(t('graph.color'), 0, [255, 255, 255], AXIS_COLORS, 'RGB'),
        ...triple(t('graph.direction'), 3, [1, 1, 1], ANGLE_COLORS),
      ];
    case 'morph':
      return [single(t('graph.weight'), 0, 'accent')];
    case 'shadow':
      return [single(t('graph.range'), 0, 'text', -100_000, 10_000)];
    default:
      return [];
  }
}

export function channelsOf(of: GraphTrack): Channel[] {
  return channelKinds(of.track.kind).map((kind) => ({ ...kind, of, name: `${of.clip}/${of.id}/${kind.index}` }));
}

/** Reads a track as playback does. A bone's angles are those nearest to its last key's, so that they never jump. */
export function trackReader({ track, fixedAxis }: GraphTrack): (frame: number) => Float64Array {
  const values = new Float64Array(8);
  if (track.kind !== 'bone') {
    return (frame) => {
      sampleValues(track, Math.max(0, frame), values);
      return values;
    };
  }
  const [sampler, { frames, angles }] = [createBoneSampler(track, fixedAxis), eulerTrack(track)];
  return (frame) => {
    sampleBone(sampler, Math.max(0, frame), values, 0);
    values.set(eulerOfQuat(quatAt(values, 3), vec3At(angles, Math.max(0, countUpTo(frames, frame) - 1) * 3)), 3);
    return values;
  };
}

export function shownValue({ index, scale, offset }: ChannelKind, values: Float64Array): number {
  return values[index] * scale + offset;
}
