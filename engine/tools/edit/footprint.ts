import { memoize } from '../../../formats/base/memoize.ts';
import { extentIn, frameFrom, keyAtOrBefore } from '../../document/find-keys.ts';
import { userOf } from '../../document/library.ts';
import { type ActorId, clipOf, lastFrameOfProject, type Project, SCENE_CLIP } from '../../document/project.ts';
import { ALL_FRAMES, type FrameRange, type FrameRanges, NO_END, uniteRanges } from '../../document/ranges.ts';
import type { TrackRef } from '../../document/select-keys.ts';
import { selectedRanges, selectedTracks } from '../../document/selection.ts';
import { type Track, trackId } from '../../document/track.ts';
import { holdsValues, type TrackKind } from '../../document/track-kinds.ts';
import { cameraTrack, shotAt, shotsOf } from '../../playback/scene/shots.ts';
import { boundItem } from '../../playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import type { EditState, Footprint, Reach } from './define-edit.ts';

/** The footprint of an edit that does not affect playback. */
export const nothing = (): Footprint => [];

export function ofCamera(...ranges: FrameRange[]): Footprint {
  return [{ kind: 'camera', ranges: uniteRanges(ranges) }];
}

export function ofActor(actor: ActorId | undefined, ranges: FrameRanges = ALL_FRAMES, kind?: TrackKind): Footprint {
  return actor === undefined ? [] : [{ actor, kind, ranges }];
}

export function ofWholeScene({ actors }: Project): Footprint {
  return [{ ranges: ALL_FRAMES }, ...actors.flatMap(({ id }) => ofActor(id))];
}

/** The frames of the shots from the one containing `first` to the one containing `last`. The last shot has no end. */
export function framesOfShots(project: Project, first: number, last = first): FrameRange {
  const shots = shotsOf(project);
  const end = shotAt(shots, last);
  return [shotAt(shots, first).first, end.index === shots.length - 1 ? NO_END : end.last];
}

/** The footprint of the shot that contains `frame`. */
export function ofShot({ project }: EditState, { frame }: { readonly frame: number }): Footprint {
  return ofCamera(framesOfShots(project, frame));
}

/** A track, whether or not it has keys yet. */
export interface TrackPlace extends TrackRef {
  readonly track: Pick<Track, 'kind' | 'name'>;
}

/** The channel that a track drives. Undefined for a clip that nothing plays. */
export function channelOf(project: Project, models: Models, place: TrackPlace): Omit<Reach, 'ranges'> | undefined {
  const { clip, id, track } = place;
  if (clip === SCENE_CLIP) return { kind: track.kind === 'parent' ? 'camera' : track.kind };
  const actor = userOf(project, clip);
  const bound = boundItem(clipOf(project, clip), modelOf(models, actor), id);
  return actor && { actor: actor.id, kind: track.kind, name: (bound ?? track).name };
}

export function ofTracks(
  project: Project,
  models: Models,
  parts: readonly (TrackPlace & { readonly ranges: FrameRanges })[],
): Footprint {
  return parts.flatMap((part) => {
    const channel = channelOf(project, models, part);
    return channel && part.ranges.length > 0 ? { ...channel, ranges: part.ranges } : [];
  });
}

/** The frames between the neighbours of the keys in a range. */
export function betweenNeighbours(track: Track, [first, last]: FrameRange): FrameRange {
  const start = holdsValues(track.kind) ? first : (keyAtOrBefore(track, first - 1)?.frame ?? -1) + 1;
  return [start, Math.min(NO_END, frameFrom(track, last + 1) - 1)];
}

/** The frames that keys in a range affect: up to their neighbours, and for the camera only within their shots. */
export function reachOfKeys(project: Project, track: Track, range: FrameRange): FrameRange {
  const [first, last] = betweenNeighbours(track, range);
  if (track.kind !== 'camera') return [first, last];
  const shots = framesOfShots(project, ...range);
  return [Math.max(first, shots[0]), Math.min(last, shots[1])];
}

/** The footprint of one key, whether or not it exists yet. */
export function ofKey(project: Project, models: Models, place: TrackRef & { track: Track }, frame: number): Footprint {
  return ofTracks(project, models, [{ ...place, ranges: [reachOfKeys(project, place.track, [frame, frame])] }]);
}

export function reachOfRanges(project: Project, track: Track, ranges: FrameRanges): FrameRanges {
  const extents = ranges.map((range) => extentIn(track, [range])).filter((extent) => extent !== undefined);
  return uniteRanges(extents.map((extent) => reachOfKeys(project, track, extent)));
}

/** The footprint of the selected keys. If the params have a `range`, it is exactly those frames instead. */
export function ofSelection({ project, selection }: EditState, params: unknown, models: Models): Footprint {
  const { range, kind } = params as { readonly range?: FrameRange; readonly kind?: TrackKind };
  const parts = selectedTracks(project, selection)
    .filter(({ track }) => (kind ?? track.kind) === track.kind)
    .map((part) => ({
      ...part,
      ranges: range ? [heldToEnd(project, range)] : reachOfRanges(project, part.track, part.ranges),
    }));
  return ofTracks(project, models, parts);
}

const cachedLastFrame = memoize(lastFrameOfProject);

/** Makes a range open-ended if it reaches the scene's end, so that its last value holds afterwards. */
export function heldToEnd(project: Project, range: FrameRange): FrameRange {
  return range[1] >= cachedLastFrame(project) ? [range[0], NO_END] : range;
}

/** The range from the first selected camera key to the last. */
export function selectedCamera({ project, selection }: EditState): FrameRange | undefined {
  return extentIn(cameraTrack(project), selectedRanges(selection, SCENE_CLIP, trackId('camera')));
}

export function atFrameOf(_: EditState, { frame }: { readonly frame: number }): FrameRange {
  return [frame, frame];
}

/** The shared fields of edits that act on the selected keys. */
export const AT_SELECTION = { aim: selectedCamera, changesSelection: true } as const;

/** The shared fields of edits that change only the values of the selected keys. */
export const ON_SELECTION = { ...AT_SELECTION, inTimeline: true, footprint: ofSelection } as const;

/** Returns a function that gives the frames that a footprint covers for one channel. */
export function rangeFinder(footprint: Footprint): (channel: Omit<Reach, 'ranges'>) => FrameRanges {
  const keyOf = (actor?: ActorId, kind?: TrackKind, name?: string): string => JSON.stringify([actor, kind, name]);
  const table = new Map<string, FrameRanges>();
  for (const { actor, kind, name, ranges } of footprint)
    table.set(keyOf(actor, kind, name), [...(table.get(keyOf(actor, kind, name)) ?? []), ...ranges]);
  return ({ actor, kind, name }) =>
    uniteRanges([keyOf(actor), keyOf(actor, kind), keyOf(actor, kind, name)].flatMap((key) => table.get(key) ?? []));
}

/** The shared fields of edits that change only the shot at `frame`. */
export const ON_SHOT = { footprint: ofShot, aim: atFrameOf, notesShots: true } as const;
