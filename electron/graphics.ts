import { app, type BrowserWindow } from 'electron';
import { HIGH_PERFORMANCE_FLAGS, LINUX_WEBGPU_FLAGS, X11_FLAG } from '../host/browser-process.ts';
import type { Question } from '../host/contract.ts';
import type { SettingsStore } from '../host/settings.ts';
import { askQuestion } from './dialogs.ts';

const SWITCHES = [...LINUX_WEBGPU_FLAGS, X11_FLAG];
/** True once the switches are known to help, false once they are known not to. */
const SETTING = 'graphicsSwitches';

const hasSwitches = (): boolean => SWITCHES.every((flag) => process.argv.includes(flag));

/** Must come before the app is ready. */
export function prepareGraphics(): void {
  for (const flag of HIGH_PERFORMANCE_FLAGS) app.commandLine.appendSwitch(flag.slice('--'.length));
  // Chromium would otherwise refuse the page a new device once the GPU process has crashed.
  app.disableDomainBlockingFor3DAPIs();
}

/** The switches must be real arguments: the display system is picked before any script runs. */
function relaunchWithSwitches(): void {
  const args = [...process.argv.slice(1), ...SWITCHES];
  // An AppImage's inner executable is gone once it is unmounted, so relaunch the AppImage itself.
  app.relaunch(process.env.APPIMAGE ? { args, execPath: process.env.APPIMAGE } : { args });
}

/** Whether the app is restarting with the switches that worked before. */
export async function restartIfRemembered(settings: SettingsStore): Promise<boolean> {
  if (process.platform !== 'linux' || hasSwitches() || (await settings.load())[SETTING] !== true) return false;
  // Clear the setting until the switches work again, so that ones that now leave no window are not tried for ever.
  await settings.save({}, [SETTING]).catch(() => undefined);
  relaunchWithSwitches();
  app.exit(0);
  return true;
}

/** On Linux, Chromium leaves WebGPU off for many graphics cards unless it is started with switches. */
export async function considerGraphics(
  window: BrowserWindow,
  settings: SettingsStore,
  report: { hasHardware: boolean; offer: Question },
): Promise<void> {
  if (process.platform !== 'linux') return;
  if (hasSwitches()) return settings.save({ [SETTING]: report.hasHardware }).catch(() => undefined);
  if (report.hasHardware || (await settings.load())[SETTING] === false) return;
  if (!(await askQuestion(window, report.offer))) return;
  // Quit normally, so that the user is still asked about unsaved work.
  app.once('will-quit', relaunchWithSwitches);
  app.quit();
}
