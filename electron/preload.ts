import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopBridge, FileGrant } from '../host/contract.ts';
import { CHANNELS } from './channels.ts';

const fileListeners = new Set<(files: FileGrant[]) => void>();
let runCommand: ((command: string) => void) | undefined;

ipcRenderer.on(CHANNELS.runCommand, (_, command: string) => runCommand?.(command));
ipcRenderer.on(CHANNELS.openFiles, (_, files: FileGrant[]) => {
  for (const listener of fileListeners) listener(files);
});

const bridge: DesktopBridge = {
  chooseFiles: (options) => ipcRenderer.invoke(CHANNELS.chooseFiles, options),
  chooseTarget: (options) => ipcRenderer.invoke(CHANNELS.chooseTarget, options),
  grantDropped(files) {
    const paths = files.map((file) => webUtils.getPathForFile(file as File));
    return ipcRenderer.invoke(CHANNELS.grantDropped, paths);
  },
  onOpenFiles(listener) {
    fileListeners.add(listener);
    void ipcRenderer.invoke(CHANNELS.listenForFiles, true);
    return () => {
      fileListeners.delete(listener);
      void ipcRenderer.invoke(CHANNELS.listenForFiles, fileListeners.size > 0);
    };
  },
  setMenus(menus, run, language) {
    runCommand = run;
    void ipcRenderer.invoke(CHANNELS.setMenus, { menus, language });
  },
  setCloseGuard: (question) => void ipcRenderer.invoke(CHANNELS.setCloseGuard, question),
  keepAwake: (isNeeded) => void ipcRenderer.invoke(CHANNELS.keepAwake, isNeeded),
  reportGraphics: (hasHardware, offer) => void ipcRenderer.invoke(CHANNELS.reportGraphics, { hasHardware, offer }),
};

contextBridge.exposeInMainWorld('butaiDesktop', bridge);
