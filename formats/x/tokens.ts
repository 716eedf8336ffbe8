import { LIMITS } from '../limits.ts';
import { InputError } from '../message.ts';
import { excerpt, parseDecimal } from '../text/numbers.ts';
import { say } from './messages.ts';

/** A comment, a GUID, a string with its quotes, a brace or a word. Commas and semicolons count as space. */
const TOKEN = /(?:\/\/|#)[^\r\n]*|<[^>\r\n]*>?|"[^"\r\n]{0,1024}"?|[{}]|(?:[^\s,;{}"</\0]|\/(?!\/)){1,1024}/g;

/** The words of a text .x file, one at a time. */
export class Tokens {
  /** How many numbers were replaced by 0. */
  nonFinite = 0;
  private readonly text: string;
  private offset: number;
  private depth = 0;

  constructor(text: string, offset: number) {
    this.text = text;
    this.offset = offset;
  }

  /** Empty at the end of the file, which must not come inside a block. */
  next(): string {
    for (;;) {
      TOKEN.lastIndex = this.offset;
      const token = TOKEN.exec(this.text)?.[0];
      if (token === undefined) {
        if (this.depth > 0) throw new InputError(say('x.cutOff'));
        return '';
      }
      this.offset = TOKEN.lastIndex;
      if (token[0] === '#' || token[0] === '<' || token.startsWith('//')) continue;
      if (token === '}' && this.depth > 0) this.depth--;
      if (token === '{' && ++this.depth > LIMITS.nesting) {
        throw new InputError(say('x.tooDeep', { limit: LIMITS.nesting, line: this.line() }));
      }
      return token;
    }
  }

  number(): number {
    const token = this.next();
    const value = parseDecimal(token);
    if (value === undefined) throw new InputError(say('x.badNumber', { line: this.line(), found: excerpt(token) }));
    if (!Number.isNaN(value)) return value;
    this.nonFinite++;
    return 0;
  }

  /** A count of items of `width` numbers each. It is safe to allocate for: they fit in the file. */
  count(width: number): number {
    const count = this.number();
    if (Number.isInteger(count) && count >= 0 && count * width * 2 <= this.text.length - this.offset) return count;
    throw new InputError(say('x.badCount', { line: this.line(), found: count }));
  }

  floats(count: number): Float32Array {
    const values = new Float32Array(count);
    for (let i = 0; i < count; i++) values[i] = this.number();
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

  private line(): number {
    let line = 1;
    for (let i = 0; i < this.offset; i++) {
      if (this.text[i] === '\n' || (this.text[i] === '\r' && this.text[i + 1] !== '\n')) line++;
    }
    return line;
  }
}
