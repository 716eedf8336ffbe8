import { join } from 'node:path';
import { ROOT } from './run.mjs';

/** @typedef {import('vite').InlineConfig} Bundle */

/** @type {Bundle} */
const COMMON = { configFile: false, envDir: false, publicDir: false, logLevel: 'warn', root: ROOT };

/**
 * @param {string} outDir
 * @param {string} root the folder of `index.html`
 * @returns {Bundle}
 */
export function pageBundle(outDir, root = join(ROOT, 'renderer')) {
  return {
    ...COMMON,
    root,
    base: './',
    mode: 'production',
    oxc: { jsx: { runtime: 'automatic', development: false } },
    worker: { format: 'es' },
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2023',
      sourcemap: true,
      modulePreload: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 4096,
      // React's "use client" marks mean nothing without a server.
      rolldownOptions: { onLog: (level, log, show) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && show(level, log) },
    },
  };
}

/**
 * @param {string} outDir
 * @param {Record<string, string>} entries source files by output name
 * @param {{ format?: 'es' | 'cjs', selfContained: boolean, keepOthers?: boolean }} options
 * @returns {Bundle}
 */
export function nodeBundle(outDir, entries, { format = 'es', selfContained, keepOthers = false }) {
  const extension = format === 'cjs' ? 'cjs' : 'js';
  return {
    ...COMMON,
    ssr: selfContained ? { noExternal: true, external: ['electron'] } : {},
    build: {
      ssr: true,
      outDir,
      emptyOutDir: !keepOthers,
      target: 'node20',
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, join(ROOT, path)])),
        external: ['electron'],
        // Chunks lie beside their entry, so `../page` means the same in all of them.
        output: { format, entryFileNames: `[name].${extension}`, chunkFileNames: `[name]-[hash].${extension}` },
      },
    },
  };
}
