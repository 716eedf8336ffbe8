import { LIMITS } from '../base/limits.ts';
import { InputError, type Message } from '../base/message.ts';
import type { FilePart } from '../binary/parts.ts';
import { say } from './messages.ts';

/** The words and numbers of a .x file, one at a time. A string has its quotes, and a brace is a word. */
export abstract class Tokens {
  /** By part, how many numbers were replaced by 0, and where the first was. */
  readonly nonFinite = new Map<FilePart, { count: number; place: Message }>();
  protected depth = 0;

  /** Empty at the end of the file. */
  protected abstract readToken(): string;
  /** NaN for a number that a 32-bit float cannot hold. */
  protected abstract readNumber(): number;
  /** The most numbers that the rest of the file could hold. */
  protected abstract room(): number;
  protected abstract place(): Message;

  /** Empty at the end of the file, which must not come inside a block. */
  next(): string {
    const token = this.readToken();
    if (token === '' && this.depth > 0) throw new InputError(say('x.cutOff'));
    if (token === '}' && this.depth > 0) this.depth--;
    if (token === '{' && ++this.depth > LIMITS.nesting) {
      throw new InputError(say('x.tooDeep', { limit: LIMITS.nesting, place: this.place() }));
    }
    return token;
  }

  /** `part` is what is being read, for messages. */
  number(part: FilePart = 'faces'): number {
    const value = this.readNumber();
    if (!Number.isNaN(value)) return value;
    const tally = this.nonFinite.get(part) ?? { count: 0, place: this.place() };
    tally.count++;
    this.nonFinite.set(part, tally);
    return 0;
  }

  /** Reads a count of items of `width` numbers each. Throws unless they fit, so it is safe to allocate. */
  count(width: number): number {
    const count = this.number();
    if (Number.isInteger(count) && count >= 0 && count * width <= this.room()) return count;
    throw new InputError(say('x.badCount', { place: this.place(), found: count }));
  }

  floats(count: number, part: FilePart): Float32Array {
    const values = new Float32Array(count);
    for (let i = 0; i < count; i++) values[i] = this.number(part);
    return values;
  }

  /**
   * Walks to the end of the open block, or of the file. `visit` is called just inside each child block, whose `type`
   * is empty for a `{ reference }`; whatever it leaves unread of the child is skipped.
   */
  children(visit: (type: string, name: string) => void): void {
    const depth = this.depth;
    let words: string[] = [];
    for (let token = this.next(); token !== '' && this.depth >= depth; token = this.next()) {
      if (token === '{') {
        visit((words[0] ?? '').toLowerCase(), words[1] ?? '');
        while (this.depth > depth) this.next();
        words = [];
      } else if (words.length === 1 || (words.length === 0 && /^[a-z]/i.test(token))) words.push(token);
      if (token === '}') words = [];
    }
  }
}
