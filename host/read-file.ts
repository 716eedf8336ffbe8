import { constants } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { InputError } from '../formats/base/message.ts';
import { checkBeforeReading, sizeLimit } from '../formats/paths/limits.ts';
import { diskPath } from './disk.ts';
import { readError } from './disk-errors.ts';
import { say } from './messages.ts';

const MAX_READ_BYTES = 2 ** 30;

/** A whole file, in a buffer of its own. One past `limit` (512 MiB, or 2 GiB for a zip) is refused unread. */
export async function readInputFile(path: string, limit?: number): Promise<Uint8Array<ArrayBuffer>> {
  let file: FileHandle | undefined;
  try {
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    file = await open(diskPath(path), constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    const stats = await file.stat();
    if (!stats.isFile()) throw new InputError(say(stats.isDirectory() ? 'host.isFolder' : 'host.notRegular'), path);
    checkBeforeReading(path, stats.size, limit ?? sizeLimit(await readStart(file, 2)));
    return await readStart(file, stats.size);
  } catch (error) {
    throw readError(error, path);
  } finally {
    await file?.close();
  }
}

/** Throws the system's errors as they are. */
export async function readFileStart(path: string, length: number): Promise<Uint8Array> {
  const file = await open(diskPath(path), constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  return readStart(file, length).finally(() => file.close());
}

async function readStart(file: FileHandle, length: number): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(length);
  let filled = 0;
  while (filled < length) {
    const { bytesRead } = await file.read(bytes, filled, Math.min(length - filled, MAX_READ_BYTES), filled);
    if (bytesRead === 0) return bytes.slice(0, filled);
    filled += bytesRead;
  }
  return bytes;
}
