import { type FileHandle, open } from 'node:fs/promises';
import { InputError } from '../formats/base/message.ts';
import { putInPlace, replaceable } from './atomic-write.ts';
import { backUp } from './backups.ts';
import { diskPath } from './disk.ts';
import { writeError } from './disk-errors.ts';
import { DISK_OPERATIONS } from './file-operations.ts';
import { say } from './messages.ts';
import { temporaryBeside } from './temporary-files.ts';

/** A file too large to hold in memory, written in pieces under a temporary name. */
export interface Draft {
  write(position: number, bytes: Uint8Array): Promise<void>;
  /** Renames the finished draft to its final path. */
  finish(): Promise<void>;
  /** Removes the temporary file. Does nothing if the draft has already ended. */
  abandon(): Promise<void>;
  readonly ended: Promise<void>;
}

export async function beginDraft(path: string): Promise<Draft> {
  const named = async <T>(work: () => Promise<T>): Promise<T> =>
    work().catch((error: unknown) => {
      throw writeError(error, path);
    });
  const old = await named(() => replaceable(path, DISK_OPERATIONS));
  const { temporary, release } = temporaryBeside(old?.path ?? path);
  let file: FileHandle | undefined = await named(() => open(diskPath(temporary), 'wx', old?.mode));
  let markEnded = (): void => undefined;
  const ended = new Promise<void>((resolve) => {
    markEnded = resolve;
  });

  const opened = (): FileHandle => {
    if (!file) throw new InputError(say('host.notGranted'));
    return file;
  };
  const end = async (keep: boolean): Promise<void> => {
    const closing = opened();
    file = undefined;
    try {
      await (keep ? closing.sync() : Promise.resolve()).finally(() => closing.close());
      if (!keep) return;
      // Check again: during a long render a file may have appeared at the path, or been removed.
      const replaced = await replaceable(path, DISK_OPERATIONS);
      if (replaced) await backUp(replaced, 'latest', DISK_OPERATIONS);
      await putInPlace(temporary, old?.path ?? path, DISK_OPERATIONS);
    } finally {
      await DISK_OPERATIONS.remove(temporary).then(release).finally(markEnded);
    }
  };
  return {
    write: (position, bytes) =>
      named(async () => {
        for (let done = 0; done < bytes.length; ) {
          done += (await opened().write(bytes, done, bytes.length - done, position + done)).bytesWritten;
        }
      }),
    finish: () => named(() => end(true)),
    abandon: async () => file && end(false).catch(() => undefined),
    ended,
  };
}
