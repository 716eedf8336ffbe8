import { keyCount, lastFrameOfTrack, type Track, type TrackId } from './track.ts';
import { kindsWhere, type TrackKind } from './track-kinds.ts';

export type ClipId = string;

/** The model proportions that a motion or shot is made for. */
export interface Fit {
  /** The hash of one of `Project.bodies`. */
  readonly body: string;
  /** The scale of the dance's root travel, relative to the motion as first opened. */
  readonly travel: number;
}

export interface Clip {
  /** The names of the files that the clip came from. */
  readonly name: string;
  /** The model name in the VMD's header. Export writes it back if no model is loaded. */
  readonly modelName?: Uint8Array;
  /** The body that the clip was last fitted to. */
  readonly fit?: Fit;
  /** No track is empty. Tracks are bound to a model only when evaluated. */
  readonly tracks: ReadonlyMap<TrackId, Track>;
}

export const EMPTY_CLIP: Clip = { name: '', tracks: new Map() };

/** The parts of a VMD that import and export choose from. `all` is a model's motion and morphs. */
export type TrackGroup = 'all' | 'motion' | 'morphs' | 'camera';

const kindsInVmd = (part: TrackGroup): TrackKind[] => kindsWhere(({ vmd }) => vmd === part);

export const TRACK_GROUPS: Readonly<Record<TrackGroup, readonly TrackKind[]>> = {
  all: [...kindsInVmd('motion'), ...kindsInVmd('morphs')],
  motion: kindsInVmd('motion'),
  morphs: kindsInVmd('morphs'),
  camera: kindsInVmd('camera'),
};

/** Sets tracks and drops those left empty. Returns the same clip if nothing changes. */
export function withTracks(clip: Clip, changes: Iterable<readonly [TrackId, Track | undefined]>): Clip {
  let tracks: Map<TrackId, Track> | undefined;
  for (const [id, given] of changes) {
    const track = given?.chunks.length ? given : undefined;
    if ((tracks ?? clip.tracks).get(id) === track) continue;
    tracks ??= new Map(clip.tracks);
    if (track) tracks.set(id, track);
    else tracks.delete(id);
  }
  return tracks ? { ...clip, tracks } : clip;
}

export function mapTracks(clip: Clip, change: (track: Track, id: TrackId) => Track | undefined): Clip {
  function* changes(): Generator<[TrackId, Track | undefined]> {
    for (const [id, track] of clip.tracks) yield [id, change(track, id)];
  }
  return withTracks(clip, changes());
}

export function filterTracks(clip: Clip, keeps: (track: Track, id: TrackId) => boolean): Clip {
  return mapTracks(clip, (track, id) => (keeps(track, id) ? track : undefined));
}

export function onlyKinds(clip: Clip, kinds: readonly TrackKind[]): Clip {
  return filterTracks(clip, ({ kind }) => kinds.includes(kind));
}

export function countKeys(clip: Clip, kinds?: readonly TrackKind[]): number {
  let count = 0;
  for (const track of clip.tracks.values()) if (!kinds || kinds.includes(track.kind)) count += keyCount(track);
  return count;
}

export function lastFrameOfClip(clip: Clip): number {
  let last = 0;
  for (const track of clip.tracks.values()) last = Math.max(last, lastFrameOfTrack(track));
  return last;
}
