import type { DesktopBridge } from '../../../host/contract.ts';
import { filesWithoutPaths, takeDropped } from '../platform/dropped-files.ts';
import { grantedFile, grantedTarget } from '../platform/host-client.ts';
import { t } from '../platform/messages.ts';
import { hasHardwareAdapter } from '../platform/probe-graphics.ts';
import type { Shell } from '../platform/shell.ts';
import { firstLanguage, useLanguage } from '../translation/translate.ts';

export function electronShell(desktop: DesktopBridge): Shell {
  void Promise.all([hasHardwareAdapter(), firstLanguage]).then(([hasHardware]) =>
    desktop.reportGraphics(hasHardware, {
      message: t('platform.graphicsOffer'),
      detail: t('platform.graphicsDetail'),
      accept: t('platform.restart'),
      decline: t('platform.notNow'),
    }),
  );
  return {
    shell: 'electron',
    chooseFiles: async (options) => (await desktop.chooseFiles(options)).map(grantedFile),
    async chooseTarget(options) {
      const target = await desktop.chooseTarget(options);
      return target === null ? undefined : grantedTarget(target);
    },
    async droppedFiles(transfer) {
      const items = takeDropped(transfer);
      const grants = await desktop.grantDropped(Array.from(transfer.files));
      // Files dragged out of an archive or a mail program are not on disk.
      return grants.every((grant) => grant !== null) ? grants.map(grantedFile) : filesWithoutPaths(items);
    },
    onOpenFiles: (listener) => desktop.onOpenFiles((grants) => listener(grants.map(grantedFile))),
    setMenus: (menus, run) => desktop.setMenus(menus, run, useLanguage.getState()),
    keepAwake: (isNeeded) => desktop.keepAwake(isNeeded),
    setCloseGuard(question) {
      if (question === undefined) return desktop.setCloseGuard(null);
      const { message, detail, close, stay } = question;
      desktop.setCloseGuard({ message, detail, accept: close, decline: stay });
    },
  };
}
