/** The IPC channels between the preload and the main process. */
export const CHANNELS = {
  chooseFiles: 'butai:choose-files',
  chooseTarget: 'butai:choose-target',
  grantDropped: 'butai:grant-dropped',
  listenForFiles: 'butai:listen-for-files',
  setMenus: 'butai:set-menus',
  setCloseGuard: 'butai:set-close-guard',
  keepAwake: 'butai:keep-awake',
  reportGraphics: 'butai:report-graphics',
  openFiles: 'butai:open-files',
  runCommand: 'butai:run-command',
} as const;
