import { join } from 'node:path';
import { BrowserWindow, dialog, powerSaveBlocker } from 'electron';
import type { Question } from '../host/contract.ts';
import type { Grants } from '../host/grants.ts';
import { CHANNELS } from './channels.ts';
import { askQuestion } from './dialogs.ts';
import { nativeText } from './messages.ts';
import { isOurPage, PAGE_ADDRESS } from './page-scheme.ts';

/** A page that crashes more often than this is not reloaded again. */
const RELOADS = { most: 3, withinMs: 60_000 };

export interface EditorWindow {
  readonly window: BrowserWindow;
  /** Brings the window forward. The files wait until the page listens. */
  open(paths: readonly string[]): void;
  setListening(isListening: boolean): void;
  setCloseGuard(question: Question | null): void;
  /** Keeps the computer from sleeping, and the page at full speed behind other windows. The screen may still go dark. */
  keepAwake(isNeeded: boolean): void;
}

/** `folder` holds the built shell. */
export function createEditorWindow(folder: string, grants: Grants): EditorWindow {
  const preload = join(folder, 'preload.cjs');
  const window = new BrowserWindow({
    title: 'Butai',
    // Windows and macOS take the icon from the executable.
    ...(process.platform === 'linux' && { icon: join(folder, 'icon.png') }),
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: '#14161a',
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  const { webContents } = window;
  const waiting: string[] = [];
  const page: { isListening: boolean; guard: Question | null } = { isListening: false, guard: null };

  async function deliver(): Promise<void> {
    if (!page.isListening || waiting.length === 0) return;
    const files = await Promise.all(waiting.splice(0).map(grants.file));
    if (!window.isDestroyed()) webContents.send(CHANNELS.openFiles, files);
  }

  let blocker: number | undefined;
  function keepAwake(isNeeded: boolean): void {
    if (blocker !== undefined) powerSaveBlocker.stop(blocker);
    blocker = isNeeded ? powerSaveBlocker.start('prevent-app-suspension') : undefined;
    webContents.setBackgroundThrottling(!isNeeded);
  }

  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    if (!isOurPage(event.url)) event.preventDefault();
  });
  const forgetPage = (): void => {
    Object.assign(page, { isListening: false, guard: null });
    if (blocker !== undefined) keepAwake(false);
  };
  webContents.on('did-navigate', forgetPage);
  webContents.on('render-process-gone', forgetPage);
  reloadWhenDead(window);
  guardClosing(window, () => page.guard);
  void window.loadURL(PAGE_ADDRESS);

  return {
    window,
    open(paths) {
      for (const path of paths) waiting.push(path);
      if (window.isMinimized()) window.restore();
      window.focus();
      void deliver();
    },
    setListening(isListening) {
      page.isListening = isListening;
      void deliver();
    },
    setCloseGuard(question) {
      page.guard = question;
    },
    keepAwake,
  };
}

function guardClosing(window: BrowserWindow, currentGuard: () => Question | null): void {
  let isAsking = false;
  window.on('close', async (event) => {
    const question = currentGuard();
    if (question === null) return;
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    const agreed = await askQuestion(window, question);
    isAsking = false;
    if (agreed) window.destroy();
  });
}

function reloadWhenDead(window: BrowserWindow): void {
  let deaths: number[] = [];
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    deaths = [...deaths.filter((time) => Date.now() - time < RELOADS.withinMs), Date.now()];
    if (deaths.length > RELOADS.most) dialog.showErrorBox('Butai', `${nativeText('native.keepsStopping')} (${reason})`);
    // Navigating from inside this event can crash Electron.
    else setImmediate(() => window.isDestroyed() || window.webContents.reload());
  });
}
