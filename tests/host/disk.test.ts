import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeAtomically } from '../../host/atomic-write.ts';
import { resolveLinks } from '../../host/disk.ts';
import { temporaryFolder } from './temporary-folder.ts';

// This is what Windows answers for any path on a RAM disk.
vi.mock('node:fs/promises', async (original) => ({
  ...(await original()),
  realpath: () => Promise.reject(Object.assign(new Error('illegal operation on a directory'), { code: 'EISDIR' })),
}));

test("a file is saved again on a disk where the system's realpath fails", async () => {
  const path = join(temporaryFolder(), 'a.vmd');
  await expect(resolveLinks(path)).rejects.toMatchObject({ code: 'ENOENT' });
  for (const text of ['first', 'second']) await writeAtomically(path, Buffer.from(text));
  expect([readFileSync(path, 'utf8'), readFileSync(`${path}.bak`, 'utf8')]).toEqual(['second', 'first']);
});
