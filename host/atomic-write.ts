import { randomBytes } from 'node:crypto';
import { dirname, join } from 'node:path';
import { InputError } from '../formats/message.ts';
import { writeError } from './disk-errors.ts';
import { DISK_OPERATIONS, type FileOperations, type OpenFile } from './file-operations.ts';
import { say } from './messages.ts';

/** Afterwards `path` is the old file or the new one, whole. A link is written through, and permissions are kept. */
export async function writeAtomically(
  path: string,
  bytes: Uint8Array,
  disk: FileOperations = DISK_OPERATIONS,
): Promise<void> {
  try {
    const old = await disk.inspect(path);
    if (old !== undefined && old.kind !== 'file') {
      throw new InputError(say(old.kind === 'folder' ? 'host.isFolder' : 'host.notRegular'), path);
    }
    // A rename would replace a read-only file without complaint.
    if (old !== undefined) await disk.checkWritable(old.path);
    await replace(old?.path ?? path, bytes, old?.mode, disk);
  } catch (error) {
    throw writeError(error, path);
  }
}

async function replace(path: string, bytes: Uint8Array, mode: number | undefined, disk: FileOperations): Promise<void> {
  const folder = dirname(path);
  const temporary = join(folder, `.butai-${randomBytes(8).toString('hex')}.tmp`);
  const file = await disk.create(temporary, mode);
  try {
    await fill(file, bytes);
    await disk.rename(temporary, path);
  } catch (error) {
    await disk.remove(temporary).catch(() => undefined);
    throw error;
  }
  // The new file is in place by now, and Windows cannot sync a folder at all.
  await disk.syncFolder(folder).catch(() => undefined);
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
