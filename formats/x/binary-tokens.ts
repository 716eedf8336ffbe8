import { InputError, type Message } from '../base/message.ts';
import { ByteReader } from '../binary/byte-reader.ts';
import { guessFileNameCodePage } from '../names/guess-code-page.ts';
import { excerpt } from '../text/numbers.ts';
import { say } from './messages.ts';
import { Tokens } from './tokens.ts';

/** The 16-bit codes that start a token. */
const Code = {
  name: 1,
  string: 2,
  integer: 3,
  guid: 5,
  integers: 6,
  floats: 7,
  open: 10,
  close: 11,
  template: 31,
} as const;
const GUID_BYTES = 16;
const MAX_TEXT_BYTES = 1024;
/** What `readToken` gives for a list of numbers. */
const NUMBERS = '0';

/** Punctuation, the names of types in a template, and the zeros of a string's 32-bit terminator. */
const isSkipped = (code: number): boolean => code === 0 || (code >= 12 && code <= 20) || (code >= 40 && code <= 52);

/** Writers split and join the lists of numbers as they like, so numbers are read across them. */
export class BinaryTokens extends Tokens {
  private readonly reader: ByteReader;
  private readonly floatBytes: number;
  /** The list that is being read. */
  private list = { left: 0, isFloat: false, width: 4 };

  constructor(bytes: Uint8Array, offset: number, floatBytes: 4 | 8) {
    super();
    this.reader = new ByteReader(bytes);
    this.reader.offset = offset;
    this.floatBytes = floatBytes;
  }

  protected readToken(): string {
    const { reader } = this;
    this.skip(this.list.left * this.list.width);
    this.list.left = 0;
    while (reader.left >= 2) {
      const code = reader.u16();
      switch (code) {
        case Code.name:
          return this.text().replace(/^[{}"]?$/, '_');
        case Code.string:
          return `"${this.text()}"`;
        case Code.integer:
        case Code.integers:
        case Code.floats: {
          const isFloat = code === Code.floats;
          this.list = { left: code === Code.integer ? 1 : this.u32(), isFloat, width: isFloat ? this.floatBytes : 4 };
          return NUMBERS;
        }
        case Code.open:
          return '{';
        case Code.close:
          return '}';
        case Code.template:
          return 'template';
        case Code.guid:
          this.skip(GUID_BYTES);
          break;
        default:
          // Whatever follows the last block is ignored, as it is in a text file.
          if (this.depth === 0 && !isSkipped(code)) return '';
          if (!isSkipped(code)) throw new InputError(say('x.badToken', { place: this.place() }));
      }
    }
    return '';
  }

  protected readNumber(): number {
    while (this.list.left === 0) {
      const token = this.next();
      if (token !== NUMBERS) throw new InputError(say('x.badNumber', { place: this.place(), found: excerpt(token) }));
    }
    const { isFloat, width } = this.list;
    this.list.left--;
    if (!isFloat) return this.u32();
    const [{ view }, at] = [this.reader, this.skip(width)];
    const value = width === 4 ? view.getFloat32(at, true) : view.getFloat64(at, true);
    return Number.isFinite(Math.fround(value)) ? value : Number.NaN;
  }

  protected room(): number {
    return this.reader.left / 4;
  }

  protected place(): Message {
    return say('x.byte', { byte: this.reader.offset });
  }

  private skip(size: number): number {
    if (size > this.reader.left) throw new InputError(say('x.cutOff'));
    return this.reader.skip(size);
  }

  private u32(): number {
    return this.reader.view.getUint32(this.skip(4), true);
  }

  private text(): string {
    const size = this.u32();
    const start = this.skip(size);
    const bytes = this.reader.bytes.subarray(start, start + Math.min(size, MAX_TEXT_BYTES));
    const name = bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes;
    return guessFileNameCodePage([name]).decode(name);
  }
}
