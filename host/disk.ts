import { type PathLike, realpathSync } from 'node:fs';
import { lstat, readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { bytesOfName, hasRawBytes, nameFromBytes } from '../formats/names/raw-names.ts';
import type { TreeEntry } from '../formats/paths/file-tree.ts';

export interface DiskEntry extends TreeEntry {
  /** The resolved target, if the entry is a symbolic link. */
  readonly target?: string;
}

/** A path as `node:fs` takes it: names that are not UTF-8 get their bytes back. */
export function diskPath(path: string): PathLike {
  return hasRawBytes(path) ? Buffer.from(bytesOfName(path)) : path;
}

export async function resolveLinks(path: string): Promise<string> {
  // The system's own call keeps names that are not UTF-8, but fails on Windows' RAM disks and other virtual drives.
  // Node's walk along the path works there, and throws the same error for a file that is really absent.
  return realpath(diskPath(path), { encoding: 'buffer' }).then(nameFromBytes, () => realpathSync(path));
}

/** The files and folders in a folder. Devices, pipes and broken links are left out. */
export async function listFolder(folder: string): Promise<DiskEntry[]> {
  const entries: DiskEntry[] = [];
  // Latin-1 hands over each byte of a name unchanged.
  for (const entry of await readdir(diskPath(folder), { withFileTypes: true, encoding: 'latin1' })) {
    const name = nameFromBytes(Buffer.from(entry.name, 'latin1'));
    if (entry.isFile() || entry.isDirectory()) entries.push({ name, isFolder: entry.isDirectory() });
    else if (entry.isSymbolicLink()) entries.push(...(await followLink(folder, name)));
  }
  return entries;
}

async function followLink(folder: string, name: string): Promise<DiskEntry[]> {
  try {
    // Windows lists every reparse point as a link, the plain files of a OneDrive folder among them.
    const own = await lstat(diskPath(join(folder, name)));
    if (own.isFile() || own.isDirectory()) return [{ name, isFolder: own.isDirectory() }];
    const target = await resolveLinks(join(folder, name));
    const stats = await stat(diskPath(target));
    return stats.isFile() || stats.isDirectory() ? [{ name, isFolder: stats.isDirectory(), target }] : [];
  } catch {
    return [];
  }
}
