import { open, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod/mini';
import { writeOwnFile } from './atomic-write.ts';
import type { JournalLabel, OrphanEntry } from './contract.ts';
import { codeOf, writeError } from './disk-errors.ts';
import { type LiveWindows, trackWindows } from './live-windows.ts';

/** A window's id and a number: each document that the window opens has a journal of its own. */
export const JOURNAL_ID = z.string().check(z.regex(/^[0-9a-f]{16}-\d{1,9}$/));

const SUMMARY = z.object({ actors: z.array(z.string()), keys: z.number(), lastStep: z.optional(z.string()) });

export const LABEL = z.object({
  name: z.string(),
  summary: z.catch(z.optional(SUMMARY), undefined),
  file: z.optional(z.object({ name: z.string(), path: z.string(), stamp: z.string() })),
  dirty: z.boolean(),
});

export const windowOf = (id: string): string => id.split('-')[0];

export interface Journals {
  readonly windows: LiveWindows;
  pathOf(id: string): string;
  /**
   * Writes and syncs `bytes` at offset `at`. At 0 the journal is replaced atomically; elsewhere it is truncated there
   * first, so a write may be repeated. Returns false if the journal is shorter than `at`.
   */
  write(id: string, at: number, bytes: Uint8Array, label: JournalLabel): Promise<boolean>;
  /** Lists the unsaved work that no live window owns, newest first, and deletes journals with nothing unsaved. */
  orphans(): Promise<OrphanEntry[]>;
  /** Copies a journal to a name that is never offered or removed, and returns that path. */
  keep(id: string): Promise<string>;
  discard(id: string): Promise<void>;
  /** Discards a journal for its own window, and ignores later writes to it. */
  close(id: string): Promise<void>;
}

async function append(path: string, at: number, bytes: Uint8Array): Promise<boolean> {
  const size = await stat(path).then(
    (stats) => stats.size,
    (error: unknown) => (codeOf(error) === 'ENOENT' ? 0 : Promise.reject(error)),
  );
  if (size < at) return false;
  const file = await open(path, 'r+');
  try {
    if (size > at) await file.truncate(at);
    for (let done = 0; done < bytes.length; ) {
      done += (await file.write(bytes, done, bytes.length - done, at + done)).bytesWritten;
    }
    await file.datasync();
    return true;
  } finally {
    await file.close();
  }
}

export function openJournals(home: string): Journals {
  const folder = join(home, 'journals');
  const windows = trackWindows(folder);
  const pathOf = (id: string): string => join(folder, `${id}.journal`);
  const labelPathOf = (id: string): string => join(folder, `${id}.json`);
  const labelText = (id: string): Promise<string> => readFile(labelPathOf(id), 'utf8').catch(() => '');
  /** A closing page's last write may arrive after its request to discard the journal. */
  const closed = new Set<string>();
  const queue = pLimit(1);
  const enqueue = <T>(work: () => Promise<T>): Promise<T> =>
    queue(work).catch((error: unknown) => Promise.reject(writeError(error, folder)));

  async function write(id: string, at: number, bytes: Uint8Array, label: JournalLabel): Promise<boolean> {
    if (closed.has(id)) return true;
    await windows.mark(windowOf(id));
    const text = JSON.stringify(label);
    const writeLabel = async (): Promise<void> => {
      if (text !== (await labelText(id))) await writeOwnFile(labelPathOf(id), Buffer.from(text));
    };
    // An edit must never be on disk under a label that says "nothing unsaved". Otherwise the edit is written first.
    if (at === 0 || !(await labelOf(id)).dirty) await writeLabel();
    const reached = await (at === 0 ? writeOwnFile(pathOf(id), bytes).then(() => true) : append(pathOf(id), at, bytes));
    await writeLabel();
    return reached;
  }

  async function keep(id: string): Promise<string> {
    const path = pathOf(`${id}.damaged`);
    await writeOwnFile(path, await readFile(pathOf(id)));
    return path;
  }

  async function remove(id: string): Promise<void> {
    for (const path of [pathOf(id), labelPathOf(id)]) await rm(path, { force: true });
  }

  async function labelOf(id: string): Promise<JournalLabel> {
    try {
      return LABEL.parse(JSON.parse(await labelText(id)));
    } catch {
      return { name: '', dirty: true };
    }
  }

  async function orphans(): Promise<OrphanEntry[]> {
    const found: OrphanEntry[] = [];
    for (const entry of await readdir(folder).catch(() => [])) {
      const id = entry.replace(/\.journal$/, '');
      if (id === entry || !JOURNAL_ID.safeParse(id).success || (await windows.isLive(windowOf(id)))) continue;
      const { dirty, ...label } = await labelOf(id);
      const stats = await stat(pathOf(id)).catch(() => undefined);
      if (!dirty) await remove(id).catch(() => undefined);
      else if (stats) found.push({ id, ...label, time: stats.mtimeMs });
    }
    return found.sort((a, b) => b.time - a.time);
  }

  return {
    windows,
    pathOf,
    write: (id, at, bytes, label) => enqueue(() => write(id, at, bytes, label)),
    orphans: () => enqueue(orphans),
    keep: (id) => enqueue(() => keep(id)),
    discard: (id) => enqueue(() => remove(id)),
    close(id) {
      closed.add(id);
      return enqueue(() => remove(id));
    },
  };
}
