import { readNestedZips } from '../../../formats/archive/nested.ts';
import { InputError, naming } from '../../../formats/base/message.ts';
import { extensionOf, isReadmeName } from '../../../formats/paths/asset-types.ts';
import { parentPath, treeOfPaths } from '../../../formats/paths/file-tree.ts';
import { findAsset } from '../../../formats/paths/find-asset.ts';
import type { AssetRef } from '../../document/project.ts';
import { baseName, type InputFile, type ListedFile, labelOfFile, orInputError, referTo } from './input-file.ts';

interface Member {
  /** Names joined by forward slashes. */
  readonly path: string;
  read(): Uint8Array<ArrayBuffer>;
}

/** Makes a set of files that resolve asset paths among themselves. */
function fileSet(members: readonly Member[], archive?: InputFile): ListedFile[] {
  const files = new Map<string, InputFile>();
  const tree = treeOfPaths(
    members.map(({ path }) => path),
    async (path) => (await files.get(path)?.read()) ?? new Uint8Array(),
  );
  for (const { path, read } of members) {
    const label = archive ? `${labelOfFile(archive)}/${path}` : path;
    // A download's readme lies beside the model or at the top.
    const isReadme = (other: string): boolean =>
      isReadmeName(baseName(other)) && `/${parentPath(path)}/`.startsWith(`/${parentPath(other)}/`.replace('//', '/'));
    files.set(path, {
      name: baseName(path),
      label,
      path: archive?.path,
      entry: archive && path,
      read: async () => naming(label, read),
      async findAsset(storedPath) {
        const found = await findAsset(tree, path, storedPath);
        return found === undefined ? undefined : files.get(found);
      },
      readmes: async () => [...files].filter(([other]) => isReadme(other)).map(([, file]) => file),
    });
  }
  return Array.from(files, ([relativePath, file]) => ({ relativePath, file }));
}

/** Lists an archive's files. A nested zip is treated as a folder. */
export function archiveFiles(archive: InputFile, bytes: Uint8Array): ListedFile[] {
  return fileSet(
    naming(labelOfFile(archive), () => readNestedZips(bytes)),
    archive,
  );
}

/** Wraps in-memory files, in the order given. */
export function memoryFiles(files: Readonly<Record<string, Uint8Array>>): InputFile[] {
  const members = Object.entries(files).map(([path, bytes]) => ({ path, read: () => new Uint8Array(bytes) }));
  return fileSet(members).map(({ file }) => file);
}

/** Finds a project's asset in its archive by name, or by hash, since the name may have been decoded differently. */
export async function findEntry(
  listed: readonly ListedFile[],
  { entry = '', hash }: AssetRef,
): Promise<InputFile | undefined> {
  const named = listed.find(({ relativePath }) => relativePath === entry);
  if (named || /^[ -~]*$/.test(entry)) return named?.file;
  for (const { file } of listed.filter(({ relativePath }) => extensionOf(relativePath) === extensionOf(entry))) {
    const bytes = await orInputError(() => file.read());
    if (!(bytes instanceof InputError) && (await referTo(file, bytes)).hash === hash) return file;
  }
  return undefined;
}
