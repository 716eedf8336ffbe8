import { LIMITS, MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { say } from './messages.ts';

/** The most that is read of a file, judged by its first two bytes: a zip archive may be larger than the rest. */
export function sizeLimit(head: Uint8Array): number {
  return head[0] === 0x50 && head[1] === 0x4b ? LIMITS.archiveBytes : LIMITS.fileBytes;
}

/** Keeps a file that no reader would take out of memory. */
export function checkBeforeReading(file: string, size: number, limit: number): void {
  if (size > limit) throw new InputError(say('paths.tooLarge', { limit: limit / MIB }), file);
}

export function checkEntryCount(folder: string, count: number): void {
  if (count > LIMITS.archiveEntries) {
    throw new InputError(say('paths.tooManyFiles', { limit: LIMITS.archiveEntries }), folder);
  }
}
