import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';

import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stampOf } from '../../formats/container/prefix.ts';
import { writeContainer } from '../../formats/index.ts';
import { withLock } from '../../host/file-lock.ts';
import { DISK_OPERATIONS } from '../../host/file-operations.ts';
import { saveProject } from '../../host/save-project.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** The file system as the lock library sees it. */
const gracefulFs = createRequire(createRequire(import.meta.url).resolve('proper-lockfile'))('graceful-fs');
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

test('of the savers that find the lock of a killed process, one at a time takes it over', async () => {
  const { folder, path } = setUp();
  const lock = await withLock(path, async () => readdirSync(folder).find((name) => name.endsWith('.lock')));
  mkdirSync(join(folder, lock));
  utimesSync(join(folder, lock), 1, 1);
  // The first to remove the stale lock is held up, as a process may be at any point.
  const { rmdir } = gracefulFs;
  let held = false;
  const spy = vi.spyOn(gracefulFs, 'rmdir').mockImplementation((target, done) => {
    if (held || !target.endsWith(lock)) return rmdir(target, done);
    held = true;
    setTimeout(() => rmdir(target, done), 50);
  });
  onTestFinished(() => spy.mockRestore());
  const steps = [];
  const work = async () => {
    steps.push('in');
    await new Promise((done) => setTimeout(done, 100));
    steps.push('out');
  };
  await Promise.all([withLock(path, work), withLock(path, work)]);
  expect([held, steps, readdirSync(folder)]).toEqual([true, ['in', 'out', 'in', 'out'], ['a.butai']]);
});

test.each(['waiting for the lock', 'writing'])('a save that is stopped while %s leaves nothing', async (when) => {
  const { folder, path } = setUp();
  const stop = new AbortController();
  const create = (...args) => DISK_OPERATIONS.create(...args).finally(() => stop.abort());
  const save = () => saveProject(path, NEW, { signal: stop.signal }, { ...DISK_OPERATIONS, create });
  if (when !== 'writing') setTimeout(() => stop.abort(), 20);
  await expect(when === 'writing' ? save() : withLock(path, save)).rejects.toThrow('aborted');
  expect([readdirSync(folder), readFileSync(path)]).toEqual([['a.butai'], OLD]);
});

test.each([
  [undefined, { 'a.vmd': '3', 'a.vmd.bak': '2', 'a.vmd.1.bak': 'a.vmd' }],
  ['latest', { 'a.vmd': '3', 'a.vmd.bak': '2' }],
  ['all', { 'a.vmd': '3', 'a.vmd.bak': '2', 'a.vmd.2.bak': '1', 'a.vmd.1.bak': 'a.vmd' }],
])('three exports over a file, keeping the backups %s', async (backups, expected) => {
  const folder = temporaryFolder('a.vmd');
  for (const text of '123') await saveProject(join(folder, 'a.vmd'), Buffer.from(text), { backups });
  const contents = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(Object.fromEntries(contents)).toEqual(expected);
});

test("a backup that was worked in outlasts the project's next saves", async () => {
  const { folder, path } = setUp();
  utimesSync(path, 1, 1);
  writeFileSync(`${path}.bak`, 'work');
  for (const bytes of [NEW, OLD, NEW]) await saveProject(path, bytes);
  expect(readdirSync(folder)).toEqual(['a.butai', 'a.butai.1.bak', 'a.butai.bak']);
  expect(readFileSync(`${path}.1.bak`, 'utf8')).toBe('work');
});

test('a vanished folder is reported', async () => {
  await expect(saveProject(join(setUp().folder, 'gone/a.butai'), NEW, { stamp })).rejects.toThrow('does not exist');
});
