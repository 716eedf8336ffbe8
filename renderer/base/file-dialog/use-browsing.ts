import { useRef, useState } from 'react';
import type { FolderEntry, FolderListing, Location } from '../../../host/contract.ts';
import { ask } from '../platform/host-client.ts';
import { t } from '../platform/messages.ts';
import { showError } from '../translation/translate.ts';
import { type DialogRequest, stepForText } from './dialog-request.ts';

/** The file dialog's state, and the user's actions on it. */
export interface Browsing {
  readonly listing: FolderListing;
  readonly selected: readonly FolderEntry[];
  readonly text: string;
  readonly search: string;
  readonly problem: string;
  /** The file that the overwrite question is about. */
  readonly replacing: Location | undefined;
  type(text: string): void;
  narrow(search: string): void;
  select(entries: readonly FolderEntry[]): void;
  enter(folder: string): void;
  /** A double click, or Enter in the list. */
  open(entries: readonly FolderEntry[]): void;
  /** The main button, or Enter in the field. */
  submit(): void;
  keepOldFile(): void;
}

type Shown = Pick<Browsing, 'listing' | 'selected' | 'text' | 'search' | 'problem' | 'replacing'>;
export type Finish = (paths: readonly string[], folder: string) => void;

export function useBrowsing(request: DialogRequest, first: FolderListing, finish: Finish): Browsing {
  const cleared = { selected: [], problem: '', replacing: undefined };
  const [shown, setShown] = useState<Shown>({ ...cleared, listing: first, text: request.name, search: '' });
  const change = (changes: Partial<Shown>): void => setShown((old) => ({ ...old, ...changes }));
  const { listing, selected, text } = shown;
  const isSave = request.mode === 'save';
  const latest = useRef(0);

  /** Applies the result of the latest request only, since a slow drive may answer out of order. */
  function run(work: () => Promise<Partial<Shown>>): void {
    const ticket = ++latest.current;
    void work()
      .catch((error: unknown) => ({ problem: showError(error) }))
      .then((changes) => ticket === latest.current && change(changes));
  }

  async function entering(path: string, typedIt: boolean): Promise<Partial<Shown>> {
    const kept = typedIt ? request.name : text;
    return { ...cleared, listing: await ask('browse', { path }), search: '', text: isSave ? kept : '' };
  }

  async function accepting(paths: readonly string[], folder: string): Promise<Partial<Shown>> {
    const problem = await request.sought?.refusal(paths[0]);
    if (problem) return { problem };
    finish(paths, request.sought ? paths[0] : folder);
    return {};
  }

  async function following(typed: string): Promise<Partial<Shown>> {
    const step = await stepForText(request, listing.path, typed);
    if (step.kind === 'choose') return accepting(step.paths, step.folder);
    if (step.kind === 'refuse') return { problem: `${step.place.path}: ${t(step.problem)}` };
    return step.kind === 'confirm' ? { ...cleared, replacing: step.place } : entering(step.place.path, true);
  }

  function choose(entries: readonly FolderEntry[]): void {
    const paths = entries.map((entry) => (request.sought && !entry.isFolder ? listing.path : entry.path));
    if (isSave) run(() => following(`"${paths[0]}"`));
    else run(() => accepting(paths, listing.path));
  }

  function open(entries: readonly FolderEntry[]): void {
    if (entries.length === 1 && entries[0].isFolder) run(() => entering(entries[0].path, false));
    else if (entries.length > 0) choose(entries);
  }

  function select(entries: readonly FolderEntry[]): void {
    const names = entries.length === 1 ? entries[0].name : entries.map((entry) => `"${entry.name}"`).join(' ');
    const keepsName = isSave && entries.every((entry) => entry.isFolder);
    change({ ...cleared, selected: entries, text: keepsName ? text : names });
  }

  function submit(): void {
    if (selected.length > 0) (request.mode === 'folder' ? choose : open)(selected);
    else if (text.trim() !== '') run(() => following(text));
    else if (request.mode === 'folder') run(() => accepting([listing.path], listing.path));
  }

  return {
    ...shown,
    type: (typed) => change({ ...cleared, text: typed }),
    narrow: (search) => change({ ...cleared, search }),
    select,
    enter: (folder) => run(() => entering(folder, false)),
    open,
    submit,
    keepOldFile: () => change(cleared),
  };
}
