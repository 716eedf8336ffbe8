import { KEY_LAYOUTS, type KeyColumns, type KeyLayout } from '../../formats/vmd/vmd.ts';

export const TRACK_LAYOUTS = {
  ...KEY_LAYOUTS,
  /** Position xyz, Euler angles xyz in radians, scale, opacity. Flags: shown, casts a shadow. */
  accessory: { values: 8, curves: 0, flags: 2 },
  /** What a bone, the camera or an accessory follows from this key on: an index into `Project.anchors`, or -1. */
  parent: { values: 1, curves: 0, flags: 0 },
} as const satisfies Record<string, KeyLayout>;

export type TrackKind = keyof typeof TRACK_LAYOUTS;
export type TrackId = string;

/** A run of keys, never empty, in rising frame order. Revisions share chunks: never write into one. */
export type Chunk = KeyColumns;

/** The most keys in a chunk, and so the most that changing one key copies. */
export const CHUNK_KEYS = 128;

export interface Track {
  readonly kind: TrackKind;
  /** The bone or morph. Empty for the kinds that a clip has one of. */
  readonly name: string;
  /** The name as a VMD stored it, which export writes back. */
  readonly nameBytes?: Uint8Array;
  /** An edit has left it with only rest values, and in an upper layer it still hides what is below. */
  readonly overrides?: boolean;
  readonly chunks: readonly Chunk[];
}

/** Tracks without a name are looked up for every frame, so their ids and empty forms are made once. */
const UNNAMED = new Map(
  (Object.keys(TRACK_LAYOUTS) as TrackKind[]).map((kind) => [
    kind,
    { id: `${kind}:`, empty: { kind, name: '', chunks: [] } },
  ]),
);

export function trackId(kind: TrackKind, name = ''): TrackId {
  return (name === '' && UNNAMED.get(kind)?.id) || `${kind}:${name}`;
}

export function emptyTrack(kind: TrackKind, name = ''): Track {
  return (name === '' && UNNAMED.get(kind)?.empty) || { kind, name, chunks: [] };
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

/** Kinds whose values hold until the next key. Flags always do. */
export function holdsValues(kind: TrackKind): boolean {
  return kind === 'shadow' || kind === 'parent' || kind === 'visibility' || kind === 'ik';
}
