import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const config = parse(readFileSync('electron-builder.yml', 'utf8'));
const MMD_TYPES = ['pmd', 'pmm', 'pmx', 'vmd', 'vpd'];
/** electron-builder joins the common list to the system's own. */
const typesOn = (system) => [...config.fileAssociations, ...(config[system].fileAssociations ?? [])];

test("the configuration passes electron-builder's schema, which does refuse a mistake", () => {
  const validate = new Ajv({ strict: false }).compile(createRequire(import.meta.url)('app-builder-lib/scheme.json'));
  validate(config);
  expect(validate.errors).toBeNull();
  expect(validate({ ...config, electronFuses: { runAsNodes: false } })).toBe(false);
});

test('every system has a target, and every file type an entry that Linux accepts', () => {
  for (const system of ['win', 'mac', 'linux']) expect(config[system].target.length).toBeGreaterThan(0);
  for (const system of ['mac', 'linux']) {
    const extensions = typesOn(system)
      .filter((entry) => entry.mimeType)
      .map((entry) => entry.ext);
    expect(extensions.sort()).toEqual(['butai', ...MMD_TYPES]);
  }
});

test("on Windows the installer owns .butai, and only offers Open with for MMD's types", () => {
  expect(typesOn('win').map((entry) => entry.ext)).toEqual(['butai']);
  const script = readFileSync(config.nsis.include, 'utf8');
  expect(Array.from(script.matchAll(/ACTION\} "(\w+)"/g), ([, extension]) => extension)).toEqual(MMD_TYPES);
  const keysOfExtensions = script.match(/Classes\\\.[^"]*/g).map((key) => key.split('\\').at(-1));
  expect(new Set(keysOfExtensions)).toEqual(new Set(['OpenWithProgids']));
});

test('the packaged app cannot be used as Node', () => {
  expect(config.electronFuses).toMatchObject({
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
  });
});

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
