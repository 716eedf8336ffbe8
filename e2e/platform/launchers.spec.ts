import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '../../host/installed-browser.mjs';
import { addressOf } from '../support/editor.ts';
import { test as base, expect } from './bare-platform.ts';

const test = base.extend({
  launch: async ({ cli, editor, playwright }, use) => {
    const temporary = join(editor.folder, 't');
    mkdirSync(temporary);
    const BUTAI_BROWSER = findBrowser() ?? playwright.chromium.executablePath();
    const children = [];
    await use((args, env = {}) => {
      const own = { BUTAI_BROWSER, BUTAI_HOME: editor.home, TMPDIR: temporary };
      const child = spawn(process.execPath, [cli, ...args], {
        cwd: editor.folder,
        env: { ...process.env, ...own, ...env },
      });
      children.push(child);
      const [out, err] = [[], []];
      child.stdout.on('data', (chunk) => out.push(chunk));
      child.stderr.on('data', (chunk) => err.push(chunk));
      const ended = once(child, 'close').then(([code]) => ({
        code,
        stdout: Buffer.concat(out),
        stderr: Buffer.concat(err).toString(),
        profiles: readdirSync(temporary).filter((name) => name.startsWith('butai')),
      }));
      return { child, ended };
    });
    for (const child of children) child.kill();
  },
});

test('a job gets its files, warns, returns its bytes and leaves nothing behind', async ({ editor, launch }) => {
  const bytes = Buffer.from(Uint8Array.from({ length: 3_000_000 }, (_, index) => index % 251));
  writeFileSync(join(editor.folder, 'in.bin'), bytes);
  const { stdout, ...rest } = await launch(['--job', 'echo', 'in.bin']).ended;
  expect(rest).toEqual({ code: 0, stderr: 'warning: first\\u000awarning\n', profiles: [] });
  expect(stdout.equals(bytes)).toBe(true);
});

for (const [job, message] of [
  ['fail', /^InputError: a.pmx: no good\n$/],
  ['throw', /^InputError: .*JSON/],
  ['vanish', /^InputError: The browser stopped/],
]) {
  test(`a job that ends by "${job}" is an error of one line`, async ({ launch }) => {
    expect(await launch(['--job', job]).ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
      profiles: [],
    });
  });
}

test('a job that tries the graphics card first finishes with or without one', async ({ editor, launch }) => {
  writeFileSync(join(editor.folder, 'in.bin'), 'picture');
  expect(await launch(['--job', 'echo', 'in.bin'], { BUTAI_GPU: 'hardware' }).ended).toMatchObject({
    stdout: Buffer.from('picture'),
    profiles: [],
  });
});

test('a job without a browser says what to install', async ({ editor, launch }) => {
  const { stderr } = await launch(['--job', 'echo'], { BUTAI_BROWSER: join(editor.folder, 'none') }).ended;
  expect(stderr).toContain('Rendering and reading compressed sound need Chrome, Edge or Chromium');
});

test.describe('on Linux', () => {
  test.skip(process.platform !== 'linux', 'These use signals, shell scripts and DISPLAY.');

  test('an interrupted job cleans up', async ({ launch }) => {
    const { child, ended } = launch(['--job', 'wait']);
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 130, profiles: [] });
  });

  test('an app window gets an address that works once, and the editor ends when it closes', async ({
    editor,
    launch,
  }) => {
    const browser = join(editor.folder, 'browser');
    // It opens its address twice, as the browser and then as someone who has read its command line.
    const script = `#!${process.execPath}
      const address = process.argv.find((word) => word.startsWith('--app=')).slice(6);
      fetch(address).then(async (first) => {
        const seen = { args: process.argv, title: await first.text(), again: (await fetch(address)).status };
        require('node:fs').writeFileSync('seen.json', JSON.stringify(seen));
      });`;
    writeFileSync(browser, script, { mode: 0o755 });
    const result = await launch([], { DISPLAY: 'unused', BUTAI_BROWSER: browser }).ended;
    expect(result).toMatchObject({ code: 0, stdout: Buffer.alloc(0), profiles: [] });
    expect(JSON.parse(readFileSync(join(editor.folder, 'seen.json'), 'utf8'))).toEqual({
      args: expect.arrayContaining([
        expect.stringContaining('--user-data-dir='),
        '--force-high-performance-gpu',
        '--do-not-de-elevate',
        '--edge-skip-compat-layer-relaunch',
      ]),
      title: expect.stringContaining('<title>Platform'),
      again: 403,
    });
  });

  for (const [cause, env] of [
    ['There is no display', { DISPLAY: '', WAYLAND_DISPLAY: '' }],
    ['No browser window could be opened', { DISPLAY: 'unused', BUTAI_BROWSER: '/bin/false' }],
  ]) {
    test(`"${cause}" comes with the address, which is served until stopped`, async ({ launch }) => {
      const { child, ended } = launch([], env);
      expect(await (await fetch(await addressOf(child))).text()).toContain('<title>Platform');
      child.stdout.resume();
      child.kill();
      expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining(cause) });
    });
  }
});
