import { detectKind } from '../detect/detect-kind.ts';
import { matchName, trimName, type WantedName } from '../names/match-name.ts';
import { extensionOf, isAssetName, isBufferName, isImageName, isJunkName } from './asset-types.ts';
import { childPath, type FileTree, parentPath } from './file-tree.ts';
import { parseStoredPath, type StoredPath } from './stored-path.ts';

const MAX_CLIMBS = 3;
const MAX_DEPTH = 3;
/** The most folders searched below the owner's folder, and again below its parent. */
const MAX_FOLDERS = 128;
/** The most trailing folders of a stored path that are tried. */
const MAX_ENDING = 8;
/** How many folders that differ only in case or encoding are followed at once. */
const MAX_TWINS = 4;
const PICTURE_HEADER_BYTES = 32;

/**
 * Finds in `tree` the asset that the file at `ownerPath` refers to. It tries the path as stored, then ever shorter
 * suffixes of it in nearby folders. It returns only known asset types, or files of any name that hold an image.
 */
export async function findAsset(tree: FileTree, ownerPath: string, storedPath: string): Promise<string | undefined> {
  const isGltf = ['gltf', 'glb', 'vrma'].includes(extensionOf(ownerPath));
  if (isGltf && isBufferName(storedPath)) return findBuffer(tree, ownerPath, storedPath);
  const stored = parseStoredPath(storedPath);
  if (stored === undefined) return undefined;
  const home = parentPath(ownerPath);
  const asStored = stored.isAbsolute
    ? undefined
    : await follow(tree, climb(home, stored.climbs), stored.folders, [stored.file, ...stored.converted]);
  return asStored ?? (await searchNearby(tree, home, stored));
}

/** Follows only the exact path, since a search could find another download's `scene.bin`. */
async function findBuffer(tree: FileTree, ownerPath: string, storedPath: string): Promise<string | undefined> {
  const stored = parseStoredPath(storedPath);
  if (!stored || stored.isAbsolute || stored.climbs > 0) return undefined;
  return follow(tree, parentPath(ownerPath), stored.folders, [stored.file], isBufferName);
}

/** The asset at a stored absolute path, for a tree whose root is the root of that path. Nothing is searched for. */
export async function findFromRoot(tree: FileTree, storedPath: string): Promise<string | undefined> {
  const stored = parseStoredPath(storedPath);
  return stored && follow(tree, '', stored.folders, [stored.file]);
}

async function searchNearby(tree: FileTree, home: string, stored: StoredPath): Promise<string | undefined> {
  const isImage = isImageName(stored.file.name) || !isAssetName(stored.file.name);
  const mayLeaveHome = stored.isAbsolute || !isImage;
  const above = mayLeaveHome ? Array.from({ length: MAX_CLIMBS }, (_, index) => climb(home, index + 1)) : [];
  const longest = Math.min(stored.folders.length, MAX_ENDING);
  const endings = Array.from({ length: longest }, (_, cut) => stored.folders.slice(cut - longest));

  const moved = await firstMatch(tree, [home, ...above], endings, [stored.file]);
  if (moved !== undefined) return moved;

  const below = await foldersFrom(tree, home);
  const beside = mayLeaveHome ? await foldersFrom(tree, parentPath(home)) : [];
  // Models share texture names such as `tex/face.png`, so images are never taken from sibling folders.
  const bases = Array.from(new Set(isImage ? [...below, ...above.slice(0, 1)] : [...below, ...above, ...beside]));
  return (
    (await firstMatch(tree, bases, [...endings, []], [stored.file])) ??
    (await firstMatch(tree, below, [...endings, []], stored.converted))
  );
}

async function firstMatch(
  tree: FileTree,
  bases: readonly string[],
  endings: readonly (readonly WantedName[])[],
  files: readonly WantedName[],
): Promise<string | undefined> {
  for (const ending of endings) {
    for (const base of bases) {
      const found = await follow(tree, base, ending, files);
      if (found !== undefined) return found;
    }
  }
  return undefined;
}

/** Goes down `folders` from `base`, and takes the first of `files` that is there. */
async function follow(
  tree: FileTree,
  base: string,
  folders: readonly WantedName[],
  files: readonly WantedName[],
  isKnown = isAssetName,
): Promise<string | undefined> {
  let places = [base];
  for (const folder of folders) {
    const next: string[] = [];
    for (const place of places) {
      for (const entry of matchName(await tree.list(place), folder)) {
        if (entry.isFolder && next.length < MAX_TWINS) next.push(childPath(place, entry.name));
      }
    }
    places = next;
  }
  for (const file of files) {
    for (const place of places) {
      for (const { name, isFolder } of matchName(await tree.list(place), file)) {
        const path = childPath(place, name);
        if (!isFolder && (isKnown(trimName(name)) || (await holdsPicture(tree, path)))) return path;
      }
    }
  }
  return undefined;
}

async function holdsPicture(tree: FileTree, path: string): Promise<boolean> {
  const start = await tree.start?.(path, PICTURE_HEADER_BYTES).catch(() => undefined);
  return start !== undefined && detectKind(start.subarray(0, PICTURE_HEADER_BYTES)) === 'image';
}

/** `top` and a bounded number of the folders below it, nearest first. */
async function foldersFrom(tree: FileTree, top: string): Promise<string[]> {
  const folders = [{ path: top, depth: 0 }];
  for (const { path, depth } of folders) {
    if (depth === MAX_DEPTH || folders.length === MAX_FOLDERS) break;
    const children = (await tree.list(path)).filter((entry) => entry.isFolder && !isJunkName(entry.name));
    const names = children.map((entry) => entry.name).sort();
    for (const name of names.slice(0, MAX_FOLDERS - folders.length)) {
      folders.push({ path: childPath(path, name), depth: depth + 1 });
    }
  }
  return folders.map((folder) => folder.path);
}

function climb(folder: string, steps: number): string {
  return steps === 0 ? folder : climb(parentPath(folder), steps - 1);
}
