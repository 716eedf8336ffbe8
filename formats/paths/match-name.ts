import type { TreeEntry } from './file-tree.ts';
import { misreadings } from './misreadings.ts';

/** One name of a stored path, with the folded forms that it may have on disk. */
export interface WantedName {
  readonly name: string;
  readonly folded: string;
  readonly misread: readonly string[];
}

type Index = ReadonlyMap<string, readonly TreeEntry[]>;

const byName = new WeakMap<readonly TreeEntry[], Index>();
const byMisreading = new WeakMap<readonly TreeEntry[], Index>();

export function wantedName(name: string): WantedName {
  return { name, folded: fold(name), misread: misreadings(name).map(fold) };
}

/** The entries that a name may mean, the likeliest first. */
export function matchName(entries: readonly TreeEntry[], wanted: WantedName): readonly TreeEntry[] {
  const names = indexOf(entries, byName, (name) => [name]);
  const alike = names.get(wanted.folded);
  if (alike !== undefined) {
    return alike.toSorted((a, b) => Number(b.name === wanted.name) - Number(a.name === wanted.name));
  }
  if (wanted.misread.length === 0) return [];
  // Either side may be the one that was misread.
  const garbled = wanted.misread.flatMap((form) => names.get(form) ?? []);
  return garbled.length > 0 ? garbled : (indexOf(entries, byMisreading, misreadings).get(wanted.folded) ?? []);
}

function fold(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

function indexOf(
  entries: readonly TreeEntry[],
  cache: WeakMap<readonly TreeEntry[], Index>,
  formsOf: (name: string) => string[],
): Index {
  const known = cache.get(entries);
  if (known !== undefined) return known;
  const index = new Map<string, TreeEntry[]>();
  for (const entry of entries) {
    for (const form of new Set(formsOf(entry.name).map(fold))) {
      const alike = index.get(form);
      if (alike === undefined) index.set(form, [entry]);
      else alike.push(entry);
    }
  }
  cache.set(entries, index);
  return index;
}
