import { transfer } from 'comlink';
import type { InputFile } from '../../../engine/files/open/input-file.ts';

/** A worker's reference to a file that the page holds. */
export interface FileHandle extends Pick<InputFile, 'name' | 'label' | 'path' | 'entry' | 'isFolder'> {
  readonly handle: number;
}

export interface FileService {
  read(handle: number): Promise<Uint8Array<ArrayBuffer>>;
  list(handle: number): Promise<{ relativePath: string; file: FileHandle }[]>;
  findAsset(handle: number, storedPath: string, hash?: string): Promise<FileHandle | undefined>;
  readmes(handle: number): Promise<FileHandle[]>;
}

/** Runs in the page: makes files readable from a worker. */
export function serveFiles(given: readonly InputFile[]): { handles: FileHandle[]; service: FileService } {
  const files: InputFile[] = [];
  const handleOf = (file: InputFile): FileHandle => {
    const { name, label, path, entry, isFolder } = file;
    return { name, label, path, entry, isFolder, handle: files.push(file) - 1 };
  };
  const service: FileService = {
    async read(handle) {
      const bytes = await files[handle].read();
      return transfer(bytes, [bytes.buffer]);
    },
    list: async (handle) =>
      ((await files[handle].list?.()) ?? []).map(({ relativePath, file }) => ({ relativePath, file: handleOf(file) })),
    async findAsset(handle, storedPath, hash) {
      const found = await files[handle].findAsset(storedPath, hash);
      return found && handleOf(found);
    },
    readmes: async (handle) => (await files[handle].readmes()).map(handleOf),
  };
  return { handles: given.map(handleOf), service };
}

/** Runs in the worker: wraps a handle as a file that is read through the page. */
export function remoteFile(service: FileService, { handle, ...facts }: FileHandle): InputFile {
  return {
    ...facts,
    read: () => service.read(handle),
    list: async () =>
      (await service.list(handle)).map(({ relativePath, file }) => ({ relativePath, file: remoteFile(service, file) })),
    async findAsset(storedPath, hash) {
      const found = await service.findAsset(handle, storedPath, hash);
      return found && remoteFile(service, found);
    },
    readmes: async () => (await service.readmes(handle)).map((file) => remoteFile(service, file)),
  };
}
