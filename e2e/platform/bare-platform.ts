import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { nodeBundle, pageBundle } from '../../scripts/bundles.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { test as base, type Editor } from '../support/editor.ts';

export { expect } from '../support/editor.ts';

/** The `editor` fixture, running the real host and platform around a page with nothing else in it. */
export const test = base.extend({
  cli: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const dist = mkdtempSync(join(tmpdir(), 'butai-bare-'));
      writeFileSync(join(dist, 'package.json'), '{ "type": "module" }');
      await build(pageBundle(join(dist, 'page'), join(ROOT, 'e2e/platform/page')));
      await build(nodeBundle(join(dist, 'cli'), { main: 'e2e/platform/command.ts' }, { selfContained: true }));
      await use(join(dist, 'cli', 'main.js'));
      rmSync(dist, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

export async function startBare(editor: Editor, ...files: string[]) {
  await editor.start(...files);
  await editor.page.waitForFunction(() => 'platform' in window);
}
