import { memoize } from '../../../formats/base/memoize.ts';
import type { Named } from '../../../formats/pmx/model.ts';

/** Returns a function that finds an item's index by name, ignoring character width if need be. -1 for none. */
export const nameFinder = memoize((items: readonly Named[]): ((name: string) => number) => {
  const indices = new Map<string, number>();
  const named = Array.from(items, ({ name }, index) => [name, index] as const).reverse();
  for (const [name, index] of named) indices.set(name.normalize('NFKC'), index);
  for (const [name, index] of named) indices.set(name, index);
  return (name) => indices.get(name) ?? indices.get(name.normalize('NFKC')) ?? -1;
});
