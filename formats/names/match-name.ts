import { lossyReadings, misreadings } from './misreadings.ts';
import { hasRawBytes } from './raw-names.ts';

/** One segment of a stored path, with the folded and garbled forms that it may have on disk. */
export interface WantedName {
  readonly name: string;
  readonly folded: string;
  misread(): readonly string[];
}

interface Entry {
  readonly name: string;
}

type Index<Item = Entry> = ReadonlyMap<string, readonly Item[]>;

const byName = new WeakMap<readonly Entry[], Index>();
const byLossyReading = new WeakMap<readonly Entry[], Index>();
const byMisreading = new WeakMap<readonly Entry[], Index>();

export function wantedName(name: string): WantedName {
  let misread: string[] | undefined;
  return { name, folded: foldName(name), misread: () => (misread ??= misreadings(name).map(foldName)) };
}

/** The entries that a name may mean, the likeliest first. */
export function matchName<Item extends Entry>(entries: readonly Item[], wanted: WantedName): readonly Item[] {
  const names = indexOf(entries, byName, (name) => [name]);
  const alike = names.get(wanted.folded);
  if (alike !== undefined) {
    return alike.toSorted((a, b) => Number(b.name === wanted.name) - Number(a.name === wanted.name));
  }
  if (wanted.name.includes('\ufffd')) {
    const possible = indexOf(entries, byLossyReading, lossyReadings).get(wanted.folded) ?? [];
    return possible.length === 1 ? possible : [];
  }
  const garbled = wanted.misread().flatMap((form) => names.get(form) ?? []);
  if (garbled.length > 0 || wanted.misread().length === 0) return garbled;
  return (
    indexOf(entries, byMisreading, (name) => (hasRawBytes(name) ? misreadings(name) : [])).get(wanted.folded) ?? []
  );
}

/** Removes trailing dots and spaces, which Windows ignores. */
export function trimName(name: string): string {
  let end = name.length;
  while (name[end - 1] === '.' || name[end - 1] === ' ') end--;
  return name.slice(0, end);
}

/** One spelling for all the names that Windows or macOS takes for the same file. */
export function foldName(name: string): string {
  return trimName(name).normalize('NFC').toLowerCase();
}

function indexOf<Item extends Entry>(
  entries: readonly Item[],
  cache: WeakMap<readonly Entry[], Index>,
  formsOf: (name: string) => string[],
): Index<Item> {
  const known = cache.get(entries) as Index<Item> | undefined;
  if (known !== undefined) return known;
  const index = new Map<string, Item[]>();
  for (const entry of entries) {
    for (const form of new Set(formsOf(entry.name).map(foldName))) {
      const alike = index.get(form);
      if (alike === undefined) index.set(form, [entry]);
      else alike.push(entry);
    }
  }
  cache.set(entries, index);
  return index;
}
