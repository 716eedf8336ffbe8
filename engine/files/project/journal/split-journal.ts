import { InputError } from '../../../../formats/base/message.ts';
import { CONTAINER_VERSION, type Container } from '../../../../formats/container/container.ts';
import { hasMagic, readPrefix } from '../../../../formats/container/prefix.ts';
import { readContainer } from '../../../../formats/container/read-container.ts';
import { say } from './messages.ts';

export interface JournalRecords {
  /** The records before the first damaged one. There is at least one. */
  readonly whole: Container[];
  /** Valid records after the damage. Each builds on the one before, so none of them can be applied. */
  readonly unusable: Container[];
  /** The number of records that are cut off or damaged. */
  readonly damaged: number;
}

const FIRST_MAGIC_BYTE = 'B'.charCodeAt(0);

function ifValid<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The offset of the first magic number at or after `from`, or the end of the bytes. */
function nextMagic(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(FIRST_MAGIC_BYTE, from);
  while (at >= 0 && !hasMagic(bytes.subarray(at))) at = bytes.indexOf(FIRST_MAGIC_BYTE, at + 1);
  return at < 0 ? bytes.length : at;
}

/** Throws if the first record is damaged, or if a newer version of Butai wrote the journal. */
export function splitJournal(bytes: Uint8Array): JournalRecords {
  const records = { whole: [] as Container[], unusable: [] as Container[], damaged: 0 };
  for (let at = 0; at < bytes.length; ) {
    const prefix = ifValid(() => readPrefix(bytes.subarray(at)));
    const end = prefix ? at + prefix.length : nextMagic(bytes, at + 1);
    const read = (): Container => readContainer(bytes.subarray(at, end));
    const record = prefix && (prefix.version > CONTAINER_VERSION ? read() : ifValid(read));
    if (!record) records.damaged++;
    else (records.damaged > 0 ? records.unusable : records.whole).push(record);
    at = end;
  }
  if (records.whole.length === 0) throw new InputError(say('journal.unreadable'));
  return records;
}
