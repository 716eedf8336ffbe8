import { checkFileSize } from '../binary/checks.ts';
import { decodeStrictUtf8 } from '../text/decode-text.ts';
import { guessLegacyEncoding, LEGACY_DECODERS } from '../text/legacy-encoding.ts';
import { type DirectoryRecord, readDirectory } from './directory.ts';
import { unpack } from './unpack.ts';

export interface ZipEntry {
  /** In NFC, with forward slashes. Never absolute, and never with a `..`. */
  readonly path: string;
  /** Unpacked. */
  readonly size: number;
  /** Unpacks and verifies the entry, anew on each call. Throws an `InputError` if it is locked or damaged. */
  read(): Uint8Array<ArrayBuffer>;
}

const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

/** Lists the files without unpacking any. Folders, links and the litter of macOS and Windows are left out. */
export function readZip(bytes: Uint8Array): { entries: ZipEntry[] } {
  if (bytes.length === 0) checkFileSize(0);
  const records = readDirectory(bytes);
  const decode = nameDecoder(records);
  const entries: ZipEntry[] = [];
  for (const record of records) {
    const name = decode(record).normalize('NFC').replaceAll('\\', '/');
    const path = confined(name);
    if (name.endsWith('/') || path === '' || record.isLink || LITTER.test(path)) continue;
    entries.push({ path, size: record.size, read: () => unpack(bytes, record, path) });
  }
  return { entries };
}

/** One program packed all the names, and together they show their encoding better than each alone. */
function nameDecoder(records: readonly DirectoryRecord[]): (record: DirectoryRecord) => string {
  const notUtf8 = records.filter(({ name }) => decodeStrictUtf8(name) === undefined);
  const doubtful = records.filter(({ nameIsUtf8 }) => !nameIsUtf8).concat(notUtf8);
  const legacy = LEGACY_DECODERS[guessLegacyEncoding(doubtful.map(({ name }) => name))];
  return ({ name, nameIsUtf8 }) =>
    (nameIsUtf8 || notUtf8.length === 0 ? decodeStrictUtf8(name) : undefined) ?? legacy(name);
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
