import type { ExistingFile, FileOperations } from './file-operations.ts';
import { withTemporary } from './temporary-files.ts';

/** Which earlier backups are kept when a new one is made. The latest is always `NAME.bak`. */
export type KeptBackups = 'latest' | 'first' | 'all';

/** Moves `NAME.bak` to the first free name of `NAME.1.bak`, `NAME.2.bak` and so on, if it is to be kept. */
async function setAside(file: ExistingFile, kept: KeptBackups, disk: FileOperations): Promise<void> {
  const backup = await disk.inspect(`${file.path}.bak`);
  if (backup?.kind !== 'file') return;
  // A backup that is newer than its file has been edited, and that work exists nowhere else.
  const mustStay = kept === 'all' || backup.modified > file.modified;
  if (!mustStay && kept === 'latest') return;
  let number = 1;
  while (await disk.inspect(`${file.path}.${number}.bak`)) number++;
  if (mustStay || number === 1) await disk.rename(`${file.path}.bak`, `${file.path}.${number}.bak`);
}

/** Links or copies a file that is about to be replaced to `NAME.bak`. The original stays in place throughout. */
export function backUp(file: ExistingFile, kept: KeptBackups, disk: FileOperations): Promise<void> {
  return withTemporary(file.path, async (temporary) => {
    try {
      await disk.duplicate(file.path, temporary);
      await setAside(file, kept, disk);
      await disk.rename(temporary, `${file.path}.bak`);
    } finally {
      // If both names are links to the same file, the rename does nothing and leaves the temporary behind.
      await disk.remove(temporary).catch(() => undefined);
    }
  });
}
