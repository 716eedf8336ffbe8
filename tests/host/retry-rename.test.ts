import { expect, test, vi } from 'vitest';
import { writeError } from '../../host/disk-errors.ts';
import { renameWithRetry } from '../../host/retry-rename.ts';

const failure = (code) => Object.assign(new Error(code), { code });

test('on Windows a rename waits for a program that holds the file, and then blames that program', async () => {
  const freed = vi.fn().mockRejectedValueOnce(failure('EPERM')).mockRejectedValueOnce(failure('EACCES'));
  await renameWithRetry(freed, 'win32', [0, 0]);
  expect(freed).toHaveBeenCalledTimes(3);

  const error = await renameWithRetry(vi.fn().mockRejectedValue(failure('EPERM')), 'win32', [0]).catch((each) => each);
  expect(writeError(error, 'a.mp4').message).toContain('Another program is using the file');
});

test.each([
  ['linux', 'EPERM'],
  ['win32', 'ENOSPC'],
])('on %s, %s is final', async (platform, code) => {
  const rename = vi.fn().mockRejectedValue(failure(code));
  await expect(renameWithRetry(rename, platform, [0])).rejects.toMatchObject({ code });
  expect(rename).toHaveBeenCalledOnce();
});
