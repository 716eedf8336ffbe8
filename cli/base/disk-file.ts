import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { InputFile } from '../../engine/files/open/input-file.ts';
import { findAssetOnDisk, findReadmesOnDisk } from '../../host/find-asset.ts';
import { readInputFile } from '../../host/read-file.ts';
import { filesBelow } from '../../host/read-folder.ts';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

export type ReadListener = (path: string, bytes: Uint8Array) => Promise<void>;

/** Errors name the file as the user typed it. `onRead` is also called for the files that it holds or refers to. */
export function diskFile(typed: string, onRead?: ReadListener): InputFile {
  const other = (path: string): InputFile => diskFile(path, onRead);
  return {
    name: basename(resolve(typed)),
    label: typed,
    path: resolve(typed),
    isFolder: isFolder(typed),
    async read() {
      const bytes = await readInputFile(typed);
      await onRead?.(typed, bytes);
      return bytes;
    },
    list: async () =>
      (await filesBelow(typed)).map((relativePath) => ({ relativePath, file: other(join(typed, relativePath)) })),
    async findAsset(storedPath, hash) {
      const found = await findAssetOnDisk(typed, storedPath, hash);
      return found === undefined ? undefined : other(found);
    },
    readmes: async () => (await findReadmesOnDisk(typed)).map(other),
  };
}
