import { InputError } from '../base/message.ts';
import { excerpt, parseDecimal } from '../text/numbers.ts';
import { say } from './messages.ts';

/** A tokenizer for BVH. A brace is always a word of its own, even without spaces around it. */
export class Words {
  /** The word that `take` will give. Empty at the end. */
  next = '';
  /** The line of `next`, counted from 1. */
  line = 1;
  /** How many numbers were infinite or not numbers, and were read as 0. */
  nonFinite = 0;
  readonly #text: string;
  // Old DOS tools end a file with Ctrl-Z, and a few pad it with zeros.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it skips
  readonly #pattern = /(\r\n?|\n)|[{}]|[^\s{}\x00\x1a]+/g;

  constructor(text: string) {
    this.#text = text;
    this.#advance();
  }

  #advance(): void {
    let found = this.#pattern.exec(this.#text);
    for (; found?.[1]; found = this.#pattern.exec(this.#text)) this.line++;
    this.next = found?.[0] ?? '';
  }

  take(): string {
    const word = this.next;
    if (word !== '') this.#advance();
    return word;
  }

  /** Consumes the keyword if it is next, ignoring case. */
  skip(keyword: string): boolean {
    return this.next.toUpperCase() === keyword.toUpperCase() && this.take() !== '';
  }

  expect(keyword: string): void {
    if (!this.skip(keyword)) throw this.unexpected(keyword);
  }

  /** Consumes `word` and an optional colon. No spaces are needed between them and the value that follows. */
  label(word: string): void {
    if (!this.next.toUpperCase().startsWith(word.toUpperCase())) throw this.unexpected(`${word}:`);
    this.#dropStart(word.length);
    if (this.next.startsWith(':')) this.#dropStart(1);
  }

  #dropStart(length: number): void {
    if (this.next.length > length) this.next = this.next.slice(length);
    else this.#advance();
  }

  /** Numbers are separated by spaces, so a comma can only be a decimal mark. */
  number(): number {
    const value = parseDecimal(this.next.replace(',', '.'));
    if (this.next === '') throw this.unexpected('a number');
    if (value === undefined) throw new InputError(say('bvh.badNumber', this.place()));
    this.#advance();
    if (!Number.isNaN(value)) return value;
    this.nonFinite++;
    return 0;
  }

  place(): { line: number; found: string } {
    return { line: this.line, found: excerpt(this.next) };
  }

  unexpected(expected: string): InputError {
    return new InputError(say(this.next === '' ? 'bvh.cutOff' : 'bvh.expected', { ...this.place(), expected }));
  }
}
