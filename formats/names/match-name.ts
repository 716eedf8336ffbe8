import { memoize } from '../base/memoize.ts';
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

type Indexer = <Item extends Entry>(entries: readonly Item[]) => ReadonlyMap<string, readonly Item[]>;

const byName = indexBy((name) => [name]);
const byLossyReading = indexBy(lossyReadings);
const byMisreading = indexBy((name) => (hasRawBytes(name) ? misreadings(name) : []));

export function wantedName(name: string): WantedName {
  let misread: string[] | undefined;
  return { name, folded: foldName(name), misread: () => (misread ??= misreadings(name).map(foldName)) };
}

/** The entries that a name may mean, the likeliest first. */
export function matchName<Item extends Entry>(entries: readonly Item[], wanted: WantedName): readonly Item[] {
  const names = byName(entries);
  const alike = names.get(wanted.folded);
  if (alike !== undefined) {
    return alike.toSorted((a, b) => Number(b.name === wanted.name) - Number(a.name === wanted.name));
  }
  if (wanted.name.includes('\ufffd')) {
    const possible = byLossyReading(entries).get(wanted.folded) ?? [];
    return possible.length === 1 ? possible : [];
  }
  const garbled = wanted.misread().flatMap((form) => names.get(form) ?? []);
  if (garbled.length > 0 || wanted.misread().length === 0) return garbled;
  return byMisreading(entries).get(wanted.folded) ?? [];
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

function indexBy(formsOf: (name: string) => string[]): Indexer {
  return memoize((entries: readonly Entry[]) => {
    const index = new Map<string, Entry[]>();
    for (const entry of entries) {
      for (const form of new Set(formsOf(entry.name).map(foldName))) {
        const alike = index.get(form);
        if (alike === undefined) index.set(form, [entry]);
        else alike.push(entry);
      }
    }
    return index;
  }) as Indexer;
}
