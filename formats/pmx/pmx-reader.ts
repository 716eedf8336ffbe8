import { InputError } from '../base/message.ts';
import { ByteReader } from '../binary/byte-reader.ts';
import { say } from './messages.ts';
import type { Named } from './model.ts';

/** In the order of the header. */
export const INDEX_KINDS = ['vertex', 'texture', 'material', 'bone', 'morph', 'body'] as const;
export type IndexKind = (typeof INDEX_KINDS)[number];
export type IndexSizes = Readonly<Record<IndexKind, number>>;

/** Reads the header's settings, and then texts and indices in the encoding and sizes that they specify. */
export class PmxReader extends ByteReader {
  readonly version: number;
  readonly extraUvCount: number;
  readonly sizes: IndexSizes;
  private readonly decoder: { decode(bytes: Uint8Array): string };

  constructor(bytes: Uint8Array) {
    super(bytes);
    this.skip(4);
    this.version = Math.round(this.f32() * 100) / 100;
    if (this.version < 2 || this.version >= 3) {
      throw new InputError(say('pmx.version', { version: String(this.version) }));
    }
    this.zeroesNonFinite = false;
    const settings = this.take(this.u8());
    const [encoding, extraUvCount, vertex, texture, material, bone, morph, body] = settings;
    const sizesValid = settings.subarray(2, 8).every((size) => size === 1 || size === 2 || size === 4);
    if (settings.length < 8 || encoding > 1 || extraUvCount > 4 || !sizesValid) {
      throw new InputError(say('pmx.badSettings'));
    }
    this.extraUvCount = extraUvCount;
    this.sizes = { vertex, texture, material, bone, morph, body };
    this.decoder = new TextDecoder(encoding === 0 ? 'utf-16le' : 'utf-8', { ignoreBOM: true });
  }

  text(): string {
    const size = this.count(1);
    return size === 0 ? '' : this.decoder.decode(this.take(size));
  }

  names(): Named {
    return { name: this.text(), englishName: this.text() };
  }

  /** As stored: it may be out of range. */
  index(kind: IndexKind): number {
    const size = this.sizes[kind];
    if (size === 4) return this.i32();
    if (kind === 'vertex') return size === 2 ? this.u16() : this.u8();
    return size === 2 ? this.i16() : this.i8();
  }
}
