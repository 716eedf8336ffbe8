import { LIMITS, MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { say } from './messages.ts';

/** The size limit for a file, judged by its first two bytes: a zip archive may be larger than other files. */
export function sizeLimit(head: Uint8Array): number {
  return head[0] === 0x50 && head[1] === 0x4b ? LIMITS.archiveBytes : LIMITS.fileBytes;
}

/** Refuses an oversized file before it is read into memory. */
export function checkBeforeReading(file: string, size: number, limit: number): void {
  if (size > limit) throw new InputError(say('paths.tooLarge', { limit: limit / MIB }), file);
}

export function checkEntryCount(folder: string, count: number): void {
  if (count > LIMITS.archiveEntries) {
    throw new InputError(say('paths.tooManyFiles', { limit: LIMITS.archiveEntries }), folder);
  }
}
