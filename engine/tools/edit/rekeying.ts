import { LIMITS } from '../../../formats/base/limits.ts';
import { withActor } from '../../document/actors.ts';
import { putKey, withOnlyKeys } from '../../document/change-keys.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { frameFrom, keyAt } from '../../document/find-keys.ts';
import { clipIdOf, clipOf } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, NO_END, uniteRanges } from '../../document/ranges.ts';
import { selectionOf } from '../../document/selection.ts';
import type { Track } from '../../document/track.ts';
import { holdsValues } from '../../document/track-kinds.ts';
import { sparseIndices } from '../../math/sparse-indices.ts';
import { dotOfRotations } from '../../math/transform.ts';
import { toClipTime } from '../../playback/mixing/clip-time.ts';
import { REST_KEYS, sampleFlag, sampleKey } from '../../playback/sampling/sample-track.ts';
import { sampledFrames } from '../../playback/sampling/sampled-frames.ts';
import { emptied, holdAround, spliced, splitAt } from '../../playback/sampling/split-track.ts';
import { itemsFor } from '../../playback/skeleton/bind.ts';
import { fadeEnds, withLongerFade } from './correction-fades.ts';
import type { EditState, Footprint } from './define-edit.ts';
import { putEasedKey, startOfClip } from './ease-edits.ts';
import { betweenNeighbours } from './footprint.ts';
import { homeOf, type KeyHome, storedValues, withCorrectionsLayer } from './key-home.ts';
import { fadeFramesOf, keyBeside, type PlayedActor, type PlayedChannel } from './played.ts';
import { withTrackChanges } from './selected-keys.ts';

/** The planned change to one channel, in an edit of played values. */
export interface Rekeying {
  readonly home: KeyHome;
  /** The frames that may play differently. */
  readonly reach: FrameRanges;
  /** Returns the home's edited track, in scene frames. */
  change(): Track;
  /** The keys to select. */
  readonly selected?: FrameRanges;
}

export function ofRekeyings({ actor, model }: PlayedActor, rekeyings: readonly Rekeying[]): Footprint {
  return rekeyings.map(({ home: { channel }, reach }) => {
    const name = channel.kind === 'visibility' ? '' : itemsFor(model, channel)[channel.index].name;
    return { actor: actor.id, kind: channel.kind, name, ranges: reach };
  });
}

/** Stores the keys in clip time, and opens a clip that received some, so that the timeline shows them. */
export function rekeyed(state: EditState, { actor }: PlayedActor, rekeyings: readonly Rekeying[]): EditState {
  let { project } = state;
  const changes = rekeyings.flatMap(({ home, change }) => {
    const [{ clip, id, offset }, track] = [home, change()];
    if (track === home.track) return [];
    project = withCorrectionsLayer(project, actor, clip);
    return { clip, id, track: toClipTime(track, offset, clipOf(project, clip).tracks.get(id)) };
  });
  const clips = (changes.length > 0 ? changes : rekeyings.map(({ home }) => home)).map(({ clip }) => clip);
  const open = changes.length === 0 || clips.includes(clipIdOf(actor)) ? clipIdOf(actor) : clips[0];
  const stays = open === clipIdOf(actor);
  project = withTrackChanges(stays ? project : withActor(project, actor.id, { open }), changes);
  const parts = rekeyings.flatMap(({ home: { clip, id }, selected }) =>
    selected && clip === open ? { clip, id, ranges: selected } : [],
  );
  const selects = rekeyings.some(({ selected }) => selected);
  return { project, selection: stays && !selects ? state.selection : selectionOf(parts) };
}

export function playsAlready(
  played: PlayedActor,
  channel: PlayedChannel,
  frame: number,
  values: ArrayLike<number>,
): boolean {
  const now = played.sample(channel, frame).values;
  const gap = (sign: number): number =>
    Math.max(...Array.from(values, (value, at) => Math.abs(value - (at > 2 ? sign : 1) * now[at])));
  return Math.min(gap(1), gap(-1)) < 1e-6;
}

/**
 * Plans one key of a bone or morph. An existing key keeps its curves and physics switch. With `split`, a new key splits
 * its segment's curves. On an additive layer, extra keys on either side limit the change. With `played.ease`, a bone's
 * automatic curves are set too, and the reach includes them. `within` are frames beyond which the key must not reach.
 */
