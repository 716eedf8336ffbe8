import { extensionOf } from '../../../formats/paths/asset-types.ts';
import type { FolderEntry, Location } from '../../../host/contract.ts';
import { ask } from '../platform/host-client.ts';
import type { PlatformTextId } from '../platform/messages.ts';
import type { FileFilter } from '../platform/platform.ts';

export interface DialogRequest {
  readonly mode: 'open' | 'folder' | 'save';
  readonly title: string;
  readonly filters: readonly FileFilter[];
  /** What the path field starts with. */
  readonly name: string;
  /** The folder to start in, instead of the one that was used last. */
  readonly start?: string;
  /** For a dialog that asks for the folder of one file, which it lists among the folders. */
  readonly sought?: {
    readonly name: string;
    readonly note: string;
    /** Says why a folder is not the file's, if it is not. */
    refusal(folder: string): Promise<string | undefined>;
    /** Called if the user goes on without a folder. */
    skip(): void;
  };
}

/** What pressing Enter leads to. */
export type Step =
  | { readonly kind: 'choose'; readonly paths: readonly string[]; readonly folder: string }
  | { readonly kind: 'enter' | 'confirm'; readonly place: Location }
  | { readonly kind: 'refuse'; readonly place: Location; readonly problem: PlatformTextId };

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** A browser may give a dropped file's name in another Unicode form than the disk's. */
const isSought = (name: string, sought: DialogRequest['sought']): boolean =>
  name.normalize() === sought?.name.normalize();

/** The entries to list: folders first, then the files that pass the filter and the search. */
export function shownEntries(
  entries: readonly FolderEntry[],
  { mode, sought }: Pick<DialogRequest, 'mode' | 'sought'>,
  filter: FileFilter | undefined,
  search: string,
): FolderEntry[] {
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
  const wanted = fold(search.trim());
  return entries
    .filter(
      (entry) => entry.isFolder || (mode === 'folder' ? isSought(entry.name, sought) : passes(entry.name, filter)),
    )
    .filter((entry) => fold(entry.name).includes(wanted))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName(a.name, b.name));
}

/** Decides what Enter does with the field's text, which is one name or path, or several in double quotes. */
export async function stepForText(request: DialogRequest, folder: string, text: string): Promise<Step> {
  const isList = request.mode !== 'save' && /^\s*("[^"]+"\s*)+$/.test(text);
  const texts = isList ? (text.match(/"[^"]+"/g) ?? []) : [text];
  const places = await Promise.all(texts.map((each) => ask('locate', { folder, text: each })));
  const [first] = places;
  if (request.mode === 'save') return stepToSave(first, request.filters[0]);
  const absent = places.find((place) => place.kind === 'new' || place.kind === 'missing');
  if (request.mode === 'folder') {
    if (first.kind === 'file' && isSought(first.name, request.sought))
      return { kind: 'choose', paths: [first.folder], folder: first.folder };
    const wrong = places.find((place) => place.kind !== 'folder');
    if (wrong !== undefined) return { kind: 'refuse', place: wrong, problem: 'platform.noSuchFolder' };
  } else if (absent !== undefined) return { kind: 'refuse', place: absent, problem: 'platform.noSuchFile' };
  else if (places.length === 1 && first.kind === 'folder') return { kind: 'enter', place: first };
  return { kind: 'choose', paths: places.map((place) => place.path), folder: first.folder };
}

async function stepToSave(typed: Location, filter: FileFilter): Promise<Step> {
  if (typed.kind === 'folder') return { kind: 'enter', place: typed };
  // Add the extension first, so that the overwrite question is about the name that will be written.
  const place = passes(typed.name, filter)
    ? typed
    : await ask('locate', { folder: typed.folder, text: `${typed.path}.${filter.extensions[0]}` });
  if (place.kind === 'missing') return { kind: 'refuse', place, problem: 'platform.noSuchFolder' };
  if (place.kind === 'new') return { kind: 'choose', paths: [place.path], folder: place.folder };
  return { kind: place.kind === 'file' ? 'confirm' : 'enter', place };
}

function passes(name: string, filter: FileFilter | undefined): boolean {
  const extensions = filter?.extensions ?? [];
  return extensions.length === 0 || extensions.includes('*') || extensions.includes(extensionOf(name));
}
