import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';
import { EDITS } from '../../engine/tools/registry.ts';
import { FILE_PARTS } from '../../formats/binary/parts.ts';

const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
const TABLE = /\b(texts|messagesFrom)\(|const LABELS\b/;
const COMMANDS = /^renderer\/.*commands\.tsx?$/;

const ID = /^[a-z]+\.[\w. -]+$/i;

export interface EnglishText {
  readonly id: string;
  readonly file: string;
  /** Empty for the names of commands, edits and parts of files, which have no gaps and are used from a list. */
  readonly text: string;
}

/** The source that can show a text, by its path from the root. */
export const SOURCES = new Map(
  ['formats', 'engine', 'host', 'cli', 'renderer'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .filter((file) => /\.tsx?$/.test(file) && !/^renderer\/app\/locales\/(ja|zh)\//.test(file))
      .map((file) => [file, readFileSync(join(ROOT, file), 'utf8')] as const),
  ),
);

function textsIn(file: string, source: string): EnglishText[] {
  const prefix = COMMANDS.test(file) ? 'command.' : undefined;
  if (prefix === undefined && !TABLE.test(source)) return [];
  const found: EnglishText[] = [];
  new Visitor({
    Property({ key, value }) {
      if (key.type !== 'Literal' || typeof key.value !== 'string' || !ID.test(key.value)) return;
      if (value.type === 'Literal') found.push({ id: key.value, file, text: String(value.value) });
      else if (prefix) found.push({ id: prefix + key.value, file, text: '' });
    },
  }).visit(parseSync(file, source).program);
  return found;
}

/** Read from the source, since running it all would need a window. */
export const ENGLISH = [
  ...[...SOURCES].flatMap(([file, source]) => textsIn(file, source)),
  ...Object.keys(EDITS).map((id) => ({ id: `edit.${id}`, file: 'engine/edits/registry.ts', text: '' })),
  ...FILE_PARTS.map((part) => ({ id: `part.${part}`, file: 'formats/binary/parts.ts', text: '' })),
];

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
  return texts
    .filter(({ text }) => text !== '')
    .map(({ id }) => withoutPlural(id))
    .filter((id) => !named.has(id) && !isBuilt(id));
}

export const withoutPlural = (id: string) => id.replace(/_(one|other)$/, '');
