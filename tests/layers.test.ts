import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { SOURCES } from './support/sources.ts';

/** For each folder, the other folders that its files import. Types and late imports count too. */
function folderImports(sources) {
  const imports = new Map();
  for (const [file, source] of sources) {
    const folder = posix.dirname(file);
    const targets = Array.from(source.matchAll(/(?:from |import[ (])'(\.[^']+)'/g), ([, path]) =>
      posix.dirname(posix.join(folder, path)),
    );
    imports.set(folder, new Set([...(imports.get(folder) ?? []), ...targets.filter((target) => target !== folder)]));
  }
  return imports;
}

/** A chain of imports that leads from a folder back to itself, if there is one. */
function findCycle(imports) {
  const cleared = new Set();
  const visit = (path) => {
    const folder = path.at(-1);
    if (path.indexOf(folder) < path.length - 1) return path.slice(path.indexOf(folder));
    if (cleared.has(folder)) return undefined;
    for (const next of imports.get(folder) ?? []) {
      const cycle = visit([...path, next]);
      if (cycle) return cycle;
    }
    cleared.add(folder);
  };
  return [...imports.keys()].map((folder) => visit([folder])).find(Boolean);
}

test('no two folders import each other, directly or through others', () => {
  expect(findCycle(folderImports(SOURCES))).toBeUndefined();
});

test('an import that points back is found', () => {
  const sources = new Map(SOURCES).set('engine/tools/edit/new.ts', "import type { X } from '../keys/set-key.ts';");
  expect(findCycle(folderImports(sources))).toContain('engine/tools/edit');
});
