import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { emitAllowed } from './fake-electron.ts';
import { launch, until } from './launch.ts';

const GUARD = { message: 'Close?', detail: 'Not exported.', close: 'Close', stay: 'Stay' };

test('the window is sandboxed, and stays on its own page', async () => {
  const { window, protocol, session } = await launch();
  const { preload, ...preferences } = window.options.webPreferences;
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(isAbsolute(preload) && preload.endsWith('preload.cjs')).toBe(true);
  expect(protocol.registerSchemesAsPrivileged.mock.calls[0][0][0].privileges.secure).toBe(true);
  expect(emitAllowed(window.webContents, 'will-navigate', { url: 'file:///dropped.pmx' })).toBe(false);
  expect(window.webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
  const [[isAllowed]] = session.defaultSession.setPermissionCheckHandler.mock.calls;
  const wanted = ['media', 'pointerLock', 'clipboard-read', 'fullscreen'];
  expect(wanted.filter((name) => isAllowed(null, name))).toEqual(wanted.slice(1));
  const [[request]] = session.defaultSession.setPermissionRequestHandler.mock.calls;
  expect(await new Promise((answer) => request(null, 'fullscreen', answer))).toBe(true);
});

test('the page cannot name a path, and another page cannot call at all', async () => {
  const { state, dialog } = await launch();
  expect((await fetch('api/chooseFiles', { method: 'POST', body: '{"paths":[]}' })).status).toBe(404);
  state.frameUrl = 'butai://other/';
  await expect(state.exposed.butaiDesktop.chooseFiles({ title: '', filters: [] })).rejects.toThrow('Unknown sender');
  expect(dialog.showOpenDialog).not.toHaveBeenCalled();
});

test('closing asks once while there is a guard, and only "Close" closes', async () => {
  const { window, dialog, platform } = await launch();
  platform.setCloseGuard(GUARD);
  dialog.showMessageBox.mockResolvedValue({ response: 1 });
  expect([emitAllowed(window, 'close'), emitAllowed(window, 'close')]).toEqual([false, false]);
  await new Promise(setImmediate);
  expect(dialog.showMessageBox.mock.calls).toEqual([
    [window, expect.objectContaining({ message: 'Close?', buttons: ['Close', 'Stay'], cancelId: 1 })],
  ]);
  expect(window.destroyed).toBe(false);

  platform.setCloseGuard(undefined);
  expect(emitAllowed(window, 'close')).toBe(true);
  platform.setCloseGuard(GUARD);
  dialog.showMessageBox.mockResolvedValue({ response: 0 });
  emitAllowed(window, 'close');
  await until(() => expect(window.destroyed).toBe(true));
});

test('an export keeps the computer awake and asks on closing, with or without unsaved edits', async () => {
  const { window, dialog, platform, powerSaveBlocker } = await launch();
  dialog.showMessageBox.mockResolvedValue({ response: 1 });
  const exporting = platform.uninterrupted({ ...GUARD, message: 'Stop?', detail: 'No video.' }, async () => {
    for (const guard of [undefined, GUARD]) {
      platform.setCloseGuard(guard);
      expect(emitAllowed(window, 'close')).toBe(false);
      await new Promise(setImmediate);
    }
    platform.setCloseGuard(undefined);
    expect([powerSaveBlocker.start.mock.calls, powerSaveBlocker.stop.mock.calls]).toEqual([
      [['prevent-app-suspension']],
      [],
    ]);
    throw new Error('cancelled');
  });
  await expect(exporting).rejects.toThrow('cancelled');
  expect(dialog.showMessageBox.mock.calls.map(([, { message, detail }]) => [message, detail])).toEqual([
    ['Stop?', 'No video.'],
    ['Stop?', 'No video.\n\nClose?\nNot exported.'],
  ]);
  expect(powerSaveBlocker.stop.mock.calls).toEqual([[0]]);
  expect(window.webContents.setBackgroundThrottling.mock.calls).toEqual([[false], [true]]);
  expect(emitAllowed(window, 'close')).toBe(true);
});

test('a page that dies during an export lets the computer sleep again', async () => {
  const { window, platform, powerSaveBlocker } = await launch();
  void platform.uninterrupted(GUARD, () => new Promise(() => undefined));
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  expect(powerSaveBlocker.stop).toHaveBeenCalledOnce();
});

test('the faster GPU is asked for, and a crash of it does not block the page', async () => {
  const { app } = await launch();
  expect(app.commandLine.appendSwitch).toHaveBeenCalledWith('force_high_performance_gpu');
  expect(app.disableDomainBlockingFor3DAPIs).toHaveBeenCalledOnce();
});

test('a dead page is reloaded and its guard dropped, but not for ever', async () => {
  const { window, dialog, platform } = await launch();
  platform.setCloseGuard(GUARD);
  for (let death = 0; death < 4; death++) window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  await new Promise(setImmediate);
  expect(window.webContents.reload).toHaveBeenCalledTimes(3);
  expect(dialog.showErrorBox).toHaveBeenCalledOnce();
  expect(emitAllowed(window, 'close')).toBe(true);
});

test.each(['win32', 'linux'])('on %s there is no native menu for Alt to bring up', async (system) => {
  const { Menu, platform } = await launch({ system });
  platform.setMenus([{ label: 'Edit', items: [] }], vi.fn());
  expect(Menu.setApplicationMenu.mock.calls).toEqual([[null], [null]]);
});

test("the packaged app on Windows has its installer's id", async () => {
  const { app } = await launch({ system: 'win32' });
  expect(app.setAppUserModelId.mock.calls).toEqual([[parse(readFileSync('electron-builder.yml', 'utf8')).appId]]);
});

test("what macOS adds to the menu speaks the system's language, and then the page's", async () => {
  const { Menu, platform } = await launch({ system: 'darwin' });
  const quit = () => Menu.setApplicationMenu.mock.lastCall[0].items[0].submenu.at(-1);
  expect(quit()).toEqual({ role: 'quit', label: '退出 Butai' });
  platform.setMenus([], vi.fn());
  expect(quit()).toEqual({ role: 'quit', label: 'Quit Butai' });
});

test("the menu on macOS runs the page's commands, however they are chosen, and leaves it the shortcuts", async () => {
  const { Menu, platform, window } = await launch({ system: 'darwin' });
  const run = vi.fn();
  const undo = { command: 'edit.undo', label: 'Undo A&B', shortcut: 'CmdOrCtrl+Z', enabled: true };
  platform.setMenus(
    [{ label: 'Edit', items: [undo, 'separator', { label: 'Keys', items: [{ ...undo, checked: true }] }] }],
    run,
  );
  const [bar] = Menu.setApplicationMenu.mock.lastCall;
  const { submenu } = bar.items.find((menu) => menu.label === 'Edit');
  expect(submenu).toMatchObject([
    { label: 'Undo A&&B', accelerator: 'CmdOrCtrl+Z' },
    { type: 'separator' },
    { label: 'Keys', submenu: [{ type: 'checkbox', checked: true }] },
  ]);
  const choose = (triggeredByAccelerator) => submenu[0].click({}, undefined, { triggeredByAccelerator });
  window.webContents.emit('before-input-event', {}, { type: 'keyDown' });
  choose(true);
  expect(run).not.toHaveBeenCalled();
  choose(false);
  // Return in an open menu is reported as an accelerator too.
  bar.emit('menu-will-show');
  choose(true);
  expect(run.mock.calls).toEqual([['edit.undo'], ['edit.undo']]);
  expect(bar.items[0].submenu.some((item) => item.role === 'paste')).toBe(true);
});
