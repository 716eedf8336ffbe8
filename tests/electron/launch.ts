import { onTestFinished, vi } from 'vitest';
import { temporaryFolder } from '../host/temporary-folder.ts';
import { fakeElectron } from './fake-electron.ts';

function setProcess({ argv, platform }) {
  Object.defineProperty(process, 'platform', { value: platform });
  process.argv = argv;
}

/** Loads the real main script on a fake Electron. The app is not ready yet. */
export async function loadMain({ args = [], system = 'win32', home = temporaryFolder(), ...options } = {}) {
  const { electron, state } = fakeElectron(options);
  const before = { argv: process.argv, platform: process.platform };
  setProcess({ argv: ['butai', ...args], platform: system });
  onTestFinished(() => {
    setProcess(before);
    vi.unstubAllEnvs();
    vi.unstubAllGlobals();
  });
  vi.stubEnv('BUTAI_HOME', home);
  vi.resetModules();
  vi.doMock('electron', () => electron);
  await import('../../electron/main.ts');
  return { ...electron, state };
}

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** Makes the app ready, and gives the page's real platform on top of the real preload and host. */
export async function showPage(main, { adapter = { info: { isFallbackAdapter: false } } } = {}) {
  main.state.becomeReady();
  const window = await vi.waitUntil(() => main.state.windows[0], { timeout: 30_000, interval: 5 });
  await import('../../electron/preload.ts');
  const { createPlatform } = await import('../../renderer/base/shells/create-platform.ts');
  const [[, handle]] = main.protocol.handle.mock.calls;
  vi.stubGlobal('window', main.state.exposed);
  vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => adapter } });
  vi.stubGlobal('fetch', (path, init) => handle(new Request(new URL(path, window.loadURL.mock.calls[0][0]), init)));
  (await import('../../renderer/base/translation/translate.ts')).switchLanguage('en', {});
  return { ...main, window, platform: await createPlatform() };
}

export const launch = async (options = {}) => showPage(await loadMain(options), options);
