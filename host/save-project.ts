import { InputError } from '../formats/base/message.ts';
import type { ByteParts } from '../formats/binary/file-bytes.ts';
import { checksum } from '../formats/container/checksum.ts';
import { CONTAINER_VERSION } from '../formats/container/container.ts';
import { hasMagic, readPrefix, stampOf } from '../formats/container/prefix.ts';
import { checkContainer } from '../formats/container/read-container.ts';
import { writeAtomically } from './atomic-write.ts';
import type { KeptBackups } from './backups.ts';
import type { SaveConflict } from './contract.ts';
import { writeError } from './disk-errors.ts';
import { withLock } from './file-lock.ts';
import { DISK_OPERATIONS, type FileOperations } from './file-operations.ts';

export interface SaveOptions {
  /** The file's stamp when it was last read or saved. Without one, any file but a newer version's is replaced. */
  readonly stamp?: string;
  readonly force?: boolean;
  /** By default a project keeps its latest backup. Other files also keep the first, which may be the original. */
  readonly backups?: KeptBackups;
  readonly signal?: AbortSignal;
}

/** A fingerprint of any file's contents. For a valid project it is the stamp in its prefix. */
export function stampOfFile(bytes: Uint8Array): string {
  try {
    checkContainer(bytes);
    return stampOf(bytes);
  } catch (error) {
    if (error instanceof InputError) return `file-${bytes.length}-${checksum(bytes).toString(16)}`;
    throw error;
  }
}

function isOfNewerVersion(bytes: Uint8Array): boolean {
  try {
    return readPrefix(bytes).version > CONTAINER_VERSION;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

async function conflictAt(
  path: string,
  stamp: string | undefined,
  disk: FileOperations,
): Promise<SaveConflict | undefined> {
  if ((await disk.inspect(path))?.kind !== 'file') return undefined;
  const old = await disk.read(path, stamp === undefined ? 'start' : 'all');
  if (isOfNewerVersion(old)) return 'newer';
  return stamp === undefined || stampOfFile(old) === stamp ? undefined : 'changed';
}

/** Saves a project or an export. On a conflict, returns it and leaves the file untouched. */
export async function saveProject(
  path: string,
  bytes: Uint8Array | ByteParts,
  { stamp, force, signal, backups = !('parts' in bytes) && hasMagic(bytes) ? 'latest' : 'first' }: SaveOptions = {},
  disk: FileOperations = DISK_OPERATIONS,
): Promise<SaveConflict | undefined> {
  const save = async (): Promise<SaveConflict | undefined> => {
    const conflict = force ? Promise.resolve(undefined) : conflictAt(path, stamp, disk);
    const mayReplace = conflict.then(
      (found) => !found,
      () => false,
    );
    await writeAtomically(path, bytes, disk, { backups, mayReplace, signal });
    return conflict;
  };
  try {
    return await withLock((await disk.inspect(path))?.path ?? path, save, signal);
  } catch (error) {
    throw writeError(error, path);
  }
}
