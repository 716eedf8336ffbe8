import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod/mini';
import { decodeText } from '../formats/text/decode-text.ts';
import { writeOwnFile } from './atomic-write.ts';
import type { CallOutput, Settings } from './contract.ts';
import { codeOf, readError, writeError } from './disk-errors.ts';
import { withLock } from './file-lock.ts';
import { formatSettings, parseSettings, SETTINGS_VERSION, type SettingsFile } from './settings-file.ts';

const TABLE = z.catch(z.record(z.string(), z.unknown()), {});

export interface SettingsStore {
  /** Never rejects: what cannot be read is left out, and `check` says why. */
  load(): Promise<Settings>;
  /** With `within`, the changes are to the entries of that one setting, and its other entries stay. */
  save(changes: Settings, removed?: readonly string[], within?: string): Promise<void>;
  /** Where the file was found damaged, and the path of its copy. Rejects if the file cannot be read at all. */
  check(): Promise<CallOutput<'checkSettings'>>;
}

/** The per-user folder for what Butai remembers. */
export function homeFolder(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  if (env.BUTAI_HOME) return resolve(env.BUTAI_HOME);
  if (platform === 'win32') return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Butai');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Butai');
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'butai');
}

/** A damaged file is copied before it is overwritten. A newer version's file is neither used nor overwritten. */
export function openSettings(home: string): SettingsStore {
  const path = join(home, 'settings.json');
  const queue = pLimit(1);
  let damage: CallOutput<'checkSettings'> = null;

  async function read(): Promise<SettingsFile & { bytes: Uint8Array }> {
    const bytes = await readFile(path).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw readError(error, path);
      return new Uint8Array();
    });
    const file = parseSettings(decodeText(bytes));
    return file.version > SETTINGS_VERSION ? { version: file.version, values: {}, bytes } : { ...file, bytes };
  }

  async function readAndKeep(): Promise<SettingsFile> {
    const file = await read();
    if (file.damagedLine === undefined) return file;
    // The name comes from the content, so that one damaged file never replaces the copy of another.
    const copy = join(
      home,
      `settings-damaged-${createHash('sha256').update(file.bytes).digest('hex').slice(0, 8)}.json`,
    );
    await writeOwnFile(copy, file.bytes);
    damage = { line: file.damagedLine, copy };
    return file;
  }

  // The file is read again each time, under a lock, so that two windows keep each other's changes.
  async function update(change: (values: Settings) => Settings): Promise<void> {
    try {
      await mkdir(home, { recursive: true, mode: 0o700 });
      await withLock(path, async () => {
        const { version, values } = await readAndKeep();
        if (version <= SETTINGS_VERSION) await writeOwnFile(path, Buffer.from(formatSettings(change(values))));
      });
    } catch (error) {
      throw writeError(error, path);
    }
  }

  return {
    load: () =>
      queue(read).then(
        ({ values }) => values,
        () => ({}),
      ),
    check: () => queue(readAndKeep).then(() => damage),
    save(changes, removed = [], within) {
      const merge = (old: Settings): Settings =>
        Object.fromEntries(Object.entries({ ...old, ...changes }).filter(([key]) => !removed.includes(key)));
      const mergeWithin = (key: string) => (old: Settings) => ({ ...old, [key]: merge(TABLE.parse(old[key])) });
      return queue(() => update(within === undefined ? merge : mergeWithin(within)));
    },
  };
}
