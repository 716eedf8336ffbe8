import { InputError } from '../../../formats/base/message.ts';
import type { DesktopBridge } from '../../../host/contract.ts';
import { closeGuards } from '../platform/close-guards.ts';
import { ask, grantedFile, onUnansweredCall } from '../platform/host-client.ts';
import { HOST_PROJECTS } from '../platform/host-projects.ts';
import { apartFromHostLoss, probeHost } from '../platform/host-watch.ts';
import { takeJob } from '../platform/page-job.ts';
import type { Platform } from '../platform/platform.ts';
import { say } from '../workers/messages.ts';
import { browserShell } from './browser-shell.ts';
import { electronShell } from './electron-shell.ts';

declare global {
  interface Window {
    readonly butaiDesktop?: DesktopBridge;
  }
}

export async function createPlatform(): Promise<Platform> {
  const { hasJob } = await ask('start', {});
  const desktop = window.butaiDesktop;
  const shell = desktop === undefined ? browserShell() : electronShell(desktop);
  if (hasJob) shell.keepAwake(true);
  else onUnansweredCall(probeHost);
  return {
    ...shell,
    ...closeGuards(shell),
    job: hasJob ? await takeJob() : undefined,
    projects: apartFromHostLoss(HOST_PROJECTS),
    launchFiles: async () => (await ask('launchFiles', {})).map(grantedFile),
    loadSettings: () => ask('loadSettings', {}),
    async saveSettings(changes, within) {
      const removed = Object.keys(changes).filter((key) => changes[key] === undefined);
      await ask('saveSettings', { changes, removed, within });
    },
    async checkSettings() {
      const damage = await ask('checkSettings', {});
      if (damage) throw new InputError(say('platform.settingsDamaged', damage), 'settings.json');
    },
  };
}
