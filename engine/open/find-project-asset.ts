import type { AssetRef } from '../document/project.ts';
import type { PackedAsset } from '../project-file/packed-assets.ts';
import { relativePath } from '../project-file/relative-paths.ts';
import { archiveFiles } from './file-set.ts';
import { baseName, type InputFile, type ListedFile } from './input-file.ts';

/** Each read gives the same copy, so that what is loaded neither pins nor shares the project's buffer. */
function heldFile(name: string, bytes: Uint8Array): InputFile {
  let copy: Uint8Array<ArrayBuffer> | undefined;
  return {
    name,
    read: async () => (copy ??= new Uint8Array(bytes)),
    findAsset: async () => undefined,
    readmes: async () => [],
  };
}

/** An embedded asset, which goes by the place that it was packed from. */
export function packedFile({ ref, bytes, textures, readmes }: PackedAsset): InputFile {
  const byBytes = new Map(textures.map((each) => [each.bytes, heldFile(baseName(each.stored), each.bytes)]));
  const byPath = new Map(textures.map((each) => [each.stored, byBytes.get(each.bytes)]));
  return {
    ...heldFile(ref.name, bytes),
    path: ref.path,
    entry: ref.entry,
    findAsset: async (stored) => byPath.get(stored),
    readmes: async () => readmes.map(({ name, text }) => heldFile(name, new TextEncoder().encode(text))),
  };
}

/** Finds a project's assets where it says they are, or nearby. Each archive is read once. */
export function assetFinder(owner: InputFile, ownPath?: string): (ref: AssetRef) => Promise<InputFile | undefined> {
  const archives = new Map<string, readonly ListedFile[]>();

  async function entriesOf(stored: string): Promise<readonly ListedFile[]> {
    const archive = await owner.findAsset(stored, '');
    return archive && archive.entry === undefined ? archiveFiles(archive, await archive.read()) : [];
  }

  return async ({ name, hash, path, entry }) => {
    if (path === undefined) return owner.findAsset(name, hash);
    const stored = relativePath(ownPath, path);
    if (entry === undefined) return owner.findAsset(stored, hash);
    if (!archives.has(stored)) archives.set(stored, await entriesOf(stored));
    const inArchive = archives.get(stored)?.find((listed) => listed.relativePath === entry)?.file;
    // The archive may have been unpacked since.
    return inArchive ?? owner.findAsset(entry, hash);
  };
}
