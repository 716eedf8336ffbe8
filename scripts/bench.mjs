// Bundles bench/ (babylon-mmd does not load in plain Node) and runs it. Arguments choose benchmarks by name.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { nodeBundle } from './bundles.mjs';
import { run } from './run.mjs';

// Loaded only now, after the check of Node's version.
const { build } = await import('vite');
const folder = mkdtempSync(join(tmpdir(), 'butai-bench-'));
try {
  const bundle = nodeBundle(folder, { main: 'bench/main.ts' }, { selfContained: true });
  const output = { format: /** @type {const} */ ('es'), entryFileNames: 'main.mjs', chunkFileNames: '[hash].mjs' };
  await build({ ...bundle, build: { ...bundle.build, rolldownOptions: { ...bundle.build?.rolldownOptions, output } } });
  const args = ['--expose-gc', join(folder, 'main.mjs'), ...process.argv.slice(2)];
  process.exitCode = run(process.execPath, args) ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
