import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import type { NativeMenu } from '../host/contract.ts';
import { nativeText } from './messages.ts';

/** On macOS text fields get these keys only through a menu. */
const TEXT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;

/**
 * macOS cannot show a shortcut without binding it, so a key that the page has left alone, as in a text field, comes on to the
 * menu and must be ignored there. `triggeredByAccelerator` only says that no mouse was used, which is also true of the arrow
 * keys and VoiceOver in an open menu. This tells them apart: the keys of an open menu never reach the page.
 */
let pageHadLastKey = false;

export function noteKeyInPage(): void {
  pageHadLastKey = true;
}

/**
 * Replaces Electron's own menu, whose Reload would lose the work. The page has a menu bar, so only macOS gets a native
 * one too. Elsewhere even a hidden one would take the keyboard at each press of Alt, which drags and shortcuts use.
 */
export function showMenus(menus: readonly NativeMenu[], run: (command: string) => void): void {
  const own = menus.map((menu) => nativeItem(menu, run));
  const bar = process.platform === 'darwin' ? Menu.buildFromTemplate([appMenu(), ...own, windowMenu()]) : null;
  bar?.on('menu-will-show', () => {
    pageHadLastKey = false;
  });
  Menu.setApplicationMenu(bar);
}

function nativeItem(item: NativeMenu['items'][number], run: (command: string) => void): MenuItemConstructorOptions {
  if (item === 'separator') return { type: 'separator' };
  if ('items' in item)
    return { label: literal(item.label), submenu: item.items.map((inner) => nativeItem(inner, run)) };
  return {
    label: literal(item.label),
    enabled: item.enabled,
    ...(item.checked !== undefined && { type: 'checkbox', checked: item.checked }),
    accelerator: item.shortcut,
    click: (_item, _window, event) => {
      const isShortcut = event.triggeredByAccelerator && item.shortcut !== undefined && pageHadLastKey;
      if (!isShortcut) run(item.command);
    },
  };
}

/** Electron's own labels for roles are English on every system. */
function roleItem(
  role: 'about' | 'hide' | 'hideOthers' | 'unhide' | 'quit' | 'window' | 'minimize' | 'zoom' | 'front',
): MenuItemConstructorOptions {
  return { role, label: nativeText(`native.${role}`) };
}

function windowMenu(): MenuItemConstructorOptions {
  return {
    ...roleItem('window'),
    submenu: [roleItem('minimize'), roleItem('zoom'), { type: 'separator' }, roleItem('front')],
  };
}

function appMenu(): MenuItemConstructorOptions {
  return {
    label: app.name,
    submenu: [
      roleItem('about'),
      { type: 'separator' },
      roleItem('hide'),
      roleItem('hideOthers'),
      roleItem('unhide'),
      { type: 'separator' },
      ...TEXT_ROLES.map((role) => ({ role, visible: false, acceleratorWorksWhenHidden: true })),
      roleItem('quit'),
    ],
  };
}

/** A single ampersand would mark an access key. */
function literal(label: string): string {
  return label.replaceAll('&', '&&');
}
