import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

/** Emits a cancellable event, and says whether it was let through. */
export function emitAllowed(emitter, name, fields = {}, ...args) {
  const event = { ...fields, preventDefault: vi.fn() };
  emitter.emit(name, event, ...args);
  return event.preventDefault.mock.calls.length === 0;
}

/** Both sides of Electron in one object, joined by an IPC that copies its values as the real one does. */
export function fakeElectron({ isFirstInstance = true } = {}) {
  const state = { windows: [], channels: new Map(), exposed: {}, isReady: false, frameUrl: 'butai://app/' };
  const ready = new Promise((resolve) => {
    state.becomeReady = () => {
      state.isReady = true;
      resolve();
    };
  });
  const onlyIfReady = (wanted) =>
    vi.fn(() => {
      if (state.isReady !== wanted) throw new Error(`Must be called ${wanted ? 'after' : 'before'} the app is ready`);
    });

  const ipcRenderer = Object.assign(new EventEmitter(), {
    async invoke(channel, input) {
      const event = { sender: state.windows[0].webContents, senderFrame: { url: state.frameUrl } };
      return structuredClone(await state.channels.get(channel)(event, structuredClone(input)));
    },
  });

  class BrowserWindow extends EventEmitter {
    destroyed = false;
    loadURL = vi.fn();
    focus = vi.fn();
    restore = vi.fn();
    isMinimized = () => true;
    isDestroyed = () => this.destroyed;
    webContents = Object.assign(new EventEmitter(), {
      send: (channel, value) => ipcRenderer.emit(channel, {}, structuredClone(value)),
      setWindowOpenHandler: vi.fn(),
      reload: vi.fn(),
      setBackgroundThrottling: vi.fn(),
    });

    constructor(options) {
      super();
      onlyIfReady(true)();
      this.options = options;
      state.windows.push(this);
    }

    destroy() {
      this.destroyed = true;
    }
  }

  const app = Object.assign(new EventEmitter(), {
    name: 'Butai',
    isPackaged: true,
    setName: vi.fn(),
    setAppUserModelId: vi.fn(),
    setPath: onlyIfReady(false),
    commandLine: { appendSwitch: onlyIfReady(false) },
    disableDomainBlockingFor3DAPIs: onlyIfReady(false),
    getPreferredSystemLanguages: () => ['zh-Hans-CN', 'en'],
    getPath: (name) => `/${name}`,
    whenReady: () => ready,
    requestSingleInstanceLock: vi.fn(() => isFirstInstance),
    quit: vi.fn(() => app.emit('will-quit')),
    exit: vi.fn(),
    relaunch: vi.fn(),
  });

  const electron = {
    app,
    BrowserWindow,
    ipcRenderer,
    ipcMain: { handle: (channel, handler) => state.channels.set(channel, handler) },
    contextBridge: { exposeInMainWorld: (name, value) => Object.assign(state.exposed, { [name]: value }) },
    webUtils: { getPathForFile: (file) => file.pathOnDisk ?? '' },
    protocol: { registerSchemesAsPrivileged: onlyIfReady(false), handle: onlyIfReady(true) },
    session: { defaultSession: { setPermissionRequestHandler: vi.fn(), setPermissionCheckHandler: vi.fn() } },
    dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn(), showMessageBox: vi.fn(), showErrorBox: vi.fn() },
    Menu: { buildFromTemplate: (items) => Object.assign(new EventEmitter(), { items }), setApplicationMenu: vi.fn() },
    powerSaveBlocker: { start: vi.fn(() => 0), stop: vi.fn() },
  };
  return { electron, state };
}
