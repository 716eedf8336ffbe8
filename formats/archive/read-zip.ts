import { checkFileSize } from '../binary/checks.ts';
import { readDirectory } from './directory.ts';
import { entryNames } from './entry-names.ts';
import { unpack } from './unpack.ts';

export interface ZipEntry {
  /** In NFC, with forward slashes. Never absolute, and never with a `..`. */
  readonly path: string;
  /** The unpacked size in bytes. */
  readonly size: number;
  /** Unpacks and verifies the entry, anew on each call. Throws an `InputError` if it is locked or damaged. */
  read(): Uint8Array<ArrayBuffer>;
}

const JUNK = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

/**
 * Lists a zip's files without unpacking them, except for models whose texts reveal the code page of the names. Folders,
 * links and macOS and Windows metadata files are left out.
 */
export function readZip(bytes: Uint8Array): { entries: ZipEntry[] } {
  if (bytes.length === 0) checkFileSize(0);
  const records = readDirectory(bytes);
  const names = entryNames(bytes, records);
  const entries: ZipEntry[] = [];
  for (const [index, record] of records.entries()) {
    const name = names[index].normalize('NFC').replaceAll('\\', '/');
    const path = confined(name);
    if (name.endsWith('/') || path === '' || record.isLink || JUNK.test(path)) continue;
    entries.push({ path, size: record.size, read: () => unpack(bytes, record, path) });
  }
  return { entries };
}

function confined(name: string): string {
  const parts: string[] = [];
  for (const part of name
    .replace(/\p{Cc}/gu, '_')
    .replace(/^[a-z]:/i, '')
    .split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}
