import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeAtomically } from '../../host/atomic-write.ts';
import { DISK_OPERATIONS } from '../../host/file-operations.ts';
import { temporaryFolder } from './temporary-folder.ts';

const NEW = new TextEncoder().encode('the new file');

/** The real disk, but for one operation. A failing write gets halfway first. */
function failingAt(failing, code, steps = []) {
  const wrap = (operations) =>
    Object.fromEntries(
      Object.entries(operations).map(([name, operation]) => [
        name,
        async (...args) => {
          steps.push(name);
          if (name !== failing) return name === 'create' ? wrap(await operation(...args)) : operation(...args);
          if (name === 'write') await operation(args[0].subarray(0, 5));
          if (name === 'close') await operation();
          throw Object.assign(new Error(code), { code });
        },
      ]),
    );
  return wrap(DISK_OPERATIONS);
}

test('the bytes reach the disk before the name does', async () => {
  const [path, steps] = [join(temporaryFolder(), 'a.vmd'), []];
  await writeAtomically(path, NEW, failingAt('', '', steps));
  expect(steps).toEqual(['inspect', 'create', 'write', 'sync', 'close', 'rename', 'syncFolder']);
  expect(readFileSync(path, 'utf8')).toBe('the new file');
});

test.each([
  ['inspect', 'EIO', 'The drive stopped answering'],
  ['checkWritable', 'EACCES', 'read-only'],
  ['create', 'EROFS', 'read-only'],
  ['write', 'ENOSPC', 'The disk is full'],
  ['sync', 'EDQUOT', 'The disk is full'],
  ['close', 'EWHAT', 'could not be written (EWHAT)'],
  ['rename', 'EBUSY', 'Another program'],
])('a fault at %s (%s) leaves the old file and nothing else', async (step, code, text) => {
  const folder = temporaryFolder('a.vmd');
  const path = join(folder, 'a.vmd');
  const error = await writeAtomically(path, NEW, failingAt(step, code)).catch((caught) => caught);
  expect(error).toMatchObject({ name: 'InputError', file: path, message: expect.stringContaining(text) });
  expect(readFileSync(path, 'utf8')).toBe('a.vmd');
  expect(readdirSync(folder)).toEqual(['a.vmd']);
});

test('a folder that cannot be synced does not fail a finished save', async () => {
  const path = join(temporaryFolder('a.vmd'), 'a.vmd');
  await writeAtomically(path, NEW, failingAt('syncFolder', 'EPERM'));
  expect(readFileSync(path, 'utf8')).toBe('the new file');
});

test('a missing folder is not made, and a folder is not replaced', async () => {
  const folder = temporaryFolder('sub/x');
  await expect(writeAtomically(join(folder, 'none/a.vmd'), NEW)).rejects.toThrow('The folder does not exist');
  await expect(writeAtomically(join(folder, 'sub'), NEW)).rejects.toThrow('This is a folder');
  expect(readdirSync(folder)).toEqual(['sub']);
});

test.skipIf(process.platform === 'win32')('a link is written through, and permissions are kept', async () => {
  const folder = temporaryFolder('real.vmd');
  chmodSync(join(folder, 'real.vmd'), 0o660);
  symlinkSync('real.vmd', join(folder, 'link.vmd'));
  await writeAtomically(join(folder, 'link.vmd'), NEW);
  expect(lstatSync(join(folder, 'link.vmd')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, 'real.vmd'), 'utf8')).toBe('the new file');
  expect(statSync(join(folder, 'real.vmd')).mode & 0o777).toBe(0o660);
});

test('a save removes what killed saves left more than a day ago, and nothing else', async () => {
  const others = ['.butai-0123456789abcdef.tmp.keep', '.butai-notes.tmp', 'other.tmp'];
  const left = '.butai-0123456789abcdef.tmp';
  const folder = temporaryFolder(left, ...others);
  const hoursLater = async (hours) => {
    vi.setSystemTime(vi.getRealSystemTime() + hours * 3_600_000);
    await writeAtomically(join(folder, 'a.vmd'), NEW);
    return readdirSync(folder)
      .filter((name) => !name.startsWith('a.vmd'))
      .sort();
  };
  onTestFinished(() => void vi.useRealTimers());
  // A backup in progress looks like this: an old file under a new name.
  utimesSync(join(folder, left), 0, 0);
  expect(await hoursLater(23)).toEqual([left, ...others]);
  expect(await hoursLater(25)).toEqual(others);
});
