import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { lstat, readdir, unlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { diskPath } from './disk.ts';

const TEMPORARY_NAME = /^\.butai-[0-9a-f]{16}\.tmp$/;
/** A slow video, perhaps on another computer, may go hours between two writes. */
const ABANDONED_MS = 24 * 60 * 60 * 1000;
/** An image sequence is thousands of saves into one folder, which should not be listed for each. */
const SWEEP_EVERY_MS = 60 * 60 * 1000;

const sweptAt = new Map<string, number>();

const inUse = new Set<string>();

process.on('exit', () => {
  for (const temporary of inUse) {
    try {
      rmSync(diskPath(temporary), { force: true });
    } catch {
      // A later save sweeps it away.
    }
  }
});

/** A free name beside `path`. If the process exits before `release` is called, the file of that name is removed. */
export function temporaryBeside(path: string): { temporary: string; release(): void } {
  const temporary = join(dirname(path), `.butai-${randomBytes(8).toString('hex')}.tmp`);
  inUse.add(temporary);
  return { temporary, release: () => void inUse.delete(temporary) };
}

export function withTemporary(path: string, work: (temporary: string) => Promise<void>): Promise<void> {
  const { temporary, release } = temporaryBeside(path);
  return work(temporary).finally(release);
}

async function removeIfAbandoned(path: string): Promise<void> {
  const stats = await lstat(diskPath(path));
  // A backup in progress is a new link to an old file, so only its `ctime` is recent.
  const isIdle = Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > ABANDONED_MS;
  if (stats.isFile() && isIdle) await unlink(diskPath(path));
}

/** Removes what killed saves left in a folder. It never fails. */
export async function sweepTemporaries(folder: string): Promise<void> {
  if (Date.now() - (sweptAt.get(folder) ?? 0) < SWEEP_EVERY_MS) return;
  sweptAt.set(folder, Date.now());
  for (const name of await readdir(diskPath(folder)).catch(() => [])) {
    if (TEMPORARY_NAME.test(name)) await removeIfAbandoned(join(folder, name)).catch(() => undefined);
  }
}
