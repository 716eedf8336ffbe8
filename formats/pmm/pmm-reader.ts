import type { Message } from '../base/message.ts';
import { ByteReader } from '../binary/byte-reader.ts';
import type { CodePage } from '../names/code-pages.ts';
import { allocateKeys, type KeyColumns, type KeyLayout } from '../vmd/vmd.ts';
import type { PmmParent } from './pmm.ts';

export interface KeyPlace {
  /** The id by which other keys link to this one. */
  readonly id: number;
  readonly frame: number;
  /** Where its payload starts in the file. */
  readonly at: number;
}

/** The size of a key's frame, previous and next. Every key but a track's first has its id before these. */
export const LINK_BYTES = 12;
export const PATH_BYTES = 256;

export class PmmReader extends ByteReader {
  readonly version: 1 | 2;
  /** Every text read so far, from which their encoding is guessed. */
  readonly texts: Uint8Array[] = [];
  readonly warnings: Message[] = [];
  brokenTracks = 0;
  readonly decode: (bytes: Uint8Array) => string;

  constructor(bytes: Uint8Array, version: 1 | 2, page: CodePage) {
    super(bytes);
    this.version = version;
    this.decode = page.decode;
  }

  /** A fixed field, or, without `size`, a text that starts with its length. */
  text(size: number = this.u8()): string {
    const bytes = this.field(size);
    this.texts.push(bytes);
    return this.decode(bytes);
  }

  flag(): boolean {
    return this.u8() !== 0;
  }

  parent(): PmmParent {
    return { model: this.i32(), bone: this.i32() };
  }

  /** Steps over a key table, and finds each track's keys by following their links. Unlinked keys are leftovers. */
  table(tracks: number, payloadBytes: number): KeyPlace[][] {
    const { view } = this;
    const firstBytes = LINK_BYTES + payloadBytes;
    const firsts = this.skip(tracks * firstBytes);
    const unclaimed = new Map<number, number>();
    for (let left = this.count(4 + firstBytes); left > 0; left--) unclaimed.set(this.u32(), this.skip(firstBytes));
    return Array.from({ length: tracks }, (_, track) => {
      const places: KeyPlace[] = [];
      let id = track;
      let at: number | undefined = firsts + track * firstBytes;
      while (at !== undefined) {
        places.push({ id, frame: view.getUint32(at, true), at: at + LINK_BYTES });
        id = view.getUint32(at + 8, true);
        if (id === 0) break;
        at = unclaimed.get(id);
        unclaimed.delete(id);
        if (at === undefined) this.brokenTracks++;
      }
      return places.sort((a, b) => a.frame - b.frame);
    });
  }

  /** Calls `read` at the payload of each key, then restores the offset. */
  atEach<T>(places: readonly KeyPlace[], read: (frame: number, key: number) => T): T[] {
    const { offset } = this;
    const results = places.map(({ frame, at }, key) => {
      this.offset = at;
      return read(frame, key);
    });
    this.offset = offset;
    return results;
  }

  columns(places: readonly KeyPlace[], layout: KeyLayout, read: (keys: KeyColumns, key: number) => void): KeyColumns {
    const keys = allocateKeys(layout, places.length);
    this.atEach(places, (frame, key) => {
      keys.frames[key] = frame;
      read(keys, key);
    });
    return keys;
  }
}
