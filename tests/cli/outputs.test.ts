import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { rerunningOnChange } from '../../cli/rerun.ts';
import { openForOutput, writeOutput } from '../../cli/write-output.ts';
import { withLock } from '../../host/file-lock.ts';
import { temporaryFolder } from '../host/temporary-folder.ts';
import { boneKey, trackWith, vmdWith } from '../support/scenes.ts';

const CLI = resolve(process.env.BUTAI_DIST ?? 'dist', 'cli/main.js');
const danceAt = (frame) => Buffer.from(vmdWith(trackWith('bone', 'センター', [boneKey(frame, [1, 0, 0])])));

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
  const { at, read } = setUp();
  const copy = async (from, output, meanwhile) => {
    const scene = await openForOutput([from], { output });
    await meanwhile?.();
    await writeOutput([from], scene, { output });
  };
  writeFileSync(at('theirs.vmd'), danceAt(20));
  await copy(at('dance.vmd'), at(name));
  let runs = 0;
  await rerunningOnChange(() => copy(at(name), at(name), () => runs++ === 0 && copy(at('theirs.vmd'), at(name))));
  await copy(at(name), at('result.vmd'));
  expect([runs, read('result.vmd')]).toEqual([2, danceAt(20)]);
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
    const watcher = watch(folder);
    const run = butai('shift', 'dance.vmd', '--by', '1', '-o', 'dance.vmd');
    await once(watcher, 'change');
    watcher.close();
    run.child.kill('SIGINT');
    expect(await run).toEqual({ status: 130, stderr: '' });
  });
  expect([readdirSync(folder), read('dance.vmd')]).toEqual([['dance.vmd'], danceAt(10)]);
});
