import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const config = parse(readFileSync('electron-builder.yml', 'utf8'));

test("the configuration passes electron-builder's schema, which does refuse a mistake", () => {
  const validate = new Ajv({ strict: false }).compile(createRequire(import.meta.url)('app-builder-lib/scheme.json'));
  validate(config);
  expect(validate.errors).toBeNull();
  expect(validate({ ...config, electronFuses: { runAsNodes: false } })).toBe(false);
});

test('every system has a target, and every file type an entry that Linux accepts', () => {
  for (const system of ['win', 'mac', 'linux']) expect(config[system].target.length).toBeGreaterThan(0);
  const extensions = config.fileAssociations.filter((entry) => entry.mimeType).map((entry) => entry.ext);
  expect(extensions.sort()).toEqual(['butai', 'pmd', 'pmm', 'pmx', 'vmd', 'vpd']);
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
