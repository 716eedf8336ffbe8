import { createHash } from 'node:crypto';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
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

async function take(lock: string): Promise<boolean> {
  try {
    await writeFile(diskPath(lock), OWN_MARK, { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    await rm(diskPath(lock), { force: true }).catch(() => undefined);
    throw error;
  }
}

/** Runs `work` while no other Butai saves to `path`. Throws the system's errors as they are. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const digest = createHash('sha256').update(basename(path).toLowerCase()).digest('hex');
  const lock = join(dirname(path), `.butai-${digest.slice(0, 16)}.lock`);
  while (!(await take(lock))) {
    if ((await isMarkLive(lock)) === false) await rm(diskPath(lock), { force: true });
    else await pause(20);
  }
  try {
    return await work();
  } finally {
    await rm(diskPath(lock), { force: true }).catch(() => undefined);
  }
}
