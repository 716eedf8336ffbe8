import { join } from 'node:path';
import { isAssetName, isJunkName } from '../formats/paths/asset-types.ts';
import { childPath } from '../formats/paths/file-tree.ts';
import { checkEntryCount } from '../formats/paths/limits.ts';
import { listFolder } from './disk.ts';
import { readError } from './disk-errors.ts';

/**
 * The files below a folder, as sorted paths from it with forward slashes. Hidden files are left out, and a link is
 * kept only if it leads to an asset.
 */
export async function filesBelow(top: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = await listFolder(join(top, folder)).catch((error: unknown) => {
      if (folder === '') throw readError(error, top);
      return [];
    });
    for (const { name, isFolder, target } of entries) {
      if (isJunkName(name) || (target !== undefined && (isFolder || !isAssetName(target)))) continue;
      (isFolder ? folders : files).push(childPath(folder, name));
      checkEntryCount(top, files.length + folders.length - 1);
    }
  }
  return files.sort();
}
