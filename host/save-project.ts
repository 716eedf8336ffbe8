import { CONTAINER_VERSION } from '../formats/container/container.ts';
import { readPrefix, stampOf } from '../formats/container/prefix.ts';
import { checkContainer } from '../formats/container/read-container.ts';
import { InputError } from '../formats/message.ts';
import { writeAtomically } from './atomic-write.ts';
import type { SaveConflict } from './contract.ts';
import { writeError } from './disk-errors.ts';
import { withLock } from './file-lock.ts';
import { DISK_OPERATIONS, type FileOperations } from './file-operations.ts';

export interface SaveOptions {
  /** Of the file as it was last read or saved. Without one, any file but a newer version's is replaced. */
  readonly stamp?: string;
  readonly force?: boolean;
}

async function conflictAt(
  path: string,
  stamp: string | undefined,
  disk: FileOperations,
): Promise<SaveConflict | undefined> {
  if ((await disk.inspect(path))?.kind !== 'file') return undefined;
  const old = await disk.read(path, stamp === undefined ? 'start' : 'all');
  try {
    if (readPrefix(old).version > CONTAINER_VERSION) return 'newer';
    if (stamp === undefined) return undefined;
    checkContainer(old);
    return stampOf(old) === stamp ? undefined : 'changed';
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return stamp === undefined ? undefined : 'changed';
  }
}

/** Saves, or says what stands in the way and leaves the file alone. */
export async function saveProject(
  path: string,
  bytes: Uint8Array,
  { stamp, force }: SaveOptions = {},
  disk: FileOperations = DISK_OPERATIONS,
): Promise<SaveConflict | undefined> {
  try {
    return await withLock((await disk.inspect(path))?.path ?? path, async () => {
      const conflict = force ? Promise.resolve(undefined) : conflictAt(path, stamp, disk);
      const mayReplace = conflict.then(
        (found) => !found,
        () => false,
      );
      await writeAtomically(path, bytes, disk, mayReplace);
      return conflict;
    });
  } catch (error) {
    throw writeError(error, path);
  }
}
