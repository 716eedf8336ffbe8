import type { ClipId } from '../../../engine/document/clip.ts';
import { countUpTo } from '../../../engine/document/columns.ts';
import type { Track, TrackId } from '../../../engine/document/track.ts';
import type { Channel as TrackChannel } from '../../../engine/document/track-fields.ts';
import { TRACK_CHANNELS } from '../../../engine/document/track-kinds.ts';
import { eulerOfQuat } from '../../../engine/math/rotations.ts';
import { quatAt } from '../../../engine/math/transform.ts';
import { vec3At } from '../../../engine/math/vectors.ts';
import { createBoneSampler, sampleBone } from '../../../engine/playback/sampling/bone-sampler.ts';
import { sampleValues } from '../../../engine/playback/sampling/sample-track.ts';
import { eulerTrack } from '../../../engine/tools/edit/euler-track.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { channelName } from '../../editor/state/track-names.ts';
import type { ColorName } from '../../ui/colors.ts';

const AXIS_COLORS = ['x', 'y', 'z'] as const;
const ANGLE_COLORS = ['pitch', 'yaw', 'roll'] as const;

export interface GraphTrack {
  readonly clip: ClipId;
  readonly id: TrackId;
  readonly track: Track;
  readonly fixedAxis?: Vec3;
}

/** One curve of the graph. */
export interface Channel extends TrackChannel {
  readonly name: string;
  readonly label: string;
  readonly color: ColorName;
  readonly of: GraphTrack;
}

/** A track's first vector has the colours of the axes, and its second those of the angles. */
function colorOf(channels: readonly TrackChannel[], { field, component }: TrackChannel): ColorName {
  const alike = channels.filter((other) => other.component === 0 && Boolean(other.axis) === Boolean(field.axes));
  const isFirst = alike[0].field === field;
  if (field.axes) return (isFirst ? AXIS_COLORS : ANGLE_COLORS)[component];
  return channels.length === 1 ? 'accent' : isFirst ? 'text' : 'violet';
}

export function channelsOf(of: GraphTrack): Channel[] {
  const channels = TRACK_CHANNELS[of.track.kind];
  return channels.map((channel) => ({
    ...channel,
    of,
    name: `${of.clip}/${of.id}/${channel.index}`,
    label: channelName(channel),
    color: colorOf(channels, channel),
  }));
}

/** Samples a track as playback does. A bone's Euler angles stay nearest to the previous key's, so they never jump. */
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

export function shownValue({ index, scale, offset }: TrackChannel, values: Float64Array): number {
  return values[index] * scale + offset;
}