export function keyValues(
  played: PlayedActor,
  channel: PlayedChannel,
  frame: number,
  valuesFor: (shown: ArrayLike<number>) => ArrayLike<number>,
  split = false,
  within?: FrameRange,
): Rekeying {
  const home = homeOf(played, channel, [frame, frame]);
  const { track, fixedAxis, adds } = home;
  const selected: FrameRanges = [[frame, frame]];
  const eases = played.ease && channel.kind === 'bone';
  const keyIn = (base: Track): Key => {
    const key = keyAt(base, frame) ?? sampleKey(base, frame, fixedAxis);
    const wanted = valuesFor(adds ? played.sample(channel, frame).values : key.values);
    return { ...key, values: storedValues(played, home, frame, wanted) };
  };
  const planned = (range: FrameRange, base: Track): Rekeying => {
    if (eases) {
      const start = Math.max(home.offset, startOfClip(played.project, home.clip));
      const eased = putEasedKey(base, keyIn(base), { start, fixedAxis, split });
      return { home, selected, reach: uniteRanges([range], eased.reach), change: () => eased.track };
    }
    const ready = split && !adds ? splitAt(base, frame, fixedAxis) : base;
    return { home, selected, reach: [range], change: () => putKey(ready, keyIn(ready)) };
  };
  const moves = (): boolean => !playsAlready(played, channel, frame, valuesFor(played.sample(channel, frame).values));
  if (!adds) {
    const [from, to] = betweenNeighbours(track, [frame, frame]);
    const [before, after] = within && moves() ? within : [-Infinity, Infinity];
    const held = holdAround(track, before >= from ? before : -1, after <= to ? after : -1, fixedAxis);
    return planned(betweenNeighbours(held, [frame, frame]), held);
  }
  const faded = eases && moves() ? withLongerFade(played, home, frame) : track;
  const [first, last] = fadeEnds(played, home, frame, faded);
  const start = Math.max(first, Math.min(0, frame - 1));
  return planned([start + 1, last - 1], holdAround(faded, start, last, fixedAxis));
}

/** In a mix, the next frame on which a switch changes. Only strip edges and keys need checking. */
function nextSwitch(played: PlayedActor, channel: PlayedChannel, frame: number): number {
  const edges = fadeFramesOf(played).flatMap((fadeFrame) => [Math.ceil(fadeFrame), Math.floor(fadeFrame) + 1]);
  const isOn = (at: number): boolean => Boolean(played.sample(channel, at).flags?.[0]);
  const after = (at: number): number =>
    Math.min(keyBeside(played, channel, at, 1), ...edges.filter((edge) => edge > at));
  let next = after(frame);
  while (next <= LIMITS.frame && isOn(next) === isOn(frame)) next = after(next);
  return next;
}

/** Ensures a key on frame 0, since other programs apply a switch's first key from the start of the motion. */
export function withFirstSwitch(track: Track): Track {
  return frameFrom(track, 0) === 0 ? track : putKey(track, REST_KEYS[track.kind]);
}

/** Sets an IK switch or the visibility, until its next key. */
export function keySwitch(played: PlayedActor, channel: PlayedChannel, frame: number, on: boolean): Rekeying {
  const home = homeOf(played, channel, [frame, frame]);
  const [{ track, adds }, selected] = [home, [[frame, frame] as const]];
  if (!adds) {
    const change = (): Track => putKey(withFirstSwitch(track), { frame, values: [], flags: [Number(on)] });
    return { home, selected, reach: [betweenNeighbours(track, [frame, frame])], change };
  }
  const range: FrameRange = [
    frame,
    Math.min(NO_END + 1, nextSwitch(played, channel, frame), frameFrom(track, frame + 1)) - 1,
  ];
  const flips = Boolean(played.sample(channel, frame).flags?.[0]) !== on;
  const flags = [Number(Boolean(sampleFlag(track, frame)) !== flips)];
  return { home, selected, reach: [range], change: () => putKey(emptied(track, range), { frame, values: [], flags }) };
}

/** The home's track with the fewest keys in the range that make it play like `wantedAt`, within `tolerance`. */
export function filledWith(
  played: PlayedActor,
  home: KeyHome,
  range: FrameRange,
  wantedAt: (frame: number) => Key,
  tolerance: number,
  { frames, breaks } = sampledFrames([range], range),
): Track {
  const { track, channel, fixedAxis } = home;
  const isSwitch = holdsValues(channel.kind);
  const rows = frames.map((frame) => {
    const wanted = wantedAt(frame);
    if (!isSwitch) return storedValues(played, home, frame, wanted.values);
    const flips = Boolean(played.sample(channel, frame).flags?.[0]) !== Boolean(wanted.flags?.[0]);
    return [Number(Boolean(sampleFlag(track, frame)) !== flips)];
  });
  // A quaternion and its negative are the same rotation. Align their signs, so that straight runs are found.
  rows.forEach((row, step) => {
    if (step > 0 && row.length > 3 && dotOfRotations(row, rows[step - 1]) < 0)
      for (let at = 3; at < 7; at++) row[at] = -row[at];
  });
  const steps = isSwitch
    ? [...rows.keys()].filter((step) => rows[step][0] !== rows[step - 1]?.[0])
    : sparseIndices(rows, tolerance, breaks);
  const keys = steps.map((step): Key => {
    const frame = frames[step];
    return isSwitch ? { frame, values: [], flags: rows[step] } : { ...sampleKey(track, frame), values: rows[step] };
  });
  return spliced(track, withOnlyKeys(track, columnsOf(track.kind, keys)), range, fixedAxis);
}
