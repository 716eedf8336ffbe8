import { LIMITS, MIB } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { excerpt, parseDecimal } from '../text/numbers.ts';
import { say } from './messages.ts';

export function checkSize(size: number, limit: number): void {
  if (size > limit) throw new InputError(say('score.tooLarge', { limit: limit / MIB }));
}

export function checkCount(count: number): void {
  if (count > LIMITS.scoreNotes) throw new InputError(say('score.tooManyNotes', { limit: LIMITS.scoreNotes }));
}

/** Returns a function that adds to a running count, and throws once that is past the limit. */
export function counter(): (more: number) => void {
  let count = 0;
  return (more) => {
    count += more;
    checkCount(count);
  };
}

/** Refuses a text with so many of `mark` that parsing it could use up the memory. */
export function checkItems(text: string, mark: string): void {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (++count > LIMITS.scoreItems) throw new InputError(say('score.tooManyItems', { limit: LIMITS.scoreItems }));
  }
}

export function missing(field: string): InputError {
  return new InputError(say('score.missing', { field }));
}

export function badNumber(field: string, found: string): InputError {
  return new InputError(say('score.badNumber', { field, found: excerpt(found) }));
}

/** Accepts a decimal comma, which UTAU writes on a European Windows. Returns NaN for what is not a number. */
export function toNumber(text: string): number {
  return parseDecimal(text.trim().replace(',', '.')) ?? Number.NaN;
}

/** Reads a number that must be there. `field` names it in the error. */
export function numberIn(text: string | undefined, field: string, least = -Infinity): number {
  if (text === undefined) throw missing(field);
  const value = toNumber(text);
  if (value >= least) return value;
  throw badNumber(field, text);
}
