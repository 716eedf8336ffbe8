import { binary } from 'iconv-lite/codecs';
import { memoize } from '../base/memoize.ts';
import type { Named } from '../pmx/model.ts';
import { NAME_BYTES } from '../vmd/vmd.ts';
import { ANSI_CODE_PAGES, CP932, GBK, UTF8 } from './code-pages.ts';
import { wholeCharacters } from './track-names.ts';

/** Lookup tables for a model's bones or morphs. Where names repeat, the first one wins. */
interface NameIndex {
  readonly items: readonly Named[];
  readonly exact: ReadonlyMap<string, number>;
  /** By the name's bytes in each Windows code page, both whole and cut to a VMD's field. */
  spelled?: ReadonlyMap<string, number>;
  /** By prefix length, then by prefix. Each length is filled in when it is first needed. */
  readonly starts: Map<number, ReadonlyMap<string, number>>;
}

const indexOf = memoize((items: readonly Named[]): NameIndex => {
  const exact = new Map(items.map(({ name }, index) => [name, index] as const).reverse());
  return { items, exact, starts: new Map() };
});

function spellingsOf(items: readonly Named[]): Map<string, number> {
  const spelled = new Map<string, number>();
  const add = (bytes: Uint8Array | undefined, index: number): void => {
    for (const room of bytes ? [bytes.length, NAME_BYTES.bone, NAME_BYTES.ik] : []) {
      const key = bytes && room <= bytes.length && binary.decode(bytes.subarray(0, room));
      if (key && !spelled.has(key)) spelled.set(key, index);
    }
  };
  const japanese = items.map(({ name }) => CP932.encode(name));
  for (const page of ANSI_CODE_PAGES) {
    for (const [index, bytes] of japanese.entries()) {
      if (page === CP932) add(bytes, index);
      else if (!bytes) add(page.encode(items[index].name), index);
    }
  }
  return spelled;
}

function startingWith({ items, starts }: NameIndex, start: string): number | undefined {
  const { length } = start;
  const table =
    starts.get(length) ?? new Map(items.map(({ name }, index) => [name.slice(0, length), index] as const).reverse());
  starts.set(length, table);
  return table.get(start);
}

function matchBytes(index: NameIndex, bytes: Uint8Array, isIk: boolean): number | undefined {
  index.spelled ??= spellingsOf(index.items);
  // Other programs spell every name in GBK or UTF-8, even those that fit CP932.
  const others = [GBK, UTF8].map((page) => wholeCharacters(page, bytes));
  const isFull = bytes.length >= NAME_BYTES.bone;
  return [
    index.spelled.get(binary.decode(bytes)),
    isIk ? index.spelled.get(binary.decode(bytes.subarray(0, NAME_BYTES.bone))) : undefined,
    ...[CP932.decode(bytes), ...others].map((name) => index.exact.get(name)),
    ...(isFull ? others.map((start) => startingWith(index, start)) : []),
  ].find((match) => match !== undefined);
}

/** The index of the bone or morph with exactly this name. */
export function findExactName(items: readonly Named[], name: string): number | undefined {
  return indexOf(items).exact.get(name);
}

/**
 * The index of the bone or morph whose name a VMD cut short, or spelled in another code page. A name from a VPD or a
 * PMM has no raw bytes, but encoding it again undoes a wrong decoding.
 */
export function findGarbledName(
  items: readonly Named[],
  track: { readonly kind: string; readonly name: string; readonly nameBytes?: Uint8Array },
): number | undefined {
  const bytes = track.nameBytes ?? CP932.encode(track.name) ?? GBK.encode(track.name);
  return bytes && matchBytes(indexOf(items), bytes, track.kind === 'ik');
}
