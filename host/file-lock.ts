import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { InputError } from '../formats/base/message.ts';
import { diskPath } from './disk.ts';
import { codeOf } from './disk-errors.ts';
import { say } from './messages.ts';

/** A holder refreshes its lock every second, so one that is this old was left by a killed process. */
const STALE_MS = 8000;
const GIVE_UP_MS = 60_000;

type Release = () => Promise<void>;

// proper-lockfile exits on this signal unless another listener exists. A write past a quota should only fail.
process.on('SIGXFSZ', () => undefined);

/** Resolves to undefined if the lock is held. */
async function tryLock(path: string): Promise<Release | undefined> {
  // Loading the library installs signal handlers, which would keep Ctrl+C from stopping a long computation.
  const { default: lockfile } = await import('proper-lockfile');
  try {
    const release = await lockfile.lock(path, {
      // The library only hands this to `node:fs`, which also takes bytes.
      lockfilePath: diskPath(path) as string,
      realpath: false,
      stale: STALE_MS,
      update: 1000,
      // The default throws from a timer, which would end the editor when the computer wakes from sleep.
      onCompromised: () => undefined,
    });
    return () => release().catch(() => undefined);
  } catch (error) {
    if (codeOf(error) === 'ELOCKED') return undefined;
    throw error;
  }
}

/**
 * If two savers find the same lock stale, the slower could remove the lock that the faster has just made. So a saver
 * examines the lock only while it holds a second "gate" lock, which it keeps for an instant.
 */
async function tryLockAlone(stem: string): Promise<Release | undefined> {
  const leave = await tryLock(`${stem}-gate.lock`);
  return leave && tryLock(`${stem}-save.lock`).finally(leave);
}

/** Runs `work` while no other Butai saves to `path`. Throws the system's errors as they are. */
export async function withLock<T>(path: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  const digest = createHash('sha256').update(basename(path).toLowerCase()).digest('hex');
  const stem = join(dirname(path), `.butai-${digest.slice(0, 16)}`);
  for (const start = performance.now(); performance.now() - start < GIVE_UP_MS; await pause(10 + 30 * Math.random())) {
    signal?.throwIfAborted();
    const release = await tryLockAlone(stem);
    if (release) return work().finally(release);
  }
  throw new InputError(say('host.inUse'), path);
}
