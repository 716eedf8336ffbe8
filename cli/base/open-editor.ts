import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type BrowserProcess,
  LINUX_WEBGPU_FLAGS,
  mayHaveGraphicsCard,
  startBrowser,
  X11_FLAG,
} from '../../host/browser-process.ts';
import { createHost } from '../../host/create-host.ts';
import { findBrowser, hasDisplay, SOFTWARE_WEBGPU_FLAGS } from '../../host/installed-browser.mjs';
import { serveOnLoopback } from '../../host/loopback-server.ts';
import type { Handler } from '../../host/route.ts';
import { homeFolder } from '../../host/settings.ts';
import { untilStopped } from '../../host/stop-signal.ts';

/** The folder that holds the built `cli`, `page` and `electron`. */
const BUILT = dirname(dirname(fileURLToPath(import.meta.url)));
/** A window that fails sooner than this never opened, so the next kind is tried. */
const STARTUP_MS = 10_000;

/** Shows the editor, and returns when its window closes or the process is told to stop. */
export function openEditor(files: string[], options: { window: boolean }): Promise<void> {
  const launchPaths = files.map((file) => resolve(file));
  const wantsWindow = options.window && hasDisplay();
  return untilStopped(async (stopped) => {
    if (wantsWindow && !process.env.BUTAI_BROWSER && (await showInElectron(launchPaths, stopped))) return;
    const host = createHost({ pageFolder: join(BUILT, 'page'), home: homeFolder(), launchPaths, inPageDialog: true });
    if (wantsWindow && (await showInBrowser(host.handle, stopped))) return;
    const server = await serveOnLoopback(host.handle);
    try {
      if (options.window) {
        const cause = wantsWindow ? 'No browser window could be opened' : 'There is no display';
        console.error(`${cause}. Open this address in Chrome, Edge or Chromium; Ctrl+C stops the editor.`);
      }
      console.log(server.address);
      await stopped;
    } finally {
      await server.close();
    }
  });
}

async function showInElectron(paths: readonly string[], stopped: Promise<unknown>): Promise<boolean> {
  const program = findElectron();
  const main = join(BUILT, 'electron', 'main.js');
  if (program === undefined || !existsSync(main)) {
    console.error('Electron is not available, so the editor opens in a browser window.');
    return false;
  }
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const began = Date.now();
  const child = spawn(program, [main, ...asRoot, ...paths], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = new Promise<boolean>((ended) => {
    child.once('error', () => ended(false));
    child.once('exit', (code) => ended(code === 0));
  });
  const shown = (await Promise.race([exited, stopped])) !== false || Date.now() - began > STARTUP_MS;
  child.kill();
  if (!shown) console.error('Electron did not start, so the editor opens in a browser window.');
  return shown;
}

/** Loading the `electron` package would start a download, so its `path.txt` is read instead. */
function findElectron(): string | undefined {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
    const program = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8').trim());
    return existsSync(program) ? program : undefined;
  } catch {
    return undefined;
  }
}

/** Each window gets its own server, so that a one-time address that a failed browser never used expires with it. */
async function showInBrowser(handle: Handler, stopped: Promise<unknown>): Promise<boolean> {
  const program = findBrowser();
  if (program === undefined) return false;
  const { oneTimeAddress, close } = await serveOnLoopback(handle);
  const began = Date.now();
  // `--test-type` hides the bar that warns about the WebGPU switches.
  const appWindow = [`--app=${oneTimeAddress}`, '--window-size=1440,900', '--disable-extensions', '--test-type'];
  let browser: BrowserProcess | undefined;
  try {
    browser = await startBrowser(program, [...graphicsFlags(), ...appWindow], allowClipboard(oneTimeAddress));
    return (await Promise.race([browser.exited, stopped])) !== false || Date.now() - began > STARTUP_MS;
  } finally {
    await browser?.stop();
    await close();
  }
}

/** Paste in a menu reads the clipboard, for which a new profile would ask at every start. */
function allowClipboard(address: string): object {
  const clipboard = { [`${new URL(address).origin},*`]: { setting: 1 } };
  return { profile: { content_settings: { exceptions: { clipboard } } } };
}

function graphicsFlags(): string[] {
  if (!mayHaveGraphicsCard()) return SOFTWARE_WEBGPU_FLAGS;
  if (process.platform !== 'linux') return [];
  return process.env.DISPLAY ? [...LINUX_WEBGPU_FLAGS, X11_FLAG] : ['--enable-unsafe-webgpu'];
}
