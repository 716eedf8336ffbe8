import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeBundle, pageBundle } from '../../scripts/bundles.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { test as base, type Editor } from '../support/editor.ts';

export { expect } from '../support/editor.ts';

async function buildBare(dist: string) {
  const { build } = await import('vite');
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, 'package.json'), '{ "type": "module" }');
  await build(pageBundle(join(dist, 'page'), join(ROOT, 'e2e/platform/page')));
  await build(nodeBundle(join(dist, 'cli'), { main: 'e2e/platform/command.ts' }, { selfContained: true }));
  return join(dist, 'cli', 'main.js');
}

let bareCli: string;

/** The `editor` fixture, running the real host and platform around a page with nothing else in it. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures to set up from this pattern.
  cli: async ({}, use, { project, workerIndex }) => {
    bareCli ??= await buildBare(join(project.outputDir, `bare-${workerIndex}`));
    await use(bareCli);
  },
});

export async function startBare(editor: Editor, ...files: string[]) {
  await editor.start(...files);
  await editor.page.waitForFunction(() => 'platform' in window);
}
