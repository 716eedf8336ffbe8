import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { ByteReader } from '../binary/byte-reader.ts';
import { hasSignature } from '../binary/checks.ts';
import { findZipEnd } from '../binary/zip-end.ts';
import { crc32 } from './crc32.ts';
import { say } from './messages.ts';

/** One entry of a zip's central directory. Nothing in it is verified yet. */
export interface DirectoryRecord {
  name: Uint8Array;
  nameIsUtf8: boolean;
  readonly encrypted: boolean;
  readonly isLink: boolean;
  readonly method: number;
  readonly crc: number;
  packedSize: number;
  size: number;
  /** The position of the entry's local header in the file. */
  offset: number;
}

const IN_ZIP64_FIELD = 0xffffffff;
const RECORD = 'PK\x01\x02';

const u64 = (reader: ByteReader): number => reader.u32() + reader.u32() * 2 ** 32;

export function readDirectory(bytes: Uint8Array): DirectoryRecord[] {
  const reader = new ByteReader(bytes);
  reader.part = 'list of files';
  const { count, shift } = seekDirectory(reader);
  const records: DirectoryRecord[] = [];
  let unpacked = 0;
  // The stated count wraps at 65,536 in some archives, so the records themselves are counted.
  while (hasSignature(bytes, RECORD, reader.offset) && records.length <= LIMITS.archiveEntries) {
    const record = readRecord(reader);
    record.offset += shift;
    unpacked += record.size;
    records.push(record);
  }
  if (Math.max(count, records.length) > LIMITS.archiveEntries) {
    throw new InputError(say('archive.tooMany', { limit: LIMITS.archiveEntries }));
  }
  if (records.length < count) throw new InputError(say('archive.damaged'));
  if (unpacked > LIMITS.archiveBytes) {
    throw new InputError(say('archive.tooLarge', { limit: LIMITS.archiveBytes / 2 ** 30 }));
  }
  return records;
}

/** Moves to the central directory. `shift` is the length of any prefix, such as a self-extractor. */
function seekDirectory(reader: ByteReader): { count: number; shift: number } {
  const { bytes } = reader;
  let end = findZipEnd(bytes);
  if (end === undefined) throw new InputError(say(hasSignature(bytes, 'PK') ? 'archive.cutOff' : 'archive.notZip'));
  reader.offset = end + 4;
  let disk = reader.u16();
  reader.skip(4);
  let [count, size, start] = [reader.u16(), reader.u32(), reader.u32()];
  if (hasSignature(bytes, 'PK\x06\x07', end - 20)) {
    reader.offset = end - 12;
    const stated = u64(reader);
    end = hasSignature(bytes, 'PK\x06\x06', stated) ? stated : end - 20 - 56;
    if (!hasSignature(bytes, 'PK\x06\x06', end)) throw new InputError(say('archive.damaged'));
    reader.offset = end + 16;
    disk = reader.u32();
    reader.skip(12);
    [count, size, start] = [u64(reader), u64(reader), u64(reader)];
  }
  if (disk !== 0) throw new InputError(say('archive.split'));
  reader.offset = hasSignature(bytes, RECORD, end - size) ? end - size : start;
  return { count, shift: reader.offset - start };
}

function readRecord(reader: ByteReader): DirectoryRecord {
  const { view } = reader;
  const at = reader.skip(46);
  const flags = view.getUint16(at + 8, true);
  const record: DirectoryRecord = {
    name: reader.take(view.getUint16(at + 28, true)),
    nameIsUtf8: (flags & 0x800) !== 0,
    encrypted: (flags & 1) !== 0,
    isLink: view.getUint8(at + 5) === 3 && view.getUint16(at + 40, true) >> 12 === 0xa,
    method: view.getUint16(at + 10, true),
    crc: view.getUint32(at + 16, true),
    packedSize: view.getUint32(at + 20, true),
    size: view.getUint32(at + 24, true),
    offset: view.getUint32(at + 42, true),
  };
  const extras = new ByteReader(reader.take(view.getUint16(at + 30, true)));
  reader.skip(view.getUint16(at + 32, true));
  while (extras.left >= 4) {
    const id = extras.u16();
    const size = extras.u16();
    applyExtra(record, id, new ByteReader(extras.take(Math.min(size, extras.left))));
  }
  return record;
}

function applyExtra(record: DirectoryRecord, id: number, extra: ByteReader): void {
  const ZIP64 = 0x0001;
  const UNICODE_PATH = 0x7075;
  if (id === ZIP64) {
    for (const field of ['size', 'packedSize', 'offset'] as const) {
      if (record[field] === IN_ZIP64_FIELD && extra.left >= 8) record[field] = u64(extra);
    }
  } else if (id === UNICODE_PATH && extra.left > 5 && extra.u8() === 1 && extra.u32() === crc32(record.name)) {
    record.name = extra.take(extra.left);
    record.nameIsUtf8 = true;
  }
}
