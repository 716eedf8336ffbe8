import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { extensionOf } from '../paths/asset-types.ts';
import { say } from './messages.ts';
import { readZip, type ZipEntry } from './read-zip.ts';

/** Stands for a nested zip that could not be listed: reading it throws that error. */
function unreadable(entry: ZipEntry, error: InputError): ZipEntry {
  return {
    ...entry,
    read() {
      throw error;
    },
  };
}

/**
 * Lists a zip's files, treating each nested zip as a folder of the same name. A nested zip that cannot be listed stays
 * a file, and reading it throws the cause. The size and count limits apply to all levels together.
 */
export function readNestedZips(bytes: Uint8Array): ZipEntry[] {
  const total = { entries: 0, bytes: 0 };
  const checkTotal = (): void => {
    if (total.entries > LIMITS.archiveEntries)
      throw new InputError(say('archive.tooMany', { limit: LIMITS.archiveEntries }));
    if (total.bytes > LIMITS.archiveBytes)
      throw new InputError(say('archive.tooLarge', { limit: LIMITS.archiveBytes / 2 ** 30 }));
  };
  const list = (archive: Uint8Array, folder: string, depth: number): ZipEntry[] => {
    const entries = readZip(archive).entries.map((entry) => ({ ...entry, path: folder + entry.path }));
    total.entries += entries.length;
    total.bytes += entries.reduce((sum, { size }) => sum + size, 0);
    checkTotal();
    return entries.flatMap((entry) => {
      if (extensionOf(entry.path) !== 'zip') return entry;
      try {
        checkTotal();
        if (depth === LIMITS.archiveDepth) throw new InputError(say('archive.tooDeep', { limit: LIMITS.archiveDepth }));
        return list(entry.read(), `${entry.path}/`, depth + 1);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return unreadable(entry, error);
      }
    });
  };
  return list(bytes, '', 1);
}
