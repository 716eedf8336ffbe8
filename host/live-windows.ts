import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { writeOwnFile } from './atomic-write.ts';
import { isMarkLive, MARK_LIFE_MS, OWN_MARK } from './live-marks.ts';

/** A new page counts as live for this long, since its first write may arrive before its `hold` call. */
const HOLD_WITHIN_MS = 5000;

/** Tracks live windows across processes. Each has a mark file that is refreshed while its page holds a call open. */
export interface LiveWindows {
  /** Returns an id for a page that has just started. */
  admit(): string;
  isOwn(window: string): boolean;
  /** Keeps the window live, and resolves when its page is gone. */
  hold(window: string, gone: AbortSignal): Promise<void>;
  /** Call it before writing one of the window's journals. */
  mark(window: string): Promise<void>;
  isLive(window: string): Promise<boolean>;
  /** Ends every hold, for a shell that learns of its page's end by an event and not by a closed connection. */
  releaseAll(): void;
}

export function trackWindows(folder: string): LiveWindows {
  const own = new Map<string, { release?: () => void; dueBy: number }>();
  const markOf = (window: string): string => join(folder, `${window}.live`);

  function unmark(window: string): void {
    try {
      rmSync(markOf(window), { force: true });
    } catch {
      // A mark that cannot be removed goes stale by itself.
    }
  }

  async function mark(window: string): Promise<void> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const state = own.get(window);
    if (!state?.release) return;
    const now = new Date();
    await utimes(markOf(window), now, now).catch(() => writeOwnFile(markOf(window), Buffer.from(OWN_MARK)));
    if (!state.release) unmark(window);
  }

  return {
    admit() {
      const window = randomBytes(8).toString('hex');
      own.set(window, { dueBy: Date.now() + HOLD_WITHIN_MS });
      return window;
    },
    isOwn: (window) => own.has(window),
    hold(window, gone) {
      const state = own.get(window);
      if (state) state.dueBy = 0;
      if (!state || gone.aborted) return Promise.resolve();
      state.release?.();
      return new Promise((ended) => {
        const refresh = (): void => void mark(window).catch(() => undefined);
        const timer = setInterval(refresh, MARK_LIFE_MS / 6).unref();
        const release = (): void => {
          if (state.release !== release) return;
          state.release = undefined;
          clearInterval(timer);
          unmark(window);
          ended();
        };
        state.release = release;
        gone.addEventListener('abort', release);
        refresh();
      });
    },
    mark,
    async isLive(window) {
      const state = own.get(window);
      if (state) return state.release !== undefined || Date.now() < state.dueBy;
      const isLive = await isMarkLive(markOf(window));
      if (isLive === false) unmark(window);
      return isLive === true;
    },
    releaseAll() {
      for (const state of own.values()) {
        state.dueBy = 0;
        state.release?.();
      }
    },
  };
}
