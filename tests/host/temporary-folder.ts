import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeFiles } from './write-files.ts';

/** A folder with these files, removed after the test. */
export function temporaryFolder(...paths: string[]) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'butai-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, ...paths);
  return folder;
}
