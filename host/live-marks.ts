import { readFile, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { diskPath } from './disk.ts';
import { codeOf } from './disk-errors.ts';

/** A mark (a file that shows that a process is alive) older than this is stale, even if its pid is in use. */
export const MARK_LIFE_MS = 60_000;
/** A mark is empty for an instant when it is created, and stays empty if its process died just then. */
const EMPTY_MARK_LIFE_MS = 2000;

/** The contents of this process's marks. */
export const OWN_MARK = `${process.pid} ${hostname()}`;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Whether the process that wrote a mark is still alive. Undefined if there is no mark. */
export async function isMarkLive(path: string): Promise<boolean | undefined> {
  try {
    const [mark, { mtimeMs }] = await Promise.all([readFile(diskPath(path), 'utf8'), stat(diskPath(path))]);
    const [pid, computer] = mark.split(' ');
    const isFresh = Math.abs(Date.now() - mtimeMs) < (mark === '' ? EMPTY_MARK_LIFE_MS : MARK_LIFE_MS);
    return isFresh && (computer !== hostname() || isRunning(Number(pid)));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}
