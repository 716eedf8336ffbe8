import { expect, test } from 'vitest';
import { openSettings } from '../../host/settings.ts';
import { temporaryFolder } from '../host/temporary-folder.ts';
import { launch, loadMain, showPage, until } from './launch.ts';

const SWITCHES = [
  '--enable-unsafe-webgpu',
  '--use-angle=vulkan',
  '--enable-features=Vulkan,VulkanFromANGLE',
  '--ozone-platform=x11',
];

test('without an adapter, Linux offers a restart with switches, and remembers nothing yet', async () => {
  const home = temporaryFolder();
  const main = await loadMain({ system: 'linux', home, args: ['a.pmx'] });
  main.dialog.showMessageBox.mockResolvedValue({ response: 0 });
  await showPage(main, { adapter: null });
  await until(() => expect(main.app.relaunch).toHaveBeenCalledWith({ args: ['a.pmx', ...SWITCHES] }));
  expect(await openSettings(home).load()).toEqual({});
});

test.each([
  [{ info: { isFallbackAdapter: false } }, true],
  [{ info: { isFallbackAdapter: true } }, false],
])('a start with switches remembers whether they helped: %j', async (adapter, graphicsSwitches) => {
  const home = temporaryFolder();
  const { dialog } = await launch({ system: 'linux', home, args: SWITCHES, adapter });
  await until(async () => expect(await openSettings(home).load()).toEqual({ graphicsSwitches }));
  expect(dialog.showMessageBox).not.toHaveBeenCalled();
});

test('switches that helped are used at the next start, and must prove themselves again', async () => {
  const home = temporaryFolder();
  await openSettings(home).save({ graphicsSwitches: true });
  const { app, state } = await loadMain({ system: 'linux', home });
  state.becomeReady();
  await until(() => expect(app.exit).toHaveBeenCalledWith(0));
  expect(app.relaunch).toHaveBeenCalledWith({ args: SWITCHES });
  expect([state.windows, await openSettings(home).load()]).toEqual([[], {}]);
});
