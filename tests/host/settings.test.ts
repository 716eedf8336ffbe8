import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { homeFolder, openSettings } from '../../host/settings.ts';
import { temporaryFolder } from './temporary-folder.ts';

test("saves at the same moment, and another window's, are all kept", async () => {
  const home = join(temporaryFolder(), 'new', 'home');
  const [one, other] = [openSettings(home), openSettings(home)];
  await Promise.all([one.save({ a: 1, gone: 0 }), one.save({ b: [2] })]);
  await other.save({ c: 3 }, ['gone']);
  expect(await one.load()).toEqual({ a: 1, b: [2], c: 3 });
  expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).version).toBe(1);
});

test.each(['', '{"version":1,"val', 'null', '{"version":1,"values":7}'])(
  'damaged as %j, they start anew',
  async (text) => {
    const home = temporaryFolder();
    writeFileSync(join(home, 'settings.json'), text);
    await openSettings(home).save({ a: 1 });
    expect(await openSettings(home).load()).toEqual({ a: 1 });
  },
);

test("a newer version's file is neither used nor overwritten", async () => {
  const home = temporaryFolder();
  const text = '{"version":2,"values":{"a":1}}';
  writeFileSync(join(home, 'settings.json'), text);
  await openSettings(home).save({ b: 2 });
  expect(await openSettings(home).load()).toEqual({});
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe(text);
});

test('the home follows the system unless BUTAI_HOME is set', () => {
  expect(homeFolder({ XDG_CONFIG_HOME: '/config' }, 'linux')).toBe(join('/config', 'butai'));
  expect(homeFolder({ APPDATA: '/roaming' }, 'win32')).toBe(join('/roaming', 'Butai'));
  expect(homeFolder({ BUTAI_HOME: 'mine', APPDATA: '/roaming' }, 'win32')).toBe(resolve('mine'));
});
