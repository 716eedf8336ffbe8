import { setTimeout as pause } from 'node:timers/promises';
import { codeOf } from './disk-errors.ts';

const PAUSES_MS = [10, 30, 100, 300, 600, 1000];
const HELD = ['EPERM', 'EACCES', 'EBUSY'];

/**
 * Retries a rename on Windows, which refuses while a program such as a virus scanner holds either file open. It reports
 * that as a permission error, but a save has already checked the permissions.
 */
export async function renameWithRetry(
  rename: () => Promise<void>,
  platform: string = process.platform,
  pauses: readonly number[] = PAUSES_MS,
): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await rename();
    } catch (error) {
      if (platform !== 'win32' || !HELD.includes(codeOf(error) ?? '')) throw error;
      if (attempt === pauses.length) throw Object.assign(new Error('Held', { cause: error }), { code: 'EBUSY' });
      await pause(pauses[attempt]);
    }
  }
}
