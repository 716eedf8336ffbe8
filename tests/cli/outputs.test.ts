import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { openForOutput, writeOutput } from '../../cli/base/write-output.ts';
import { withLock } from '../../host/file-lock.ts';
import { temporaryFolder } from '../host/temporary-folder.ts';
import { boneKey, trackWith, vmdWith } from '../support/scenes.ts';

const CLI = resolve(process.env.BUTAI_DIST ?? 'dist', 'cli/main.js');
const danceAt = (frame) => Buffer.from(vmdWith(trackWith('bone', 'センター', [boneKey(frame, [1, 0, 0])])));

/** Resolves when another process tries a lock in the folder. A command has read its inputs by then. */
async function lockTried(folder) {
  const watcher = watch(folder);
  for await (const [, name] of on(watcher, 'change')) if (name.endsWith('-gate.lock')) break;
  watcher.close();
}

function setUp() {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'dance.vmd'), danceAt(10));
  function butai(...args) {
    const child = spawn(process.execPath, [CLI, ...args], { cwd: folder });
    const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
    return Object.assign(
      ended.then(([[status], stderr]) => ({ status, stderr })),
      { child },
    );
  }
  return { folder, butai, at: (name) => join(folder, name), read: (name) => readFileSync(join(folder, name)) };
}

test.each(['dance.vmd', 'work.butai'])('a command starts again if %s changes under it', async (name) => {
  const { folder, butai, at, read } = setUp();
  const copy = async (from, output) => writeOutput([from], await openForOutput([from], { output }), { output });
  writeFileSync(at('other.vmd'), danceAt(20));
  await copy(at('dance.vmd'), at(name));
  await copy(at('other.vmd'), at(`their-${name}`));
  const { run } = await withLock(at(name), async () => {
    const run = butai('shift', name, '--by', '1', '-o', name);
    await lockTried(folder);
    writeFileSync(at(name), read(`their-${name}`));
    return { run };
  });
  expect(await run).toEqual({ status: 0, stderr: '' });
  await copy(at(name), at('result.vmd'));
  expect(read('result.vmd')).toEqual(danceAt(21));
});

test('edits in place keep the original, however many they are', async () => {
  const { folder, butai, read } = setUp();
  for (const input of ['dance.vmd', './dance.vmd', '.']) await butai('shift', input, '--by', '1', '-o', 'dance.vmd');
  expect(readdirSync(folder)).toEqual(['dance.vmd', 'dance.vmd.1.bak', 'dance.vmd.2.bak', 'dance.vmd.bak']);
  expect(['dance.vmd.1.bak', 'dance.vmd.bak', 'dance.vmd'].map(read)).toEqual([10, 12, 13].map(danceAt));
});

test("the sample never replaces a person's file, and may be written twice", async () => {
  const { folder, butai, at, read } = setUp();
  expect(await butai('sample', '.')).toEqual({ status: 1, stderr: expect.stringMatching(/dance.vmd: A different/) });
  expect([readdirSync(folder), read('dance.vmd')]).toEqual([['dance.vmd'], danceAt(10)]);
  rmSync(at('dance.vmd'));
  expect([(await butai('sample', '.')).status, (await butai('sample', '.')).status]).toEqual([0, 0]);
  expect(readdirSync(folder).filter((name) => name.startsWith('dance'))).toEqual(['dance.vmd']);
});

test.skipIf(process.platform === 'win32')('Ctrl+C during a save leaves no lock, and the old file', async () => {
  const { folder, butai, at, read } = setUp();
  await withLock(at('dance.vmd'), async () => {
    const run = butai('shift', 'dance.vmd', '--by', '1', '-o', 'dance.vmd');
    await lockTried(folder);
    run.child.kill('SIGINT');
    expect(await run).toEqual({ status: 130, stderr: '' });
  });
  expect([readdirSync(folder), read('dance.vmd')]).toEqual([['dance.vmd'], danceAt(10)]);
});
