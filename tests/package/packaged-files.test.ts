import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { NOTICES_FILE, noticeOf } from '../../scripts/notices.mjs';
import { ROOT } from '../../scripts/run.mjs';

const { FileMatcher, excludedExts } = createRequire(import.meta.url)('app-builder-lib/out/fileMatcher.js');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const config = parse(read('electron-builder.yml'));
const below = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((path) => posix.join(folder, path.replaceAll('\\', '/')));

/** What the packager's own matcher takes from the build. */
function packaged(patterns) {
  const takes = new FileMatcher(ROOT, '', (text) => text, [...patterns, `!**/*.{${excludedExts}}`]).createFilter();
  return below('dist').filter((path) => takes(join(ROOT, path), statSync(join(ROOT, path))));
}

/** Every file that the page names, directly or through another. The bundler gives each a hash of eight characters. */
function askedFor() {
  const found = new Set(['dist/page/index.html']);
  for (const path of found) {
    if (!/\.(html|js|css)$/.test(path)) continue;
    for (const [, name] of read(path).matchAll(/["'`(/]([\w.-]+-[\w-]{8}\.[a-z]\w{1,4})["'`)]/g)) {
      found.add(`dist/page/assets/${name}`);
    }
  }
  return [...found];
}

const asked = askedFor();
const leftOut = (patterns) => {
  const files = new Set(packaged(patterns));
  return asked.filter((path) => !files.has(path));
};

test('the installers hold every file that the page asks for, and the shell', () => {
  expect(leftOut(config.files)).toEqual([]);
  expect(packaged(config.files)).toEqual(
    expect.arrayContaining([
      JSON.parse(read('package.json')).main,
      'dist/electron/preload.cjs',
      'dist/electron/icon.png',
    ]),
  );
  expect(leftOut([...config.files, '!**/*.wasm'])).toEqual([
    expect.stringMatching(/ammo.*\.wasm$/),
    expect.stringMatching(/lindera.*\.wasm$/),
  ]);
});

test('those files include each worker and each shader of the source', () => {
  const workers = below('renderer').flatMap((path) => /([\w-]+\.worker)\.ts$/.exec(path)?.[1] ?? []);
  expect(workers.length).toBeGreaterThan(0);
  expect(workers.filter((name) => !asked.some((path) => posix.basename(path).startsWith(`${name}-`)))).toEqual([]);

  // Shaders are strings in the scripts.
  const entryPoints = (text) =>
    Array.from(text.matchAll(/@(?:vertex|fragment|compute)[^{}]*?fn (\w+)/g), ([, name]) => name);
  const namesIn = (paths) => new Set(paths.flatMap((path) => entryPoints(read(path))));
  const written = namesIn(below('engine/gpu').filter((path) => path.endsWith('.ts')));
  const shipped = namesIn(asked.filter((path) => path.endsWith('.js')));
  expect(written.size).toBeGreaterThan(0);
  expect([...written].filter((name) => !shipped.has(name))).toEqual([]);
});

test('the installers have an icon and the licences', () => {
  const icon = readFileSync(join(ROOT, config.icon));
  expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([1024, 1024]);
  const licences = config.extraResources.map(({ from }) => from);
  expect(licences).toEqual(['LICENSE', `dist/page/${NOTICES_FILE}`, `dist/electron/${NOTICES_FILE}`]);
  for (const path of licences) expect(read(path)).toContain('Permission is hereby granted');
});

test('the notices name what is bundled, in workers too, and no tool', () => {
  const notices = read(`dist/page/${NOTICES_FILE}`);
  for (const name of ['react', 'mediabunny', 'ammojs-typed', 'fft.js']) {
    expect(notices).toContain(noticeOf(join(ROOT, 'node_modules', name)));
  }
  for (const text of ['Mozilla Public License', 'Bullet Physics', 'Copyright Fedor Indutny'])
    expect(notices).toContain(text);
  expect(notices).not.toMatch(/^(babylon-mmd|three|vitest) \d/m);
});
