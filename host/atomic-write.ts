import { dirname } from 'node:path';
import { InputError } from '../formats/message.ts';
import { writeError } from './disk-errors.ts';
import { DISK_OPERATIONS, type ExistingFile, type FileOperations, type OpenFile } from './file-operations.ts';
import { say } from './messages.ts';
import { sweepTemporaries, temporaryBeside } from './temporary-files.ts';

interface How {
  readonly disk: FileOperations;
  readonly backsUp: boolean;
  /** A check that runs while the bytes go to disk. If it gives false, the old file stays. */
  readonly mayReplace?: Promise<boolean>;
}

/**
 * Afterwards `path` is the old file or the new one, whole, and a replaced file is kept as `path.bak`. A link is
 * written through, and permissions are kept.
 */
export function writeAtomically(
  path: string,
  bytes: Uint8Array,
  disk = DISK_OPERATIONS,
  mayReplace?: Promise<boolean>,
): Promise<void> {
  return write(path, bytes, { disk, backsUp: true, mayReplace });
}

/** The same without a backup, for the files in Butai's home folder and the pictures of a sequence. */
export function writeOwnFile(path: string, bytes: Uint8Array): Promise<void> {
  return write(path, bytes, { disk: DISK_OPERATIONS, backsUp: false });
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

async function write(path: string, bytes: Uint8Array, how: How): Promise<void> {
  const { disk } = how;
  try {
    const old = await replaceable(path, disk);
    await replace(old?.path ?? path, bytes, old?.mode, { ...how, backsUp: how.backsUp && old !== undefined });
  } catch (error) {
    throw writeError(error, path);
  }
}

/** The file keeps its own name throughout. */
async function backUp(path: string, disk: FileOperations): Promise<void> {
  const temporary = temporaryBeside(path);
  try {
    await disk.duplicate(path, temporary);
    await disk.rename(temporary, `${path}.bak`);
  } finally {
    // A rename between two names of one file leaves both.
    await disk.remove(temporary).catch(() => undefined);
  }
}

async function replace(
  path: string,
  bytes: Uint8Array,
  mode: number | undefined,
  { disk, backsUp, mayReplace }: How,
): Promise<void> {
  const temporary = temporaryBeside(path);
  const file = await disk.create(temporary, mode);
  try {
    await fill(file, bytes);
    if ((await mayReplace) === false) return await disk.remove(temporary);
    await putInPlace(temporary, path, backsUp, disk);
  } catch (error) {
    await disk.remove(temporary).catch(() => undefined);
    throw error;
  }
}

/** Gives a whole, synced file its name. */
export async function putInPlace(
  temporary: string,
  path: string,
  backsUp: boolean,
  disk: FileOperations,
): Promise<void> {
  if (backsUp) await backUp(path, disk);
  await disk.rename(temporary, path);
  // The new file is in place by now, and Windows cannot sync a folder at all.
  await disk.syncFolder(dirname(path)).catch(() => undefined);
  await sweepTemporaries(dirname(path));
}

async function fill(file: OpenFile, bytes: Uint8Array): Promise<void> {
  try {
    await file.write(bytes);
    await file.sync();
  } catch (error) {
    await file.close().catch(() => undefined);
    throw error;
  }
  await file.close();
}
