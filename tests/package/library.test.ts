import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../scripts/bundles.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { temporaryFolder } from '../host/temporary-folder.ts';

const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
/** Packages that run anywhere. Anything else, Node's own modules included, is refused. */
const PORTABLE = [
  '@gltf-transform/core',
  '@rgrove/parse-xml',
  'crc-32',
  'fflate',
  'iconv-lite',

  'jschardet',
  'midi-file',
  'p-limit',
  'wgpu-matrix',
  'yaml',
  'zod',
];

async function bundle(entry, options = {}, plugins = []) {
  const lib = { entry, formats: ['iife'], name: 'library' };
  const config = { configFile: false, logLevel: 'silent', root: ROOT, plugins };
  const [{ output }] = await build({ ...config, build: { write: false, minify: false, lib, ...options } });
  return output[0].code;
}

/** Everything that an entry imports, directly or not, and should not. */
async function forbiddenImports(entry) {
  const found = new Set();
  const isPackage = (id, importer) => importer !== undefined && !/^[./\0]|^[a-z]:[\\/]/i.test(id);
  const external = (id, importer) => {
    const name = id.split('/', id.startsWith('@') ? 2 : 1).join('/');
    if (BUILT_IN.includes(name)) return false;
    if (isPackage(id, importer) && !(PORTABLE.includes(name) && name in dependencies)) found.add(id);
    return isPackage(id, importer);
  };
  const transform = (_, id) => {
    const path = relative(ROOT, id).replaceAll('\\', '/');
    const isOurs = /^(formats|engine)\//.test(path) && !path.startsWith('engine/gpu/');
    const isBuiltIn = BUILT_IN.some((name) => path.startsWith(`node_modules/${name}/`));
    if (!isOurs && !isBuiltIn && id !== entry && !id.startsWith('\0')) found.add(path);
  };
  await bundle(entry, { rolldownOptions: { external } }, [{ name: 'watch-imports', transform }]);
  return [...found];
}

test.each(['formats', 'engine'])('butai/%s imports no Node, React, Electron, page or GPU code', async (name) => {
  expect(await forbiddenImports(join(ROOT, name, 'index.ts'))).toEqual([]);
});

test.each(['formats', 'engine'])('butai/%s loads with no DOM and no Node', async (name) => {
  const context = createContext({ TextDecoder, TextEncoder });
  runInContext(await bundle(join(ROOT, name, 'index.ts')), context);
  expect(Object.keys(context.library).length).toBeGreaterThan(0);
});

test('the check notices forbidden imports, however far down', async () => {
  const entry = join(temporaryFolder(), 'index.ts');
  writeFileSync(entry, `export * from 'react';\nexport * from ${JSON.stringify(join(ROOT, 'host/disk.ts'))};`);
  expect(await forbiddenImports(entry)).toEqual(expect.arrayContaining(['react', 'host/disk.ts', 'node:path']));
});

test('the compiler gives the library no globals of the DOM, Node or WebGPU', () => {
  const read = (name) => JSON.parse(readFileSync(join(ROOT, name), 'utf8')).compilerOptions ?? {};
  for (const name of ['tsconfig.core.json', 'tsconfig.library.json']) {
    const { lib, types } = { ...read('tsconfig.base.json'), ...read(name) };
    expect([...lib, ...types].filter((each) => !/^ES/.test(each))).toEqual([]);
  }
});
