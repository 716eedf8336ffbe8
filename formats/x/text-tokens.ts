import { InputError, type Message } from '../base/message.ts';
import { excerpt, parseDecimal } from '../text/numbers.ts';
import { say } from './messages.ts';
import { Tokens } from './tokens.ts';

/** A comment, a GUID, a string with its quotes, a brace or a word. Commas and semicolons count as space. */
const TOKEN = /(?:\/\/|#)[^\r\n]*|<[^>\r\n]*>?|"[^"\r\n]{0,1024}"?|[{}]|(?:[^\s,;{}"</\0]|\/(?!\/)){1,1024}/g;

export class TextTokens extends Tokens {
  private readonly text: string;
  private offset: number;

  constructor(text: string, offset: number) {
    super();
    this.text = text;
    this.offset = offset;
  }

  protected readToken(): string {
    for (;;) {
      TOKEN.lastIndex = this.offset;
      const token = TOKEN.exec(this.text)?.[0];
      if (token === undefined) return '';
      this.offset = TOKEN.lastIndex;
      if (token[0] !== '#' && token[0] !== '<' && !token.startsWith('//')) return token;
    }
  }

  protected readNumber(): number {
    const token = this.next();
    const value = parseDecimal(token);
    if (value === undefined) throw new InputError(say('x.badNumber', { place: this.place(), found: excerpt(token) }));
    return value;
  }

  protected room(): number {
    return (this.text.length - this.offset) / 2;
  }

  protected place(): Message {
    let line = 1;
    for (let i = 0; i < this.offset; i++) {
      if (this.text[i] === '\n' || (this.text[i] === '\r' && this.text[i + 1] !== '\n')) line++;
    }
    return say('x.line', { line });
  }
}
