import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { writeOwnFile } from './atomic-write.ts';
import type { RecentEntry } from './contract.ts';
import { diskPath } from './disk.ts';

const MAX_RECENT = 12;
const MAX_THUMBNAIL_BYTES = 2 ** 19;
const ENTRY = z.object({ path: z.string(), time: z.number(), thumbnail: z.optional(z.base64()) });

export interface RecentProjects {
  /** Never rejects, so that this list cannot make a save or an open fail. */
  add(path: string, thumbnail?: Uint8Array): Promise<void>;
  /** Newest first. */
  list(): Promise<RecentEntry[]>;
  forget(path: string): Promise<void>;
}

/** One file for each project, so that two processes never write over each other's entries. */
export function openRecentProjects(home: string): RecentProjects {
  const folder = join(home, 'recent');
  const fileOf = (path: string): string => join(folder, `${createHash('sha256').update(path).digest('hex')}.json`);
  const forget = (path: string): Promise<void> => rm(fileOf(path), { force: true });

  async function readEntry(name: string): Promise<z.infer<typeof ENTRY>[]> {
    try {
      return name.endsWith('.json') ? [ENTRY.parse(JSON.parse(await readFile(join(folder, name), 'utf8')))] : [];
    } catch {
      return [];
    }
  }

  async function entries(): Promise<z.infer<typeof ENTRY>[]> {
    const names = await readdir(folder).catch(() => []);
    return (await Promise.all(names.map(readEntry))).flat().sort((a, b) => b.time - a.time);
  }

  async function add(path: string, picture?: Uint8Array): Promise<void> {
    const fits = picture && picture.length <= MAX_THUMBNAIL_BYTES;
    const entry = { path, time: Date.now(), thumbnail: fits ? Buffer.from(picture).toString('base64') : undefined };
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeOwnFile(fileOf(path), Buffer.from(JSON.stringify(entry)));
    for (const old of (await entries()).slice(MAX_RECENT)) await forget(old.path);
  }

  async function describe(entry: z.infer<typeof ENTRY>): Promise<RecentEntry> {
    const exists = await stat(diskPath(entry.path)).then(Boolean, () => false);
    return { ...entry, name: basename(entry.path), exists };
  }

  return {
    add: (path, thumbnail) => add(path, thumbnail).catch(() => undefined),
    list: async () => Promise.all((await entries()).map(describe)),
    forget,
  };
}
