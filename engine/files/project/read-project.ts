import * as z from 'zod/mini';
import type { Blobs, Extras } from '../../../formats/container/container.ts';
import { readContainer } from '../../../formats/container/read-container.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { mapAssets, withPath } from '../../document/asset-refs.ts';
import { putKeys } from '../../document/change-keys.ts';
import type { AssetRef, Project } from '../../document/project.ts';
import { type Chunk, emptyTrack } from '../../document/track.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import { checkProject } from './check-project.ts';
import { migrate, withKeyedGravity } from './migrations.ts';
import { PACKED_ASSET, type PackedAsset } from './packed-assets.ts';
import { absolutePath } from './relative-paths.ts';
import { BYTES, CLIP, invalid, KEYS, METADATA, parse, TRACK } from './schema.ts';
import { checkKeys } from './stored-keys.ts';
import { restoreMetadata } from './stored-metadata.ts';
import { type ProjectView, VIEW } from './view.ts';

/** Tracks share columns, so a file's size alone does not bound the work of reading it. */
const MAX_KEYS = 2 ** 27;

const DATA = z.object({
  kind: z.literal('project'),
  head: METADATA,
  clips: z.array(z.extend(CLIP, { id: z.string(), tracks: z.array(z.extend(TRACK, { id: z.string(), keys: KEYS })) })),
  view: VIEW,
  thumbnail: z.optional(BYTES),
  packed: z.array(PACKED_ASSET),
});

export interface StoredProject {
  readonly project: Project;
  readonly view: ProjectView;
  readonly thumbnail?: Uint8Array<ArrayBuffer>;
  readonly extras: Extras;
  readonly blobs: Blobs;
  readonly packed: readonly PackedAsset[];
}

/** Tracks that have the same columns get the same chunks. */
function chunkReader(): (id: string, kind: TrackKind, keys: KeyColumns) => readonly Chunk[] {
  const known = new Map<string, readonly Chunk[]>();
  let count = 0;
  return (id, kind, keys) => {
    const place = kind + Object.values(keys).map(({ byteOffset, length }) => ` ${byteOffset}+${length}`);
    const shared = known.get(place);
    if (shared) return shared;
    count += keys.frames.length;
    if (count > MAX_KEYS) throw invalid('keys');
    checkKeys(id, kind, keys);
    const { chunks } = putKeys(emptyTrack(kind), keys);
    known.set(place, chunks);
    return chunks;
  };
}

function mapOf<Item extends { id: string }, Value>(items: Item[], value: (item: Item) => Value): Map<string, Value> {
  const map = new Map<string, Value>();
  for (const item of items) {
    if (map.has(item.id)) throw invalid('second', item.id);
    map.set(item.id, value(item));
  }
  return map;
}

/** Long tracks remain views into `bytes`. Given the file's absolute `path`, asset paths are made absolute too. */
export function readProject(bytes: Uint8Array, path?: string): StoredProject {
  const { version, data, extras, blobs } = readContainer(bytes);
  const { head, clips: stored, view, thumbnail, packed } = parse(DATA, migrate(data, version));
  const chunksOf = chunkReader();
  const clips = mapOf(stored, ({ id: _, tracks, ...clip }) => ({
    ...clip,
    tracks: mapOf(tracks, ({ id, keys, ...track }) => ({ ...track, chunks: chunksOf(id, track.kind, keys) })),
  }));
  const locate = (ref: AssetRef): AssetRef => withPath(ref, (relative) => absolutePath(path, relative));
  const project = mapAssets(withKeyedGravity(checkProject({ ...restoreMetadata(head), clips })), locate);
  return {
    project,
    view,
    thumbnail,
    extras,
    blobs,
    packed: packed.map((each) => ({ ...each, ref: locate(each.ref) })),
  };
}
