import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../formats/base/message.ts';
import { extensionOf, isAssetName } from '../formats/paths/asset-types.ts';
import { diskPath } from './disk.ts';
import { codeOf, writeError } from './disk-errors.ts';
import { say } from './messages.ts';
import { saveProject } from './save-project.ts';
import { hasSha256, sha256 } from './sha256.ts';

/** `path` has forward slashes, and may come from a downloaded file. Only motions, texts and assets are written. */
export function pathBelow(folder: string, path: string): string {
  const names = path.split('/');
  const isPlain = names.every((name) => !/^[. ]*$|[\p{Cc}\\:]/u.test(name));
  if (!isPlain || !(isAssetName(path) || ['vmd', 'txt', 'md'].includes(extensionOf(path))))
    throw new InputError(say('host.notGranted'), path);
  return join(folder, ...names);
}

/** Whether something is there that does not have this SHA-256. */
export async function isInTheWay(path: string, hash: string): Promise<boolean> {
  return existsSync(diskPath(path)) && !(await hasSha256(path, hash));
}

/** Makes the folders that the file needs. A file that is already the same is left alone, and any other gets a backup. */
export async function writeWithFolders(path: string, bytes: Uint8Array, signal?: AbortSignal): Promise<void> {
  if (existsSync(diskPath(path)) && !(await isInTheWay(path, await sha256(bytes)))) return;
  const folder = dirname(path);
  await mkdir(diskPath(folder), { recursive: true }).catch((error: unknown) => {
    throw codeOf(error) === 'EEXIST' ? new InputError(say('host.notFolder'), folder) : writeError(error, folder);
  });
  if (await saveProject(path, bytes, { signal })) throw new InputError(say('host.newerInTheWay'), path);
}
