import { parentPath } from '../../../formats/paths/file-tree.ts';
import type { AssetRef } from '../../document/project.ts';
import type { PackedAsset } from '../project/packed-assets.ts';
import { pathBetween, relativePath } from '../project/relative-paths.ts';
import { archiveFiles, findEntry } from './file-set.ts';
import { baseName, type InputFile, type ListedFile } from './input-file.ts';
import { placeOf } from './place-of.ts';

/** Copies the bytes once, so that the loaded asset neither shares the project's buffer nor keeps it alive. */
function heldFile(name: string, bytes: Uint8Array): InputFile {
  let copy: Uint8Array<ArrayBuffer> | undefined;
  return {
    name,
    read: async () => (copy ??= new Uint8Array(bytes)),
    findAsset: async () => undefined,
    readmes: async () => [],
  };
}

/** An embedded asset as a file. It keeps the path that it was packed from. */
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

export interface FoundAsset {
  readonly file: InputFile;
  /** True if the file is in the folder that the project names, and not merely nearby. */
  readonly isInPlace: boolean;
}

function folderOf(path: string): string {
  return parentPath(path.replaceAll('\\', '/')).normalize('NFC').toLowerCase();
}

/** Returns a function that finds a project's assets at their stored paths, or nearby. Each archive is read once. */
export function assetFinder(owner: InputFile, ownPath?: string): (ref: AssetRef) => Promise<FoundAsset | undefined> {
  const archives = new Map<string, readonly ListedFile[]>();

  async function entriesOf(stored: string): Promise<readonly ListedFile[]> {
    const archive = await owner.findAsset(stored, '');
    return archive && archive.entry === undefined ? archiveFiles(archive, await archive.read()) : [];
  }

  async function find(ref: AssetRef, stored: string): Promise<InputFile | undefined> {
    if (ref.entry === undefined) return owner.findAsset(stored, ref.hash);
    if (!archives.has(stored)) archives.set(stored, await entriesOf(stored));
    // The archive may have been unpacked since.
    return (await findEntry(archives.get(stored) ?? [], ref)) ?? owner.findAsset(ref.entry, ref.hash);
  }

  return async (ref) => {
    const stored = ref.path === undefined ? ref.name : relativePath(ownPath, ref.path);
    const file = await find(ref, stored);
    if (!file) return undefined;
    const wanted = folderOf(placeOf({ ...ref, path: stored }));
    const places = [placeOf(file), pathBetween(placeOf(owner), placeOf(file))];
    return { file, isInPlace: places.some((place) => folderOf(place) === wanted) };
  };
}

/**
 * Returns a function that looks for other missing files, assuming that they moved together with the one that was at
 * `from` and is now `found`. `chosen` is that file, or the archive that holds it.
 */
export async function neighbourFinder(
  chosen: InputFile,
  found: AssetRef,
  from: string,
): Promise<(place: string, hash: string) => Promise<InputFile | undefined>> {
  const owner = found.entry === undefined ? chosen : await findEntry(archiveFiles(chosen, await chosen.read()), found);
  return async (place, hash) => owner?.findAsset(pathBetween(from, place), hash);
}
