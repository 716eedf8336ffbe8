import type { Model, Named } from '../../formats/pmx/model.ts';
import { decodeCp932, encodeCp932 } from '../../formats/text/cp932.ts';
import { decodeGbk } from '../../formats/text/gbk.ts';
import { NAME_BYTES } from '../../formats/vmd/vmd.ts';
import type { Clip } from '../document/clip.ts';
import type { Track, TrackId } from '../document/track.ts';
import { hexOf } from './track-names.ts';

/** Which bone or morph each track drives. No two tracks of one kind share one. */
export type Binding = ReadonlyMap<TrackId, number>;

/** Where names repeat, the first has the keys. */
interface NameIndex {
  readonly items: readonly Named[];
  readonly exact: ReadonlyMap<string, number>;
  /** By the hex of a name's bytes as a VMD would cut them. */
  readonly cut: ReadonlyMap<string, number>;
  /** By length, the starts of the names. Filled in as lengths are asked for. */
  readonly starts: Map<number, ReadonlyMap<string, number>>;
}

const indices = new WeakMap<readonly Named[], NameIndex>();

function indexOf(items: readonly Named[]): NameIndex {
  const known = indices.get(items);
  if (known) return known;
  const [exact, cut] = [new Map<string, number>(), new Map<string, number>()];
  for (let index = items.length - 1; index >= 0; index--) {
    const { name } = items[index];
    exact.set(name, index);
    const bytes = encodeCp932(name);
    // A name that CP932 cannot spell is all question marks, which would match any other such name.
    if (bytes.length < NAME_BYTES.bone || (bytes.includes(0x3f) && !name.includes('?'))) continue;
    for (const room of [NAME_BYTES.bone, NAME_BYTES.ik]) cut.set(hexOf(bytes.subarray(0, room)), index);
  }
  const index = { items, exact, cut, starts: new Map() };
  indices.set(items, index);
  return index;
}

function startingWith({ items, starts }: NameIndex, start: string): number | undefined {
  const { length } = start;
  const table =
    starts.get(length) ?? new Map(items.map(({ name }, index) => [name.slice(0, length), index] as const).reverse());
  starts.set(length, table);
  return table.get(start);
}

function looseMatch(index: NameIndex, { kind, nameBytes }: Track): number | undefined {
  const { exact, cut } = index;
  if (!nameBytes) return undefined;
  const short = nameBytes.subarray(0, NAME_BYTES.bone);
  const gbk = decodeGbk(nameBytes);
  const match =
    cut.get(hexOf(nameBytes)) ??
    (kind === 'ik' ? cut.get(hexOf(short)) : undefined) ??
    exact.get(decodeCp932(nameBytes)) ??
    exact.get(gbk);
  if (match !== undefined || nameBytes.length < NAME_BYTES.bone) return match;
  return startingWith(index, gbk.replace(/\ufffd$/, ''));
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

/** Whole names first; then names that a VMD cut short, or spelled in the other encoding. */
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
