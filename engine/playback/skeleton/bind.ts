import type { Model, Named } from '../../../formats/pmx/model.ts';
import { ANSI_CODE_PAGES, CP932, GBK, UTF8 } from '../../../formats/text/code-pages.ts';
import { wholeCharacters } from '../../../formats/vmd/names.ts';
import { NAME_BYTES } from '../../../formats/vmd/vmd.ts';
import type { Clip } from '../../document/clip.ts';
import type { Track, TrackId, TrackKind } from '../../document/track.ts';
import { hexOf } from '../../document/track-names.ts';

/** Which bone or morph each track drives. No two tracks of one kind share one. */
export type Binding = ReadonlyMap<TrackId, number>;

/** Where names repeat, the first has the keys. */
interface NameIndex {
  readonly items: readonly Named[];
  readonly exact: ReadonlyMap<string, number>;
  /** By the hex of the bytes that MMD gives a name on some Windows, whole and as a VMD would cut them. */
  spelled?: ReadonlyMap<string, number>;
  /** By length, the starts of the names. Filled in as lengths are asked for. */
  readonly starts: Map<number, ReadonlyMap<string, number>>;
}

const indices = new WeakMap<readonly Named[], NameIndex>();

function indexOf(items: readonly Named[]): NameIndex {
  const known = indices.get(items);
  if (known) return known;
  const exact = new Map(items.map(({ name }, index) => [name, index] as const).reverse());
  const index = { items, exact, starts: new Map() };
  indices.set(items, index);
  return index;
}

function spellingsOf(items: readonly Named[]): Map<string, number> {
  const spelled = new Map<string, number>();
  const add = (bytes: Uint8Array | undefined, index: number): void => {
    for (const room of bytes ? [bytes.length, NAME_BYTES.bone, NAME_BYTES.ik] : []) {
      const hex = bytes && room <= bytes.length && hexOf(bytes.subarray(0, room));
      if (hex && !spelled.has(hex)) spelled.set(hex, index);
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

function matchBytes(index: NameIndex, bytes: Uint8Array, kind: TrackKind): number | undefined {
  index.spelled ??= spellingsOf(index.items);
  // Other programs spell every name in GBK or UTF-8, even those that fit CP932.
  const others = [GBK, UTF8].map((page) => wholeCharacters(page, bytes));
  const isFull = bytes.length >= NAME_BYTES.bone;
  return [
    index.spelled.get(hexOf(bytes)),
    kind === 'ik' ? index.spelled.get(hexOf(bytes.subarray(0, NAME_BYTES.bone))) : undefined,
    ...[CP932.decode(bytes), ...others].map((name) => index.exact.get(name)),
    ...(isFull ? others.map((start) => startingWith(index, start)) : []),
  ].find((match) => match !== undefined);
}

/** A name from a pose or an MMD project has kept no bytes, but encoding it again undoes a wrong reading. */
function looseMatch(index: NameIndex, { kind, name, nameBytes }: Track): number | undefined {
  const bytes = nameBytes ?? CP932.encode(name) ?? GBK.encode(name);
  return bytes && matchBytes(index, bytes, kind);
}

export function itemsFor(model: Pick<Model, 'bones' | 'morphs'>, track: Pick<Track, 'kind'>): readonly Named[] {
  return track.kind === 'morph' ? model.morphs : model.bones;
}

/** Whether the track names a bone or a morph. */
export function needsBinding({ kind, name }: Track): boolean {
  return kind === 'bone' || kind === 'morph' || kind === 'ik' || (kind === 'parent' && name !== '');
}

export function hasName(items: readonly Named[], name: string): boolean {
  return indexOf(items).exact.has(name);
}

/** The bone with this name, or -1. */
export function findBone(model: Pick<Model, 'bones'>, name: string): number {
  return indexOf(model.bones).exact.get(name) ?? -1;
}

const bindings = new WeakMap<Clip, WeakMap<object, Binding>>();

/** Whole names first; then names that a VMD cut short, or spelled in another code page. */
export function bindClip(clip: Clip, model: Pick<Model, 'bones' | 'morphs'>): Binding {
  const known = bindings.get(clip)?.get(model);
  if (known) return known;
  const binding = new Map<TrackId, number>();
  const taken = new Set<string>();
  const exactMatch = (index: NameIndex, track: Track): number | undefined => index.exact.get(track.name);
  for (const match of [exactMatch, looseMatch]) {
    for (const [id, track] of clip.tracks) {
      if (binding.has(id) || !needsBinding(track)) continue;
      const index = match(indexOf(itemsFor(model, track)), track);
      if (index === undefined || taken.has(track.kind + index)) continue;
      binding.set(id, index);
      taken.add(track.kind + index);
    }
  }
  bindings.set(clip, (bindings.get(clip) ?? new WeakMap()).set(model, binding));
  return binding;
}
