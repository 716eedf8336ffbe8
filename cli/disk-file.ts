import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { InputFile } from '../engine/open/input-file.ts';
import { findAssetOnDisk, findReadmesOnDisk } from '../host/find-asset.ts';
import { readInputFile } from '../host/read-file.ts';
import { filesBelow } from '../host/read-folder.ts';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

/** Errors call the file what the person typed. */
export function diskFile(typed: string): InputFile {
  return {
    name: basename(resolve(typed)),
    label: typed,
    path: resolve(typed),
    isFolder: isFolder(typed),
    read: () => readInputFile(typed),
    list: async () =>
      (await filesBelow(typed)).map((relativePath) => ({ relativePath, file: diskFile(join(typed, relativePath)) })),
    async findAsset(storedPath, hash) {
      const found = await findAssetOnDisk(typed, storedPath, hash);
      return found === undefined ? undefined : diskFile(found);
    },
    readmes: async () => (await findReadmesOnDisk(typed)).map(diskFile),
  };
}
