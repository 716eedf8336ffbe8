import { dirname } from 'node:path';
import { InputError } from '../formats/base/message.ts';
import { type ByteParts, partsOf } from '../formats/binary/file-bytes.ts';
import { backUp, type KeptBackups } from './backups.ts';
import { writeError } from './disk-errors.ts';
import { DISK_OPERATIONS, type ExistingFile, type FileOperations, type OpenFile } from './file-operations.ts';
import { say } from './messages.ts';
import { sweepTemporaries, withTemporary } from './temporary-files.ts';

export interface WriteOptions {
  /** By default `latest`. */
  readonly backups?: KeptBackups | 'none';
  /** A check that runs while the bytes go to disk. If it gives false, the old file stays. */
  readonly mayReplace?: Promise<boolean>;
  /** If it aborts before the bytes are on disk, the old file stays. */
  readonly signal?: AbortSignal;
}

/**
 * Writes a file so that `path` always holds either the whole old file or the whole new one. A replaced file is kept as
 * `path.bak`. A symbolic link is followed, and permissions are kept.
 */
export async function writeAtomically(
  path: string,
  bytes: Uint8Array | ByteParts,
  disk = DISK_OPERATIONS,
  { backups = 'latest', mayReplace, signal }: WriteOptions = {},
): Promise<void> {
  try {
    const old = await replaceable(path, disk);
    await withTemporary(old?.path ?? path, async (temporary) => {
      const file = await disk.create(temporary, old?.mode);
      try {
        await fill(file, bytes);
        if ((await mayReplace) === false) return await disk.remove(temporary);
        signal?.throwIfAborted();
        if (old && backups !== 'none') await backUp(old, backups, disk);
        await putInPlace(temporary, old?.path ?? path, disk);
      } catch (error) {
        await disk.remove(temporary).catch(() => undefined);
        throw error;
      }
    });
  } catch (error) {
    throw writeError(error, path);
  }
}

/** Like `writeAtomically` without a backup, for the files in Butai's home folder. */
export function writeOwnFile(path: string, bytes: Uint8Array): Promise<void> {
  return writeAtomically(path, bytes, DISK_OPERATIONS, { backups: 'none' });
}

/** The file that is at `path` now, if any. Throws unless it may be replaced. */
export async function replaceable(path: string, disk: FileOperations): Promise<ExistingFile | undefined> {
  const old = await disk.inspect(path);
  if (old !== undefined && old.kind !== 'file') {
    throw new InputError(say(old.kind === 'folder' ? 'host.isFolder' : 'host.notRegular'), path);
  }
  // A rename would replace a read-only file without complaint.
  if (old !== undefined) await disk.checkWritable(old.path);
  return old;
}

/** Renames a whole, synced file to its final path. */
export async function putInPlace(temporary: string, path: string, disk: FileOperations): Promise<void> {
  await disk.rename(temporary, path);
  // The new file is in place by now, and Windows cannot sync a folder at all.
  await disk.syncFolder(dirname(path)).catch(() => undefined);
  await sweepTemporaries(dirname(path));
}

async function fill(file: OpenFile, bytes: Uint8Array | ByteParts): Promise<void> {
  try {
    for (const part of partsOf(bytes)) await file.write(part);
    await file.sync();
  } catch (error) {
    await file.close().catch(() => undefined);
    throw error;
  }
  await file.close();
}
