import type { InputFile } from './input-file.ts';

/** A file's path, which goes on into the archive that holds it. A file that is not on disk has its label. */
export function placeOf({ name, label, path, entry }: Pick<InputFile, 'name' | 'label' | 'path' | 'entry'>): string {
  if (path === undefined) return label ?? entry ?? name;
  return entry === undefined ? path : `${path}/${entry}`;
}

/** The file with its folder, which is what tells it from another of its name. */
export function shortPlace(place: string): string {
  return place.split(/[\\/]/).slice(-2).join('/');
}
