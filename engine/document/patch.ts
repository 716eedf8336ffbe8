import { type Clip, type ClipId, EMPTY_CLIP } from './clip.ts';
import type { Metadata, Project } from './project.ts';
import { type Chunk, chunkBytes, type Track, type TrackHeader, type TrackId } from './track.ts';

/** A run of the old track's chunks that the new track reuses. */
export type KeptChunks = readonly [start: number, count: number];

export interface TrackPatch extends TrackHeader {
  readonly chunks: readonly (Chunk | KeptChunks)[];
}

export interface ClipPatch extends Omit<Clip, 'tracks'> {
  readonly tracks: MapPatch<TrackId, TrackPatch>;
}

export interface MapPatch<Id, Change> {
  readonly changed: readonly (readonly [Id, Change])[];
  /** The map's ids after the patch, in order. Absent if they are unchanged. */
  readonly ids?: readonly Id[];
}

/** The difference between two revisions. Its size depends on the change, not on the size of the document. */
export interface Patch {
  /** Everything except the clips. Absent if none of it changed. */
  readonly metadata?: Metadata;
  readonly clips: MapPatch<ClipId, ClipPatch>;
}

function diffMaps<Id, Value, Change>(
  from: ReadonlyMap<Id, Value>,
  to: ReadonlyMap<Id, Value>,
  diff: (from: Value | undefined, to: Value) => Change,
): MapPatch<Id, Change> {
  if (from === to) return { changed: [] };
  const changed: [Id, Change][] = [];
  for (const [id, value] of to) if (from.get(id) !== value) changed.push([id, diff(from.get(id), value)]);
  const [before, ids] = [[...from.keys()], [...to.keys()]];
  const sameIds = before.length === ids.length && ids.every((id, index) => id === before[index]);
  return sameIds ? { changed } : { changed, ids };
}

function patchMap<Id, Value, Change>(
  from: ReadonlyMap<Id, Value>,
  { changed, ids }: MapPatch<Id, Change>,
  apply: (from: Value | undefined, change: Change) => Value,
): ReadonlyMap<Id, Value> {
  if (changed.length === 0 && !ids) return from;
  const patched = new Map(from);
  for (const [id, change] of changed) patched.set(id, apply(from.get(id), change));
  return ids ? new Map(ids.map((id) => [id, patched.get(id) as Value])) : patched;
}

function diffTracks(from: Track | undefined, to: Track): TrackPatch {
  const old = from?.chunks ?? [];
  const chunks: (Chunk | [number, number])[] = [];
  let at = 0;
  for (const chunk of to.chunks) {
    while (at < old.length && old[at].frames[0] < chunk.frames[0]) at++;
    const run = chunks.at(-1);
    if (old[at] !== chunk) chunks.push(chunk);
    else if (Array.isArray(run) && run[0] + run[1] === at) run[1]++;
    else chunks.push([at, 1]);
  }
  return { ...to, chunks };
}

function patchTrack(from: Track | undefined, patch: TrackPatch): Track {
  const old = from?.chunks ?? [];
  const chunks = patch.chunks.flatMap((part) => ('frames' in part ? part : old.slice(part[0], part[0] + part[1])));
  return { ...patch, chunks };
}

/** Skips whatever the two projects share by reference. */
export function diffProjects(from: Project, to: Project): Patch {
  const { clips: _, ...metadata } = to;
  const fields = [...Object.keys(from), ...Object.keys(to)] as (keyof Project)[];
  const sameMetadata = fields.every((field) => field === 'clips' || from[field] === to[field]);
  const clips = diffMaps(from.clips, to.clips, (old = EMPTY_CLIP, clip) => ({
    ...clip,
    tracks: diffMaps(old.tracks, clip.tracks, diffTracks),
  }));
  return sameMetadata ? { clips } : { metadata, clips };
}

export function applyPatch(from: Project, patch: Patch): Project {
  const clips = patchMap(from.clips, patch.clips, (old = EMPTY_CLIP, change) => ({
    ...change,
    tracks: patchMap(old.tracks, change.tracks, patchTrack),
  }));
  return { ...(patch.metadata ?? from), clips };
}

/** The approximate bytes that the JavaScript engine uses for an object or a typed array's header. */
const OBJECT_BYTES = 224;

/** An estimate of the memory that the patch holds. */
export function patchBytes({ metadata, clips }: Patch): number {
  let bytes = OBJECT_BYTES * (2 + (metadata?.actors.length ?? 0));
  // Revisions share the blocks, but not the rows that list them.
  for (const { face } of metadata?.actors ?? []) bytes += 8 * (face?.syllables.length ?? 0);
  for (const [, { tracks }] of clips.changed) {
    bytes += OBJECT_BYTES + 8 * (tracks.ids?.length ?? 0);
    for (const [, track] of tracks.changed) {
      for (const part of track.chunks) bytes += 'frames' in part ? chunkBytes(part) + 8 * OBJECT_BYTES : OBJECT_BYTES;
    }
  }
  return bytes;
}
