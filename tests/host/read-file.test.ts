import { execFileSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readInputFile } from '../../host/read-file.ts';
import { temporaryFolder } from './temporary-folder.ts';

const refusal = (path, text) => ({ name: 'InputError', message: `${path}: ${text}` });

test('a file comes in a buffer of its own', async () => {
  const bytes = await readInputFile(join(temporaryFolder('ab'), 'ab'));
  expect(new Uint8Array(bytes.buffer)).toEqual(Uint8Array.of(97, 98));
});

test.each([
  ['absent.vmd', 'There is no such file.'],
  ['tex', 'This is a folder, not a file.'],
])('%s is refused by name', async (name, text) => {
  const path = join(temporaryFolder('tex/a.png'), name);
  await expect(readInputFile(path)).rejects.toMatchObject(refusal(path, text));
});

test.runIf(process.platform === 'linux').each([
  ['PMX ', 2 ** 29 + 1, '512'],
  ['PK', 2 ** 31 + 1, '2,048'],
])('a sparse "%s" file of %i bytes is past its limit', async (start, size, limit) => {
  const path = join(temporaryFolder(), 'big');
  writeFileSync(path, start);
  truncateSync(path, size);
  const text = `The file is larger than the limit of ${limit} MiB.`;
  await expect(readInputFile(path)).rejects.toMatchObject(refusal(path, text));
});

test.runIf(process.platform === 'linux')('a pipe is refused, not waited for', async () => {
  const path = join(temporaryFolder(), 'pipe.vmd');
  execFileSync('mkfifo', [path]);
  await expect(readInputFile(path)).rejects.toThrow('a device or a pipe');
});
