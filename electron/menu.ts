import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import type { NativeMenu } from '../host/contract.ts';

/** On macOS text fields get these keys only through a menu. */
const TEXT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;

/** Replaces Electron's own menu, whose Reload would lose the work. */
export function showMenus(menus: readonly NativeMenu[], run: (command: string) => void): void {
  const template = menus.map(({ label, items }) => ({
    label: literal(label),
    submenu: items.map((item) => nativeItem(item, run)),
  }));
  const isMac = process.platform === 'darwin';
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [appMenu(), ...template, { role: 'windowMenu' }] : template));
}

function nativeItem(item: NativeMenu['items'][number], run: (command: string) => void): MenuItemConstructorOptions {
  if (item === 'separator') return { type: 'separator' };
  return {
    label: literal(item.label),
    enabled: item.enabled,
    ...(item.checked !== undefined && { type: 'checkbox', checked: item.checked }),
    accelerator: item.shortcut,
    // The page handles the keys. macOS binds them regardless, so its key presses are ignored here.
    registerAccelerator: false,
    click: (_item, _window, event) => {
      if (!event.triggeredByAccelerator) run(item.command);
    },
  };
}

function appMenu(): MenuItemConstructorOptions {
  return {
    label: app.name,
    submenu: [
      { role: 'about' },
      { type: 'separator' },
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      { type: 'separator' },
      ...TEXT_ROLES.map((role) => ({ role, visible: false, acceleratorWorksWhenHidden: true })),
      { role: 'quit' },
    ],
  };
}

/** A single ampersand would mark an access key. */
function literal(label: string): string {
  return label.replaceAll('&', '&&');
}
