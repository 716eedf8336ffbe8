import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { homeFolder, openSettings } from '../../host/settings.ts';
import { temporaryFolder } from './temporary-folder.ts';

test("saves at the same moment, and another window's, are all kept", async () => {
  const home = join(temporaryFolder(), 'new', 'home');
  const [one, other] = [openSettings(home), openSettings(home)];
  await Promise.all([one.save({ a: 1, gone: 0 }), one.save({ b: [2] }), other.save({ d: 4 })]);
  await other.save({ c: 3 }, ['gone']);
  expect(await one.load()).toEqual({ a: 1, b: [2], c: 3, d: 4 });
  expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).version).toBe(1);
});

test.each([
  ['nothing in it', Buffer.from(''), {}],
  ['trailing commas', Buffer.from('{"version":1,"values":{"b":[2,],},}'), { b: [2] }],
  ["Notepad's mark", Buffer.from('\ufeff{"version":1,"values":{"b":2}}'), { b: 2 }],
  ["PowerShell's UTF-16", Buffer.from('\ufeff{"version":1,"values":{"b":2}}', 'utf16le'), { b: 2 }],
])('a file with %s is not damaged', async (_, bytes, values) => {
  const home = temporaryFolder();
  writeFileSync(join(home, 'settings.json'), bytes);
  const settings = openSettings(home);
  await settings.save({ a: 1 });
  expect([await settings.load(), await settings.check()]).toEqual([{ ...values, a: 1 }, null]);
});

test.each([
  ['{"version":1,"values":{\n"b":2\n"c":3}}', 3, { b: 2, c: 3 }],
  ['{"version":1,"values":{\n// Mine\n"b":2}}', 2, { b: 2 }],
  ['{"version":1,"values":{"b":2,"c', 1, { b: 2 }],
  ['null', 1, {}],
  ['{"version":1,"values":7}', 1, {}],
])('of the damaged %j, what can be read is used, and a copy is kept', async (text, line, values) => {
  const home = temporaryFolder();
  writeFileSync(join(home, 'settings.json'), text);
  const settings = openSettings(home);
  await settings.save({ a: 1 });
  const damage = await settings.check();
  expect([damage.line, readFileSync(damage.copy, 'utf8')]).toEqual([line, text]);
  const restarted = openSettings(home);
  expect([await restarted.load(), await restarted.check()]).toEqual([{ ...values, a: 1 }, null]);
});

test('a file that cannot be read is reported', async () => {
  const home = temporaryFolder();
  mkdirSync(join(home, 'settings.json'));
  expect(await openSettings(home).load()).toEqual({});
  await expect(openSettings(home).check()).rejects.toThrow('settings.json');
});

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
