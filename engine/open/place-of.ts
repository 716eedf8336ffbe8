import type { InputFile } from './input-file.ts';

/** A file's path, which goes on into the archive that holds it. A file that is not on disk has its label. */
export function placeOf({ name, label, path, entry }: Pick<InputFile, 'name' | 'label' | 'path' | 'entry'>): string {
  if (path === undefined) return label ?? entry ?? name;
  return entry === undefined ? path : `${path}/${entry}`;
}
