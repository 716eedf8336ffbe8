import type { InputFile } from './input-file.ts';

/** A file's path, including its entry if it is in an archive. For a file that is not on disk, its label. */
export function placeOf({ name, label, path, entry }: Pick<InputFile, 'name' | 'label' | 'path' | 'entry'>): string {
  if (path === undefined) return label ?? entry ?? name;
  return entry === undefined ? path : `${path}/${entry}`;
}

/** The file's name with its folder's name, which distinguishes it from other files of that name. */
export function shortPlace(place: string): string {
  return place.split(/[\\/]/).slice(-2).join('/');
}
