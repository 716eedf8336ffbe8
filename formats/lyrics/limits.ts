import { MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { say } from './messages.ts';

export const LYRIC_LIMITS = {
  fileBytes: MIB,
  /** Of the text, and again of the lyrics once an LRC file's repeated lines are written out. */
  characters: 200_000,
  lineCharacters: 10_000,
  /** Keeps every time below the last frame that a key may have. */
  hours: 9,
} as const;

export function checkLength(characters: number): void {
  const limit = LYRIC_LIMITS.characters;
  if (characters > limit) throw new InputError(say('lyrics.tooLong', { limit }));
}

/** Returns `seconds`. `line` counts from 1. */
export function checkTime(seconds: number, line: number): number {
  const limit = LYRIC_LIMITS.hours;
  if (seconds > limit * 3600) throw new InputError(say('lyrics.lateTime', { line, limit }));
  return seconds;
}
