import { LIMITS, MIB } from '../base/limits.ts';
import { InputError, type Message } from '../base/message.ts';
import { say } from './messages.ts';

/** Refuses a file that is empty or past the limit. */
export function checkFileSize(size: number): void {
  if (size === 0) throw new InputError(say('binary.empty'));
  if (size > LIMITS.fileBytes) {
    throw new InputError(say('binary.tooLarge', { size: Math.ceil(size / MIB), limit: LIMITS.fileBytes / MIB }));
  }
}

/** Each character of `signature` stands for one byte. */
export function hasSignature(bytes: Uint8Array, signature: string, offset = 0): boolean {
  for (let i = 0; i < signature.length; i++) if (bytes[offset + i] !== signature.charCodeAt(i)) return false;
  return true;
}

/** Replaces NaN and infinities by 0, in place, and counts them. */
export function zeroNonFinite(values: Float32Array): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    values[i] = 0;
    count++;
  }
  return count;
}

export function nonFiniteWarnings(count: number): Message[] {
  return count > 0 ? [say('binary.nonFinite', { count })] : [];
}
