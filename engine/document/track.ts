import type { KeyColumns } from '../../formats/vmd/vmd.ts';
import { byKind, type TrackKind } from './track-kinds.ts';

export type TrackId = string;

/** A run of keys, never empty, in rising frame order. Revisions share chunks: never write into one. */
export type Chunk = KeyColumns;

/** The maximum number of keys in a chunk, which bounds how much is copied when one key changes. */
export const CHUNK_KEYS = 128;

export interface Track {
  readonly kind: TrackKind;
  /** The name of the bone or morph. Empty for kinds that occur only once in a clip. */
  readonly name: string;
  /** The name as a VMD stored it, which export writes back. */
  readonly nameBytes?: Uint8Array;
  /** Set when an edit leaves only rest values in the track, so that it still overrides lower layers. */
  readonly overrides?: boolean;
  readonly chunks: readonly Chunk[];
}

/** Tracks without a name are looked up for every frame, so their ids and empty forms are made once. */
const UNNAMED = byKind((_, kind) => ({ id: `${kind}:`, empty: { kind, name: '', chunks: [] } }));

export function trackId(kind: TrackKind, name = ''): TrackId {
  return name === '' ? UNNAMED[kind].id : `${kind}:${name}`;
}

export function emptyTrack(kind: TrackKind, name = ''): Track {
  return name === '' ? UNNAMED[kind].empty : { kind, name, chunks: [] };
}

/** A track's kind and name, without its keys. */
export type TrackHeader = Omit<Track, 'chunks'>;

export function withoutKeys(track: TrackHeader): Track {
  return { ...track, chunks: [] };
}

export function keyCount(track: Track | undefined): number {
  return track?.chunks.reduce((count, chunk) => count + chunk.frames.length, 0) ?? 0;
}

export function lastFrameOfChunk(chunk: Chunk): number {
  return chunk.frames[chunk.frames.length - 1];
}

export function lastFrameOfTrack(track: Track): number {
  return track.chunks.length === 0 ? 0 : lastFrameOfChunk(track.chunks[track.chunks.length - 1]);
}

export function chunkBytes(chunk: Chunk): number {
  return chunk.frames.byteLength + chunk.values.byteLength + chunk.curves.byteLength + chunk.flags.byteLength;
}
