import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { test as base } from './browsers.ts';
import { fileDialog } from './file-dialog.ts';

export { expect };

export const DIST = resolve(process.env.BUTAI_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url)));
export const CLI = join(DIST, 'cli', 'main.js');

/**
 * A software GPU would draw thumbnails behind every test that has a camera, and a worker would watch every dance. Many
 * tests read the Problems list.
 */
export const SETTINGS = { shotThumbnails: false, eventRow: false, drawer: 'problems' };

/** The command uses no TLS, and Node would read a machine's extra certificates at each start. */
export const commandEnvironment = (home: string) => ({ ...process.env, BUTAI_HOME: home, NODE_EXTRA_CA_CERTS: '' });

export interface Editor {
  readonly page: Page;
  /** An empty folder for this test. */
  readonly folder: string;
  /** This test's `BUTAI_HOME`. It outlives a restart. */
  readonly home: string;
  /** Uncaught errors and `console.error` lines. Any left here at the end fail the test. */
  readonly errors: string[];
  /** Starts the built command on these files and opens its address. Calling it again restarts. */
  start(...files: string[]): Promise<void>;
  /** Restarts with no recovery journal, which a save marks as done only a moment after the file is written. */
  reopen(...files: string[]): Promise<void>;
  /** Ends the command; the page stays. */
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Answers the open dialog that is showing. */
  openPaths(...paths: string[]): Promise<void>;
  /** Answers the save dialog that is showing, replacing an existing file, and returns the bytes written. */
  saveAs(path: string): Promise<Uint8Array<ArrayBuffer>>;
}

/** Collects what no test should leave behind. A request that the host refuses is an answer, not an error. */
export function watchErrors(page: Page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('crash', () => errors.push('The page crashed.'));
  page.on('console', (message) => {
    const isRefusal = message.text().startsWith('Failed to load resource');
    if (message.type() === 'error' && !isRefusal) errors.push(message.text());
  });
  return errors;
}

export async function addressOf(child: ChildProcess) {
  let complaints = '';
  child.stderr.on('data', (chunk) => {
    complaints += chunk;
  });
  for await (const line of createInterface({ input: child.stdout })) if (line.startsWith('http://')) return line;
  throw new Error(`The command ended without an address. Is it built?\n${complaints}`);
}

/** Hides the alert about the missing GPU, so that a test finds only the alert that it causes. */
function hidePictureAlert() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.no-picture { display: none !important }');
  document.adoptedStyleSheets = [sheet];
}

export const test = base.extend<{ editor: Editor; cli: string }>({
  cli: CLI,
  editor: async ({ page, cli, browserKind }, use) => {
    if (browserKind !== 'gpu') await page.addInitScript(hidePictureAlert);
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'butai-e2e-')));
    const [folder, home] = [join(root, 'work'), join(root, 'home')];
    mkdirSync(folder);
    mkdirSync(home);
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, values: SETTINGS }));
    const errors = watchErrors(page);
    const dialog = fileDialog(page);
    let child: ChildProcess | undefined;

    async function stop(signal: NodeJS.Signals = 'SIGTERM') {
      if (child?.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit');
    }

    async function leave() {
      if (!child) return;
      // Leave the page to reset its state, accepting its question about unsaved work.
      const accept = (question) => question.accept();
      page.on('dialog', accept);
      await page.goto('about:blank');
      page.off('dialog', accept);
      await stop();
    }

    async function start(...files: string[]) {
      await leave();
      const env = commandEnvironment(home);
      child = spawn(process.execPath, [cli, ...files, '--no-window'], { cwd: folder, env });
      await page.goto(await addressOf(child));
    }

    async function reopen(...files: string[]) {
      await leave();
      rmSync(join(home, 'journals'), { recursive: true, force: true });
      await start(...files);
    }

    async function saveAs(path: string) {
      const target = resolve(folder, path);
      // An atomic write is a new file, so its identity tells when the write is over.
      const identity = () => statSync(target, { throwIfNoEntry: false })?.ino;
      const before = identity();
      await dialog.chooseTarget(target, { replace: before !== undefined });
      await expect.poll(identity, { message: `${target} is written` }).not.toBe(before);
      return new Uint8Array(readFileSync(target));
    }

    const openPaths = (...paths: string[]) => dialog.chooseFiles(...paths.map((path) => resolve(folder, path)));
    await use({ page, folder, home, errors, start, reopen, stop, openPaths, saveAs });
    const seen = errors.slice();
    await stop();
    rmSync(root, { recursive: true, force: true });
    expect(seen, 'errors in the page').toEqual([]);
  },
});
