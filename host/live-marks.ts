import { readFile, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { diskPath } from './disk.ts';
import { codeOf } from './disk-errors.ts';

/** A mark that is older than this was left behind, whatever process has its number by now. */
export const MARK_LIFE_MS = 60_000;
/** A mark is empty for an instant when it is made, and for ever if its maker died then. */
const EMPTY_MARK_LIFE_MS = 2000;

/** What this process writes in a file to say that it is using something. */
export const OWN_MARK = `${process.pid} ${hostname()}`;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Undefined if there is no mark. */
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
