import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isJunkName } from '../formats/paths/asset-types.ts';
import type { FolderEntry, FolderListing, Location, Place, PlaceKind } from './contract.ts';
import { diskPath, listFolder } from './disk.ts';
import { readError } from './disk-errors.ts';

/** The usual places that exist on this computer. The first is where the dialog starts. */
export async function usualPlaces(): Promise<(Place & { kind: PlaceKind })[]> {
  const home = homedir();
  const drives = process.platform === 'win32' ? Array.from('CDEFGHIJKLMNOPQRSTUVWXYZ', (id) => `${id}:\\`) : ['/'];
  const candidates: (readonly [PlaceKind, string])[] = [
    ['home', home],
    ['desktop', join(home, 'Desktop')],
    ['documents', join(home, 'Documents')],
    ['downloads', join(home, 'Downloads')],
    ...drives.map((drive) => ['drive', drive] as const),
  ];
  if (!candidates.some(([, path]) => path === process.cwd())) candidates.splice(4, 0, ['working', process.cwd()]);
  const stats = await Promise.all(candidates.map(([, path]) => statOf(path)));
  return candidates.filter((_, at) => stats[at]?.isDirectory()).map(([kind, path]) => ({ kind, ...placeOf(path) }));
}

export async function browse(folder: string): Promise<FolderListing> {
  const path = resolve(folder);
  const listed = await listFolder(path).catch((error: unknown) => {
    throw readError(error, path);
  });
  const describe = async (name: string, isFolder: boolean): Promise<FolderEntry> => {
    const stats = await statOf(join(path, name));
    return { name, path: join(path, name), isFolder, size: stats?.size ?? 0, modified: stats?.mtimeMs ?? 0 };
  };
  const shown = listed.filter((entry) => !isJunkName(entry.name));
  const entries = await Promise.all(shown.map((entry) => describe(entry.name, entry.isFolder)));
  return { path, trail: trailTo(path), entries };
}

/** Resolves a name in `folder`, a full path (perhaps quoted, as Explorer copies it), `~/...` or a `file://` URL. */
export async function locate(folder: string, text: string): Promise<Location> {
  const path = resolve(folder, plainPath(text));
  const stats = await statOf(path);
  const place = { ...placeOf(path), folder: dirname(path) };
  if (stats !== undefined) return { ...place, kind: stats.isDirectory() ? 'folder' : 'file' };
  return { ...place, kind: (await statOf(place.folder))?.isDirectory() ? 'new' : 'missing' };
}

function plainPath(text: string): string {
  const path = text.trim().replace(/^(["'])(.*)\1$/, '$2');
  if (/^~($|[\\/])/.test(path)) return join(homedir(), path.slice(1));
  try {
    return path.startsWith('file://') ? fileURLToPath(path) : path;
  } catch {
    return path;
  }
}

function trailTo(path: string): Place[] {
  return dirname(path) === path ? [placeOf(path)] : [...trailTo(dirname(path)), placeOf(path)];
}

function placeOf(path: string): Place {
  return { name: basename(path) || path, path };
}

function statOf(path: string): Promise<Stats | undefined> {
  return stat(diskPath(path)).catch(() => undefined);
}
