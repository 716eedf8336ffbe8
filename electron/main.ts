import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, dialog } from 'electron';
import * as z from 'zod/mini';
import { createHost } from '../host/create-host.ts';
import { homeFolder } from '../host/settings.ts';
import { createEditorWindow, type EditorWindow } from './editor-window.ts';
import { prepareGraphics, restartIfRemembered } from './graphics.ts';
import { pathsOfArguments } from './launch-paths.ts';
import { noteKeyInPage, showMenus } from './menu.ts';
import { nativeText } from './messages.ts';
import { answerPageCalls } from './page-calls.ts';
import { mountHost, registerScheme } from './page-scheme.ts';

const HERE = dirname(fileURLToPath(import.meta.url));
const SECOND_LAUNCH = z.catch(z.object({ paths: z.array(z.string()) }), { paths: [] });

const home = homeFolder();
const launchPaths = pathsOfArguments(process.argv, process.cwd(), process.defaultApp === true);
let editor: EditorWindow | undefined;

/** Files that arrive before there is a window count as the command line's. */
function open(paths: readonly string[]): void {
  if (editor !== undefined) editor.open(paths);
  else for (const path of paths) launchPaths.push(path);
}

async function start(): Promise<void> {
  const host = createHost({ pageFolder: join(HERE, '..', 'page'), home, launchPaths });
  if (await restartIfRemembered(host.settings)) return;
  mountHost(host);
  showMenus([], () => undefined);
  editor = createEditorWindow(HERE, host.grants);
  editor.window.webContents.on('did-navigate', host.pageGone);
  editor.window.webContents.on('render-process-gone', host.pageGone);
  editor.window.webContents.on('before-input-event', (_event, input) => input.type === 'keyDown' && noteKeyInPage());
  answerPageCalls(editor, host);
}

app.setName('Butai');
// The installer gives its shortcuts this id, and the taskbar joins a window to a pinned shortcut by it.
if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId('app.butai.editor');
// The single-instance lock is kept in userData too, so there is one instance per home folder.
mkdirSync(join(home, 'electron'), { recursive: true });
app.setPath('userData', join(home, 'electron'));

// A second launch's arguments may be reordered on the way, so it sends its paths as data.
if (app.requestSingleInstanceLock({ paths: launchPaths })) {
  registerScheme();
  prepareGraphics();
  app.on('second-instance', (_event, _argv, _folder, data) => open(SECOND_LAUNCH.parse(data).paths));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([path]);
  });
  app.on('window-all-closed', () => app.quit());
  // Not awaited: Electron is not ready until this module has finished.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      dialog.showErrorBox(nativeText('native.cannotStart'), String(error));
      app.exit(1);
    });
} else {
  app.quit();
}
