import { InputError } from '../../../formats/base/message.ts';
import type { DesktopBridge } from '../../../host/contract.ts';
import { closeGuards } from '../platform/close-guards.ts';
import { ask, grantedFile, onUnansweredCall } from '../platform/host-client.ts';
import { HOST_PROJECTS } from '../platform/host-projects.ts';
import { apartFromHostLoss, probeHost } from '../platform/host-watch.ts';
import { LABELS, type Label, type Translate } from '../platform/messages.ts';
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

/** `translate` is asked each time a text is shown, so it may follow a change of language. None shows before `ready`. */
export async function createPlatform(options: { translate: Translate; ready?: Promise<void> }): Promise<Platform> {
  const label: Label = (id) => options.translate(id, LABELS[id]);
  const { hasJob } = await ask('start', {});
  const desktop = window.butaiDesktop;
  const shell = desktop === undefined ? browserShell(label) : electronShell(desktop, label, options.ready);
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
