import { atOnce, type Steps } from '../../../formats/base/steps.ts';
import type { Blobs, Extras } from '../../../formats/container/container.ts';
import { writingContainer } from '../../../formats/container/write-container.ts';
import { mapAssets, withPath } from '../../document/asset-refs.ts';
import type { AssetRef, Project } from '../../document/project.ts';
import type { Chunk } from '../../document/track.ts';
import { type AssetBytes, packAssets } from './packed-assets.ts';
import { relativePath } from './relative-paths.ts';
import { type StoredKeys, storeKeys } from './stored-keys.ts';
import { storeMetadata } from './stored-metadata.ts';
import type { ProjectView } from './view.ts';

export interface ProjectToWrite {
  readonly project: Project;
  readonly view?: ProjectView;
  /** A small PNG or JPEG. */
  readonly thumbnail?: Uint8Array;
  readonly extras?: Extras;
  readonly blobs?: Blobs;
  /** Every loaded model, image, song and video. Those that the project does not refer to are ignored. */
  readonly assets?: Iterable<AssetBytes>;
  /** True embeds every asset, and false only those with no path. By default, embedded assets stay embedded. */
  readonly pack?: boolean;
  /** The absolute path that the file will have. Asset paths are stored relative to it. */
  readonly path?: string;
}

export function writeProject(given: ProjectToWrite): Uint8Array<ArrayBuffer> {
  return atOnce(writingProject(given));
}

export function* writingProject(given: ProjectToWrite): Steps<Uint8Array<ArrayBuffer>> {
  const { project, view = { frame: 0 }, thumbnail, extras, blobs, assets = [], pack, path } = given;
  const store = (ref: AssetRef): AssetRef => withPath(ref, (full) => relativePath(path, full));
  const { clips: _, ...metadata } = mapAssets(project, store);
  const stored = new Map<readonly Chunk[], StoredKeys>();
  const clips = Array.from(project.clips, ([id, { tracks, ...clip }]) => ({
    ...clip,
    id,
    tracks: Array.from(tracks, ([trackId, { chunks, ...track }]) => {
      if (!stored.has(chunks)) stored.set(chunks, storeKeys(chunks));
      return { ...track, id: trackId, keys: stored.get(chunks) };
    }),
  }));
  const packed = packAssets(project, assets, pack).map((asset) => ({ ...asset, ref: store(asset.ref) }));
  return yield* writingContainer({
    data: { kind: 'project', head: storeMetadata(metadata), clips, view, thumbnail, packed },
    extras,
    blobs,
  });
}
