import { dirname, isAbsolute, join, parse, resolve, sep } from 'node:path';
import { isAssetName, isReadmeName } from '../formats/paths/asset-types.ts';
import { type FileTree, findAsset, findFromRoot, type TreeEntry } from '../formats/paths/find-asset.ts';
import { misreadings } from '../formats/paths/misreadings.ts';
import { hasRawBytes } from '../formats/paths/raw-names.ts';
import { listFolder, resolveLinks } from './disk.ts';

const MAX_READMES = 16;

/**
 * The path of the asset that the model or project at `ownerPath` names. Read it with `readInputFile`, which
 * understands the names that are not UTF-8.
 */
export async function findAssetOnDisk(ownerPath: string, storedPath: string): Promise<string | undefined> {
  // A server's path is never followed: merely asking for it would make Windows sign in there.
  if (isAbsolute(storedPath) && !/^[\\/]{2}/.test(storedPath)) {
    const root = resolve(parse(storedPath).root);
    const found = await findFromRoot(diskTree(root), storedPath);
    if (found !== undefined) return join(root, found);
  }
  const owner = resolve(ownerPath);
  const beside = await findBeside(owner, storedPath);
  if (beside !== undefined) return beside;
  const realOwner = await resolveLinks(owner).catch(() => owner);
  return realOwner === owner ? undefined : findBeside(realOwner, storedPath);
}

/** The paths of the readme texts in a file's folder. */
export async function findReadmesOnDisk(ownerPath: string): Promise<string[]> {
  const folder = dirname(resolve(ownerPath));
  const entries = await listFolder(folder).catch(() => []);
  const isReadme = (name: string): boolean => (hasRawBytes(name) ? misreadings(name) : [name]).some(isReadmeName);
  return entries
    .filter((entry) => !entry.isFolder && entry.target === undefined && isReadme(entry.name))
    .map((entry) => join(folder, entry.name))
    .sort()
    .slice(0, MAX_READMES);
}

async function findBeside(owner: string, storedPath: string): Promise<string | undefined> {
  const { root } = parse(owner);
  const found = await findAsset(diskTree(root), owner.slice(root.length).replaceAll(sep, '/'), storedPath);
  return found === undefined ? undefined : join(root, found);
}

/** Remembers its listings, so it serves one search only. A link to a file counts only if it leads to an asset. */
function diskTree(root: string): FileTree {
  const listings = new Map<string, readonly TreeEntry[]>();
  return {
    async list(folder: string): Promise<readonly TreeEntry[]> {
      const known = listings.get(folder);
      if (known !== undefined) return known;
      const all = await listFolder(join(root, folder)).catch(() => []);
      const entries = all.filter((entry) => entry.isFolder || isAssetName(entry.target ?? entry.name));
      listings.set(folder, entries);
      return entries;
    },
  };
}
