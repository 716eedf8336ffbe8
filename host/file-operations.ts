import { constants } from 'node:fs';
import { access, copyFile, link, open, rename, rm, stat, utimes } from 'node:fs/promises';
import { PREFIX_BYTES } from '../formats/container/prefix.ts';
import { diskPath, resolveLinks } from './disk.ts';
import { codeOf } from './disk-errors.ts';
import { readFileStart, readInputFile } from './read-file.ts';
import { renameWithRetry } from './retry-rename.ts';

export interface OpenFile {
  write(bytes: Uint8Array): Promise<void>;
  sync(): Promise<void>;
  close(): Promise<void>;
}

export interface ExistingFile {
  /** With links resolved. */
  readonly path: string;
  readonly kind: 'file' | 'folder' | 'other';
  readonly mode: number;
  /** Milliseconds since 1970. */
  readonly modified: number;
}

/** Every step of a save, so that a test can make any one of them fail. */
export interface FileOperations {
  inspect(path: string): Promise<ExistingFile | undefined>;
  checkWritable(path: string): Promise<void>;
  /** Reads a file. Its `start` is enough to recognise a project and its version. */
  read(path: string, part: 'start' | 'all'): Promise<Uint8Array>;
  /** Makes a hard link, or a copy with the same date where the disk has no links. */
  duplicate(from: string, to: string): Promise<void>;
  /** Fails if the file exists. */
  create(path: string, mode: number | undefined): Promise<OpenFile>;
  rename(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
  syncFolder(path: string): Promise<void>;
}

export const DISK_OPERATIONS: FileOperations = {
  async inspect(path: string): Promise<ExistingFile | undefined> {
    try {
      const stats = await stat(diskPath(path));
      const common = { mode: stats.mode & 0o777, modified: stats.mtimeMs };
      if (!stats.isFile()) return { ...common, path, kind: stats.isDirectory() ? 'folder' : 'other' };
      return { ...common, path: await resolveLinks(path), kind: 'file' };
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  },
  checkWritable: (path) => access(diskPath(path), constants.W_OK),
  read: (path, part) => (part === 'all' ? readInputFile(path) : readFileStart(path, PREFIX_BYTES)),
  duplicate: (from, to) =>
    link(diskPath(from), diskPath(to)).catch(async () => {
      await copyFile(diskPath(from), diskPath(to), constants.COPYFILE_EXCL);
      const { atime, mtime } = await stat(diskPath(from));
      await utimes(diskPath(to), atime, mtime);
      const copy = await open(diskPath(to), 'r+');
      await copy.sync().finally(() => copy.close());
    }),
  async create(path: string, mode: number | undefined): Promise<OpenFile> {
    const file = await open(diskPath(path), 'wx', mode);
    // The umask has removed bits from the mode. Disks without permissions refuse chmod, and do not need it.
    if (mode !== undefined) await file.chmod(mode).catch(() => undefined);
    return { write: (bytes) => file.writeFile(bytes), sync: () => file.sync(), close: () => file.close() };
  },
  rename: (from, to) => renameWithRetry(() => rename(diskPath(from), diskPath(to))),
  remove: (path) => rm(diskPath(path), { force: true }),
  async syncFolder(path: string): Promise<void> {
    const folder = await open(diskPath(path), 'r');
    await folder.sync().finally(() => folder.close());
  },
};
