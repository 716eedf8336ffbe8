import { putKeys } from '../../document/change-keys.ts';
import { frameFrom, keyAtOrBefore, keysIn } from '../../document/find-keys.ts';
import { type Actor, clipIdOf, clipOf, type Project } from '../../document/project.ts';
import { type FrameRange, NO_END } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { emptied, keysPlaying } from '../../playback/sampling/split-track.ts';

function parentTracksOf(project: Project, prop: Actor): Track[] {
  return [...clipOf(project, clipIdOf(prop)).tracks.values()].filter(({ kind }) => kind === 'parent');
}

/** A prop's stay: the frames around this one between two keys of its parent. */
export function stayAt(project: Project, prop: Actor, frame: number): FrameRange {
  const parents = parentTracksOf(project, prop);
  return [
    Math.max(0, ...parents.map((track) => keyAtOrBefore(track, frame)?.frame ?? 0)),
    Math.min(NO_END, ...parents.map((track) => frameFrom(track, frame + 1) - 1)),
  ];
}

/** Keys that were worked out on different frames of a dance differ by rounding errors. */
const SAME_VALUE = 1e-4;

/**
 * Joins a still stay to those beside it that play the same, as when a prop was put in the same hand again on an earlier
 * frame. `tracks` are those that place it.
 */
export function joinedStay(project: Project, prop: Actor, stay: FrameRange, tracks: readonly Track[]): FrameRange {
  const playsAlike = (track: Track, frame: number): boolean => {
    const [own, other] = [sampleKey(track, stay[0]).values, sampleKey(track, frame).values];
    return Array.from(own).every((value, at) => Math.abs(value - other[at]) < SAME_VALUE);
  };
  const joins = (frame: number): boolean =>
    [...parentTracksOf(project, prop), ...tracks].every((track) => playsAlike(track, frame)) &&
    tracks.every((track) => isStill(track, stayAt(project, prop, frame)));
  let [first, last] = stay;
  while (first > 0 && joins(first - 1)) [first] = stayAt(project, prop, first - 1);
  while (last < NO_END && joins(last + 1)) [, last] = stayAt(project, prop, last + 1);
  return [first, last];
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
