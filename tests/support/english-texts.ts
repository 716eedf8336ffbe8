import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { SOURCES as ALL_SOURCES } from './sources.ts';

const ID = /^[a-z]+\.[\w. -]+$/i;

export interface EnglishText {
  readonly id: string;
  readonly file: string;
  readonly text: string;
}

const SOURCES = new Map([...ALL_SOURCES].filter(([file]) => !/locales\/(ja|zh)\.ts$/.test(file)));

function textsIn(file: string, source: string): EnglishText[] {
  if (!source.includes('defineMessages({')) return [];
  const found: EnglishText[] = [];
  new Visitor({
    Property({ key, value }) {
      if (key.type !== 'Literal' || typeof key.value !== 'string' || !ID.test(key.value)) return;
      if (value.type === 'Literal') found.push({ id: key.value, file, text: String(value.value) });
    },
  }).visit(parseSync(file, source).program);
  return found;
}

/** The tables of `defineMessages`, read from the source, since running it all would need a window. */
export const ENGLISH = [...SOURCES].flatMap(([file, source]) => textsIn(file, source));

const matches = (source: string, pattern: RegExp) => Array.from(source.matchAll(pattern), ([, found]) => found);

/** The quoted words and the keys of a file and of those that it imports, two deep: what may fill a gap in an id. */
function wordsNear(file: string): string[] {
  const importsOf = (from: string) =>
    matches(SOURCES.get(from) ?? '', /from '(\.[^']+)'/g).map((path) => posix.join(posix.dirname(from), path));
  const near = new Set([file, ...importsOf(file).flatMap((each) => [each, ...importsOf(each)])]);
  return [...near].flatMap((each) => SOURCES.get(each)?.match(/(?<=')[\w-]+(?=')|\b\w+(?=: )/g) ?? []);
}

/** The texts that no source names, either whole or as in `clips.${part}`. */
export function unusedAmong(texts: readonly EnglishText[]): string[] {
  const named = new Set([...SOURCES.values()].flatMap((source) => matches(source, /'([a-z]+\.[\w.]+)'(?!:\s+['"])/gi)));
  const unions = [...SOURCES.values()]
    .flatMap((source) => matches(source, /^export type \w+ = '(.+)';$/gm))
    .flatMap((union) => union.split("' | '"));
  const patterns = [...SOURCES].flatMap(([file, source]) => {
    const templates = matches(source, /`([a-z]+\.[\w.]*\$\{[^`]+)`/g);
    const words = new Set(templates.length > 0 ? [...wordsNear(file), ...unions] : []);
    return templates.map((template) => {
      const fixed = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/\W/g, '\\$&'));
      return { words, pattern: new RegExp(`^${fixed.join('([\\w -]+)')}$`) };
    });
  });
  const isBuilt = (id: string) =>
    patterns.some(({ words, pattern }) =>
      pattern
        .exec(id)
        ?.slice(1)
        .every((gap) => words.has(gap) || /^\d$/.test(gap)),
    );
  // The name of a file's part is written where a reader uses it, which may be anywhere in formats/.
  for (const [file, source] of SOURCES)
    if (file.startsWith('formats/'))
      for (const name of matches(source, /'([\w -]+)'(?!,\n)/g)) named.add(`part.${name}`);
  return texts.map(({ id }) => withoutPlural(id)).filter((id) => !named.has(id) && !isBuilt(id));
}

export const withoutPlural = (id: string) => id.replace(/_(one|other)$/, '');
