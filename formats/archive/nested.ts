import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { extensionOf } from '../paths/asset-types.ts';
import { say } from './messages.ts';
import { readZip, type ZipEntry } from './read-zip.ts';

/** An entry that fails as the archive that it is did. */
function unreadable(entry: ZipEntry, error: InputError): ZipEntry {
  return {
    ...entry,
    read() {
      throw error;
    },
  };
}

/**
 * The files of a zip, in which each zip inside it is a folder of the same name. One that cannot be listed stays a file, and
 * reading it throws the cause. The limits hold for all of them together.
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
