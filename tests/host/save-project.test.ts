import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stampOf } from '../../formats/container/prefix.ts';
import { writeContainer } from '../../formats/index.ts';
import { withLock } from '../../host/file-lock.ts';
import { DISK_OPERATIONS } from '../../host/file-operations.ts';
import { saveProject } from '../../host/save-project.ts';
import { temporaryFolder } from './temporary-folder.ts';

const [OLD, NEW] = ['old', 'new'].map((data) => Buffer.from(writeContainer({ data })));
const stamp = stampOf(OLD);

function setUp(bytes = OLD) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'a.butai'), bytes);
  return { folder, path: join(folder, 'a.butai') };
}

/** The real disk, on which the operations that `fails` picks by number fail. A write gets halfway first. */
function faultyDisk(fails, steps = []) {
  const wrap = (operations) =>
    Object.fromEntries(
      Object.entries(operations).map(([name, operation]) => [
        name,
        async (...args) => {
          if (!fails(steps.push(name) - 1))
            return name === 'create' ? wrap(await operation(...args)) : operation(...args);
          if (name === 'write') await operation(args[0].subarray(0, 40));
          if (name === 'close') await operation();
          throw Object.assign(new Error(), { code: 'EIO' });
        },
      ]),
    );
  return wrap(DISK_OPERATIONS);
}

test.each(['once', 'from then on'])('a fault at each operation, %s, leaves the old file or the new', async (how) => {
  const steps = [];
  await saveProject(
    setUp().path,
    NEW,
    { stamp },
    faultyDisk(() => false, steps),
  );
  expect(steps).toEqual(expect.arrayContaining(['read', 'write', 'sync', 'duplicate', 'rename']));
  for (const failing of steps.keys()) {
    const { folder, path } = setUp();
    const disk = faultyDisk((step) => (how === 'once' ? step === failing : step >= failing));
    const error = await saveProject(path, NEW, { stamp }, disk).catch((caught) => caught);
    if (error) expect(error).toMatchObject({ file: path, reason: { id: 'host.driveGone' } });
    else expect(readFileSync(`${path}.bak`)).toEqual(OLD);
    expect(readFileSync(path)).toEqual(error ? OLD : NEW);
    if (how === 'once') expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
    expect(await saveProject(path, NEW, { stamp: stampOf(readFileSync(path)) })).toBeUndefined();
  }
});

test.each([
  ['another project', Buffer.from(writeContainer({ data: 'odd' })), stamp, 'changed'],
  ['a flipped byte', Buffer.from(OLD.with(50, 0)), stamp, 'changed'],
  ['other text', Buffer.from('text'), stamp, 'changed'],
  ['a newer version', Buffer.from(writeContainer({ version: 9 })), stamp, 'newer'],
  ['a newer version, under Save As', Buffer.from(writeContainer({ version: 9 })), undefined, 'newer'],
])('%s is replaced only by force, and then kept as the backup', async (_, theirs, stamp, conflict) => {
  const { path } = setUp(theirs);
  expect([await saveProject(path, NEW, { stamp }), readFileSync(path)]).toEqual([conflict, theirs]);
  await saveProject(path, NEW, { stamp, force: true });
  expect([readFileSync(path), readFileSync(`${path}.bak`)]).toEqual([NEW, theirs]);
});

test('of saves at the same moment one wins, and the others are told', async () => {
  const { path } = setUp();
  const versions = [1, 2, 3, 4].map((data) => Buffer.from(writeContainer({ data })));
  const results = await Promise.all(versions.map((bytes) => saveProject(path, bytes, { stamp })));
  expect(results.filter((result) => result === 'changed')).toHaveLength(3);
  expect(readFileSync(path)).toEqual(versions[results.indexOf(undefined)]);
});

test('the lock of a process that died is taken over', async () => {
  const { folder, path } = setUp();
  const lock = await withLock(path, async () => readdirSync(folder).find((name) => name.endsWith('.lock')));
  writeFileSync(join(folder, lock), `${spawnSync(process.execPath, ['-v']).pid} ${hostname()}`);
  await saveProject(path, NEW, { stamp });
  expect(readdirSync(folder)).toEqual(['a.butai', 'a.butai.bak']);
});

test('a vanished folder is reported', async () => {
  await expect(saveProject(join(setUp().folder, 'gone/a.butai'), NEW, { stamp })).rejects.toThrow('does not exist');
});
