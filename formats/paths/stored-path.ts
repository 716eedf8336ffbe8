import { trimName, type WantedName, wantedName } from '../names/match-name.ts';
import { extensionOf, PICTURE_EXTENSIONS } from './asset-types.ts';

const MAX_PATH_LENGTH = 1024;

/** A parsed path from a model or project. */
export interface StoredPath {
  /** Whether it starts with a drive, a server or a slash. */
  readonly isAbsolute: boolean;
  /** The number of leading `..` segments. */
  readonly climbs: number;
  readonly folders: readonly WantedName[];
  readonly file: WantedName;
  /** The file's name under the other picture extensions. */
  readonly converted: readonly WantedName[];
}

/** Undefined for a path that names no file. */
export function parseStoredPath(text: string): StoredPath | undefined {
  if (text.length > MAX_PATH_LENGTH || text.includes('\0')) return undefined;
  const path = text.trim().replace(/^"(.*)"$/, '$1');
  const names: string[] = [];
  let climbs = 0;
  for (const name of path.replace(/^[a-z]:/i, '').split(/[\\/]/)) {
    if (name === '..') climbs += names.pop() === undefined ? 1 : 0;
    else if (trimName(name) !== '') names.push(trimName(name));
  }
  const file = names.pop();
  if (file === undefined) return undefined;
  return {
    isAbsolute: /^([a-z]:|[\\/])/i.test(path),
    climbs,
    folders: names.map(wantedName),
    file: wantedName(file),
    converted: convertedNames(file).map(wantedName),
  };
}

/** Sphere maps are left out: `body.sph` beside `body.bmp` is another picture, not another format. */
function convertedNames(file: string): string[] {
  const extension = extensionOf(file);
  if (!PICTURE_EXTENSIONS.includes(extension)) return [];
  const stem = file.slice(0, -extension.length);
  return PICTURE_EXTENSIONS.filter((other) => other !== extension).map((other) => stem + other);
}
