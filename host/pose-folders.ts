import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '../formats/base/message.ts';
import { extensionOf, isJunkName } from '../formats/paths/asset-types.ts';
import { writeOwnFile } from './atomic-write.ts';
import type { PoseFolder } from './contract.ts';
import { diskPath } from './disk.ts';
import { filesBelow } from './read-folder.ts';

export interface PoseFolders {
  add(path: string): Promise<void>;
  paths(): Promise<string[]>;
  forget(path: string): Promise<void>;
}

/** The folders that the user added to the pose library. They are not settings, because the page may write those. */
export function openPoseFolders(home: string): PoseFolders {
  const folder = join(home, 'pose-folders');
  const fileOf = (path: string): string => join(folder, `${createHash('sha256').update(path).digest('hex')}.txt`);
  const read = async (name: string): Promise<string[]> => {
    const path = isJunkName(name) ? '' : await readFile(join(folder, name), 'utf8').catch(() => '');
    return path !== '' && fileOf(path) === join(folder, name) ? [path] : [];
  };
  return {
    async add(path) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeOwnFile(fileOf(path), Buffer.from(path));
    },
    paths: async () => (await Promise.all((await readdir(folder).catch(() => [])).map(read))).flat().sort(),
    forget: (path) => rm(fileOf(path), { force: true }),
  };
}

async function stampOf(path: string): Promise<string> {
  const stats = await stat(diskPath(path)).catch(() => undefined);
  return `${stats?.size} ${stats?.mtimeMs}`;
}

/** Butai's own folder does not exist until a pose is saved, which is no fault. */
export async function listPoses(path: string, isOwn: boolean): Promise<PoseFolder> {
  const place = { name: basename(path) || path, path, isOwn };
  try {
    const files = (await filesBelow(path)).filter((file) => extensionOf(file) === 'vpd');
    const poses = await Promise.all(files.map(async (file) => ({ file, stamp: await stampOf(join(path, file)) })));
    return { ...place, poses };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...place, poses: [], fault: isOwn && error.reason.id === 'host.missingFile' ? undefined : error.reason };
  }
}
