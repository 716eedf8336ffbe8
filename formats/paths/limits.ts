import { InputError } from '../message.ts';
import { say } from './messages.ts';

const MIB = 2 ** 20;
const MAX_FILE_BYTES = 512 * MIB;
const MAX_ARCHIVE_BYTES = 2048 * MIB;
const MAX_FOLDER_ENTRIES = 10_000;

/** The most that is read of a file, judged by its first two bytes: a zip archive may be larger than the rest. */
export function sizeLimit(head: Uint8Array): number {
  return head[0] === 0x50 && head[1] === 0x4b ? MAX_ARCHIVE_BYTES : MAX_FILE_BYTES;
}

export function checkFileSize(file: string, size: number, limit: number): void {
  if (size > limit) throw new InputError(say('paths.tooLarge', { limit: limit / MIB }), file);
}

export function checkEntryCount(folder: string, count: number): void {
  if (count > MAX_FOLDER_ENTRIES) {
    throw new InputError(say('paths.tooManyFiles', { limit: MAX_FOLDER_ENTRIES }), folder);
  }
}
