import { putKeys } from '../../document/change-keys.ts';
import { frameFrom, keyAtOrBefore, keysIn } from '../../document/find-keys.ts';
import { type Actor, clipIdOf, clipOf, type Project } from '../../document/project.ts';
import { type FrameRange, NO_END } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { emptied, keysPlaying } from '../../playback/sampling/split-track.ts';

/** A prop's stay: the frames around this one between two changes of its parent. */
export function stayAt(project: Project, prop: Actor, frame: number): FrameRange {
  const parents = [...clipOf(project, clipIdOf(prop)).tracks.values()].filter(({ kind }) => kind === 'parent');
  return [
    Math.max(0, ...parents.map((track) => keyAtOrBefore(track, frame)?.frame ?? 0)),
    Math.min(NO_END, ...parents.map((track) => frameFrom(track, frame + 1) - 1)),
  ];
}

/** Whether the track has keys only at the ends of a stay, and the same on both. */
export function isStill(track: Track, range: FrameRange): boolean {
  const { frames, values } = keysIn(keysPlaying(track, range));
  const stride = values.length / frames.length;
  return frames.every((frame) => range.includes(frame)) && values.every((value, at) => value === values[at % stride]);
}

/** Gives every key in the range these first values. An accessory's scale and opacity keep their keys. */
export function heldStill(track: Track, range: FrameRange, values: readonly number[]): Track {
  const keys = keysIn(keysPlaying(track, range));
  const stride = keys.values.length / keys.frames.length;
  for (let at = 0; at < keys.values.length; at += stride) keys.values.set(values, at);
  return putKeys(emptied(track, range), keys);
}
