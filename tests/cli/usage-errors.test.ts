import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';

const CLI = resolve(process.env.BUTAI_DIST ?? 'dist', 'cli/main.js');
const butai = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
const TYPED = 'a\x1b[2J\nb';

test.each([
  ['info', 'a.vmd', `--${TYPED}`],
  ['pose', 'a.vmd', '--frames', TYPED],
  ['render', 'a.vmd', '-o', TYPED],
])('a usage error of %s shows control characters, and does not send them', (...args) => {
  const { status, stderr } = butai(...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*a\\u001b\[2J\\u000ab.*\n$/)]);
});

test('a suggestion keeps its own line', () => {
  expect(butai('info', 'a.vmd', '--jsno').stderr).toBe("error: unknown option '--jsno'\n(Did you mean --json?)\n");
});
