import { InputError } from '../../../formats/base/message.ts';
import { isJunkName, isReadmeName } from '../../../formats/paths/asset-types.ts';
import { childPath, parentPath, treeOfPaths } from '../../../formats/paths/file-tree.ts';
import { findAsset } from '../../../formats/paths/find-asset.ts';
import { checkBeforeReading, checkEntryCount, sizeLimit } from '../../../formats/paths/limits.ts';
import { say } from '../workers/messages.ts';
import type { ChosenFile } from './platform.ts';

export type DroppedItem = File | FileSystemDirectoryEntry;

/** Must run inside the drop event. */
export function takeDropped(transfer: DataTransfer): DroppedItem[] {
  return Array.from(transfer.items).flatMap((item): DroppedItem[] => {
    const entry = item.webkitGetAsEntry();
    const taken = entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : item.getAsFile();
    return taken === null ? [] : [taken];
  });
}

/** Wraps dropped items that have no path on disk. A model finds its assets among whatever was dropped with it. */
export async function filesWithoutPaths(items: readonly DroppedItem[]): Promise<ChosenFile[]> {
  const files = new Map<string, File>();
  for (const item of items) {
    if (item instanceof File) files.set(item.name, item);
    else await collect(item, files);
  }
  const paths = Array.from(files.keys()).sort();
  const tree = treeOfPaths(
    paths,
    async (path, length) => new Uint8Array(await (files.get(path) as File).slice(0, length).arrayBuffer()),
  );

  function chosenFile(path: string, file: File = files.get(path) as File): ChosenFile {
    const isReadme = (other: string): boolean => parentPath(other) === parentPath(path) && isReadmeName(nameOf(other));
    return {
      name: file.name,
      size: file.size,
      isFolder: false,
      read: () => readDropped(file),
      list: async () => [],
      async findAsset(storedPath) {
        const found = await findAsset(tree, path, storedPath);
        return found === undefined ? undefined : chosenFile(found);
      },
      readmes: async () => paths.filter(isReadme).map((other) => chosenFile(other)),
    };
  }

  function chosenFolder(name: string): ChosenFile {
    const below = paths.filter((path) => path.startsWith(`${name}/`));
    return {
      name,
      size: 0,
      isFolder: true,
      read: () => Promise.reject(new InputError(say('platform.isFolder'), name)),
      list: async () => below.map((path) => ({ relativePath: path.slice(name.length + 1), file: chosenFile(path) })),
      findAsset: async () => undefined,
      readmes: async () => [],
    };
  }

  return items.map((item) => (item instanceof File ? chosenFile(item.name, item) : chosenFolder(item.name)));
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

async function collect(top: FileSystemDirectoryEntry, files: Map<string, File>): Promise<void> {
  const folders = [{ path: top.name, folder: top }];
  let count = 0;
  for (const { path, folder } of folders) {
    for await (const entry of entriesOf(folder)) {
      if (isJunkName(entry.name)) continue;
      checkEntryCount(top.name, ++count);
      const entryPath = childPath(path, entry.name);
      if (entry.isDirectory) folders.push({ path: entryPath, folder: entry as FileSystemDirectoryEntry });
      else {
        const file = await fileOf(entry as FileSystemFileEntry);
        if (file !== undefined) files.set(entryPath, file);
      }
    }
  }
}

/** `readEntries` returns a hundred entries at a time. Unreadable entries are skipped, as they are on disk. */
async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return;
    yield* batch;
  }
}

function fileOf(entry: FileSystemFileEntry): Promise<File | undefined> {
  return new Promise((resolve) => entry.file(resolve, () => resolve(undefined)));
}

async function readDropped(file: File): Promise<Uint8Array<ArrayBuffer>> {
  try {
    checkBeforeReading(file.name, file.size, sizeLimit(new Uint8Array(await file.slice(0, 2).arrayBuffer())));
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(say('platform.unreadable'), file.name);
  }
}
