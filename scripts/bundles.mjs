import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import { noticePlugins } from './notices.mjs';
import { ROOT } from './run.mjs';

/** @typedef {import('vite').InlineConfig} Bundle */

/** @type {Bundle} */
const COMMON = { configFile: false, envDir: false, publicDir: false, logLevel: 'warn', root: ROOT };

/**
 * Bullet's script can read its WebAssembly from disk under Node. It is always handed the bytes, so that part is cut off.
 * @type {import('vite').Plugin}
 */
const BULLET_WITHOUT_NODE = {
  name: 'bullet-without-node',
  transform: {
    filter: { id: /ammo\.wasm\.js$/ },
    handler: (code) => ({ code: code.replace(/require\("(fs|path)"\)|__dirname/g, '""'), map: { mappings: '' } }),
  },
};

/**
 * The glTF library has a reader for Node's disk, which is never used.
 * @type {import('vite').Plugin}
 */
const GLTF_WITHOUT_NODE = {
  name: 'gltf-without-node',
  transform: {
    filter: { id: /@gltf-transform[\\/]core[\\/]/ },
    handler: (code) => ({ code: code.replace(/import\("node:\w+"\)/g, 'null'), map: { mappings: '' } }),
  },
};

/**
 * The packages that even the library holds. Installing the FBX reader would bring all of Babylon.js along as its peer,
 * and the modules that are used need none of that.
 */
export const BUILT_IN = ['@babylonjs/loaders'];

/** The modules that read WebAssembly from beside a Node bundle: each with the name it reads, and the package's file. */
const WASM_READERS = [
  ['/read-bullet.ts', 'bullet.wasm', 'ammojs-typed/ammo.wasm.wasm'],
  ['/read-kanji-dictionary.ts', 'kanji.wasm', 'lindera-wasm-ipadic/lindera_wasm_bg.wasm'],
];

/**
 * Puts WebAssembly beside a Node bundle that uses it.
 * @type {import('vite').Plugin}
 */
const CARRY_WASM = {
  name: 'carry-wasm',
  generateBundle() {
    const ids = [...this.getModuleIds()];
    for (const [reader, fileName, file] of WASM_READERS) {
      if (!ids.some((id) => id.endsWith(reader))) continue;
      this.emitFile({ type: 'asset', fileName, source: readFileSync(createRequire(import.meta.url).resolve(file)) });
    }
  },
};

/**
 * Keeps jschardet's 1.1 MB of tables in a file of their own, which only a command that reads text loads.
 * @type {import('vite').Plugin}
 */
const DETECTOR_ON_DEMAND = {
  name: 'detector-on-demand',
  load: {
    filter: { id: /jschardet[\\/]build[\\/]index\.js$/ },
    handler() {
      const source = readFileSync(createRequire(import.meta.url).resolve('jschardet'));
      this.emitFile({ type: 'asset', fileName: 'jschardet.cjs', source });
      return `import { createRequire } from 'node:module';
        const load = () => createRequire(import.meta.url)('./jschardet.cjs').chardet;
        export const chardet = { detect: (bytes, options) => load().detect(bytes, options) };`;
    },
  },
};

/**
 * @param {string} outDir
 * @param {string} root the folder of `index.html`
 * @returns {Bundle}
 */
export function pageBundle(outDir, root = join(ROOT, 'renderer')) {
  const notices = noticePlugins();
  return {
    ...COMMON,
    root,
    base: './',

    mode: 'production',
    oxc: { jsx: { runtime: 'automatic', development: false } },
    plugins: [BULLET_WITHOUT_NODE, GLTF_WITHOUT_NODE, notices.write],
    worker: { format: 'es', plugins: () => [BULLET_WITHOUT_NODE, GLTF_WITHOUT_NODE, notices.collect] },
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2023',
      sourcemap: true,
      // One style sheet, so that no rule depends on the order in which panels were opened.
      cssCodeSplit: false,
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
 * Node's start is slowed by each file and each byte. What every command needs is one chunk, and what most need is
 * another. The entry stays out of the first, since it awaits chunks that import it.
 * @type {import('vite').Rolldown.OutputOptions}
 */
const QUICK_START = {
  codeSplitting: {
    groups: [
      { name: 'first', tags: ['$initial'], test: (id) => !/[\\/]main\.ts$/.test(id), priority: 1 },
      { name: 'shared', minShareCount: 8 },
    ],
  },
  minify: { compress: false, mangle: false },
};

/**
 * @param {string} outDir
 * @param {Record<string, string>} entries source files by output name
 * @param {{ format?: 'es' | 'cjs', selfContained: boolean, keepOthers?: boolean, quickStart?: boolean }} options
 * @returns {Bundle}
 */
export function nodeBundle(outDir, entries, { format = 'es', selfContained, keepOthers = false, quickStart = false }) {
  const extension = format === 'cjs' ? 'cjs' : 'js';
  return {
    ...COMMON,
    plugins: [BULLET_WITHOUT_NODE, CARRY_WASM, quickStart && DETECTOR_ON_DEMAND, noticePlugins().write],
    ssr: selfContained ? { noExternal: true, external: ['electron'] } : { noExternal: BUILT_IN },
    build: {
      ssr: true,
      ssrEmitAssets: true,
      outDir,
      emptyOutDir: !keepOthers,
      target: 'node20',
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, join(ROOT, path)])),
        external: ['electron'],
        // An entry would otherwise also export whatever its lazy chunks share with it.
        preserveEntrySignatures: 'strict',
        // Chunks lie beside their entry, so `../page` means the same in all of them.
        output: {
          format,
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `[name]-[hash].${extension}`,
          ...(quickStart && QUICK_START),
        },
      },
    },
  };
}
