import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { missingPackages, packagesWithoutBinding } from '../../scripts/install.mjs';
import { temporaryFolder } from '../host/temporary-folder.ts';

test('a package is missing if it is absent or not the locked version', () => {
  const root = temporaryFolder('node_modules/good/package.json', 'node_modules/old/package.json');
  const write = (path, json) => writeFileSync(join(root, path), JSON.stringify(json));
  write('package.json', { dependencies: { good: '*', old: '*' }, devDependencies: { absent: '*' } });
  write('package-lock.json', {
    packages: { 'node_modules/good': { version: '1.0.0' }, 'node_modules/old': { version: '2.0.0' } },
  });
  for (const name of ['good', 'old']) write(`node_modules/${name}/package.json`, { version: '1.0.0' });
  expect(missingPackages(root)).toEqual(['old', 'absent']);
});

test("a package that lacks this system's native binding is found", () => {
  const root = temporaryFolder('node_modules/whole/x', 'node_modules/whole-here/x', 'node_modules/bare/x');
  const here = { os: [process.platform], cpu: [process.arch] };
  const packages = {
    'node_modules/whole': { optionalDependencies: { 'whole-here': '1', 'whole-musl': '1' } },
    'node_modules/whole-here': here,
    'node_modules/whole-musl': here,
    'node_modules/bare': { optionalDependencies: { 'bare-here': '1' } },
    'node_modules/bare-here': here,
  };
  writeFileSync(join(root, 'package-lock.json'), JSON.stringify({ packages }));
  expect(packagesWithoutBinding(root)).toEqual(['node_modules/bare']);
});
