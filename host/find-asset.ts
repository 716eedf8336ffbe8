import { dirname, isAbsolute, join, parse, resolve, sep } from 'node:path';
import { hasMagic } from '../formats/container/prefix.ts';
import { misreadings } from '../formats/names/misreadings.ts';
import { hasRawBytes } from '../formats/names/raw-names.ts';
import { extensionOf, isAssetName, isReadmeName } from '../formats/paths/asset-types.ts';
import type { FileTree, TreeEntry } from '../formats/paths/file-tree.ts';
import { findAsset, findFromRoot } from '../formats/paths/find-asset.ts';
import { type DiskEntry, listFolder, resolveLinks } from './disk.ts';
import { readFileStart } from './read-file.ts';
import { hasSha256 } from './sha256.ts';

const MAX_READMES = 16;
/** The most files of the right name that are read in search of the right hash. */
const MAX_NAMESAKES = 8;
/** `findAsset` returns only assets, so archives are listed to it with a model's extension added. */
const AS_ASSET = '.x';

type DiskTrees = (root: string) => FileTree;

/**
 * The path of the asset that the model or project at `ownerPath` names: one with the `hash` if there is one
 * nearby, or else the nearest. Only a project may name a zip archive. Read it with `readInputFile`, which
 * understands the names that are not UTF-8.
 */
export async function findAssetOnDisk(
  ownerPath: string,
  storedPath: string,
  hash?: string,
): Promise<string | undefined> {
  const isArchive = extensionOf(storedPath) === 'zip';
  if (isArchive && !(await readFileStart(ownerPath, 8).then(hasMagic, () => false))) return undefined;
  const passedOver = new Set<string>();
  const treeAt = diskTrees(isArchive, passedOver);
  while (passedOver.size < MAX_NAMESAKES) {
    const found = await search(treeAt, ownerPath, isArchive ? storedPath + AS_ASSET : storedPath);
    if (found === undefined) break;
    if (isArchive) return found.slice(0, -AS_ASSET.length);
    if (!hash || (await hasSha256(found, hash))) return found;
    if (passedOver.has(found)) break;
    passedOver.add(found);
  }
  return [...passedOver][0];
}

async function search(diskTree: DiskTrees, ownerPath: string, storedPath: string): Promise<string | undefined> {
  // A UNC path is never followed: merely accessing it would make Windows sign in to that server.
  if (isAbsolute(storedPath) && !/^[\\/]{2}/.test(storedPath)) {
    const root = resolve(parse(storedPath).root);
    const found = await findFromRoot(diskTree(root), storedPath);
    if (found !== undefined) return join(root, found);
  }
  const owner = resolve(ownerPath);
  const beside = await findBeside(diskTree, owner, storedPath);
  if (beside !== undefined) return beside;
  const realOwner = await resolveLinks(owner).catch(() => owner);
  return realOwner === owner ? undefined : findBeside(diskTree, realOwner, storedPath);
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

async function findBeside(diskTree: DiskTrees, owner: string, storedPath: string): Promise<string | undefined> {
  const { root } = parse(owner);
  const found = await findAsset(diskTree(root), owner.slice(root.length).replaceAll(sep, '/'), storedPath);
  return found === undefined ? undefined : join(root, found);
}

/** Makes trees that cache their listings, for one search only. A link to a file is listed only if it is an asset. */
function diskTrees(showsArchives: boolean, hidden: ReadonlySet<string>): DiskTrees {
  const listings = new Map<string, readonly TreeEntry[]>();
  const shown = (entry: DiskEntry): TreeEntry[] => {
    const name = entry.target ?? entry.name;
    const isShown = entry.target === undefined || isAssetName(name);
    if (entry.isFolder || !showsArchives) return entry.isFolder || isShown ? [entry] : [];
    return extensionOf(name) === 'zip' ? [{ name: entry.name + AS_ASSET, isFolder: false }] : [];
  };
  return (root) => ({
    start: (path, length) => readFileStart(join(root, path), length),
    async list(folder: string): Promise<readonly TreeEntry[]> {
      const path = join(root, folder);
      const entries = listings.get(path) ?? (await listFolder(path).catch(() => [])).flatMap(shown);
      listings.set(path, entries);
      return hidden.size === 0 ? entries : entries.filter(({ name }) => !hidden.has(join(path, name)));
    },
  });
}
