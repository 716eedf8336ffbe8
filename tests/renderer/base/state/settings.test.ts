import { expect, test, vi } from 'vitest';
import { openSettings } from '../../../../host/settings.ts';
import { temporaryFolder } from '../../../host/temporary-folder.ts';

/** The page's own settings code, loaded anew, on a host of its own. */
async function openWindow(home) {
  vi.resetModules();
  const host = openSettings(home);
  const removedOf = (changes) => Object.keys(changes).filter((key) => changes[key] === undefined);
  (await import('../../../../renderer/base/platform/current-platform.ts')).setPlatform({
    loadSettings: host.load,
    checkSettings: host.check,
    saveSettings: (changes, within) => host.save(changes, removedOf(changes), within),
  });
  const bindings = await import('../../../../renderer/commands/bindings.ts');
  await (await import('../../../../renderer/base/state/settings.ts')).loadSettings();
  return { ...bindings, saved: host.load };
}

test("two windows keep each other's shortcuts, and one that makes no sense costs no other", async () => {
  const home = temporaryFolder();
  await openSettings(home).save({ shortcuts: { old: ['O'], reset: ['R'], odd: 'X' } });
  const [one, other] = [await openWindow(home), await openWindow(home)];
  expect([one.boundKeys('old'), one.boundKeys('odd', ['D'])]).toEqual([['O'], ['D']]);
  one.rebind('first', ['1']);
  one.rebind('old', ['N']);
  one.rebind('reset');
  await one.saved();
  other.rebind('second', ['2']);
  expect(await other.saved()).toEqual({ shortcuts: { old: ['N'], odd: 'X', first: ['1'], second: ['2'] } });
});
