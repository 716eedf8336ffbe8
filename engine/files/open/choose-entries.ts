import { InputError } from '../../../formats/base/message.ts';
import { extensionOf } from '../../../formats/paths/asset-types.ts';
import { baseName } from './input-file.ts';
import { type Candidate, type OpenOptions, obviousChoice } from './load-files.ts';
import { say } from './messages.ts';

const isNested = (path: string): boolean => /\.zip\//i.test(path);

/** Chooses entries without asking the user, by path or file name. With no match it throws, listing the entries. */
export function chooseEntries(wanted: readonly string[] = []): OpenOptions['choose'] {
  const names = wanted.map((name) => name.normalize('NFC').replaceAll('\\', '/').replace(/^\.\//, ''));
  return async (container, candidates) => {
    const paths = candidates.map(({ path }) => path);
    const whole = new Set(paths.map((path) => path.normalize('NFC')));
    // A name that equals some entry's full path matches only that entry.
    const bare = names.filter((name) => !whole.has(name));
    const isWanted = (path: string): boolean => names.includes(path) || bare.includes(baseName(path));
    const chosen = paths.filter((path) => isWanted(path.normalize('NFC')));
    // Naming a zip inside the archive is like opening that zip.
    for (const name of bare.filter((name) => extensionOf(name) === 'zip')) {
      const inside = candidates.filter(({ path }) => `/${path.normalize('NFC')}`.includes(`/${name}/`));
      chosen.push(...(obviousChoice(inside) ?? []));
    }
    // Several unchosen songs are no reason to refuse the other entries. Nor are extras in nested zips.
    const besidesSongs = (some: readonly Candidate[]): string[] | undefined =>
      obviousChoice(some.filter(({ kind }) => kind !== 'song'));
    const outer = chosen.some(isNested) ? [] : candidates.filter(({ path }) => !isNested(path));
    const plain = besidesSongs(outer)?.length ? (obviousChoice(outer) ?? besidesSongs(outer)) : [];
    const rest = besidesSongs(candidates) ?? plain ?? [];
    const found = [...new Set([...chosen, ...rest])];
    if (found.length === 0) throw new InputError(say('open.several', { entries: paths.join(', ') }), container);
    return found;
  };
}
