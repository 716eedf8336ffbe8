export interface TreeEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** Folders to search: a disk, an archive or what was dropped. Paths are names joined by `/`; the root is `''`. */
export interface FileTree {
  /** Empty for a folder that is absent or unreadable. Returning the same array again lets its index be reused. */
  list(folder: string): Promise<readonly TreeEntry[]>;
  /** Reads at least the first `length` bytes, or the whole file. If absent, files are judged by name alone. */
  start?(path: string, length: number): Promise<Uint8Array>;
}

export function childPath(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** The root is its own parent. */
export function parentPath(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The tree of these files, whose paths are names joined by single forward slashes. A trailing slash marks a folder. */
export function treeOfPaths(paths: readonly string[], start?: FileTree['start']): FileTree {
  interface Folder {
    readonly entries: TreeEntry[];
    readonly folders: Map<string, Folder>;
  }
  const root: Folder = { entries: [], folders: new Map() };
  for (const path of new Set(paths)) {
    const names = path.split('/');
    const file = names.pop();
    let folder = root;
    for (const name of names) {
      let child = folder.folders.get(name);
      if (child === undefined) {
        child = { entries: [], folders: new Map() };
        folder.folders.set(name, child);
        folder.entries.push({ name, isFolder: true });
      }
      folder = child;
    }
    if (file) folder.entries.push({ name: file, isFolder: false });
  }
  return {
    start,
    async list(path: string): Promise<readonly TreeEntry[]> {
      let folder: Folder | undefined = root;
      for (const name of path === '' ? [] : path.split('/')) folder = folder?.folders.get(name);
      return folder?.entries ?? [];
    },
  };
}
