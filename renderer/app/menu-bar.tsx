import { Search } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { platform } from '../base/platform/current-platform.ts';
import type { Menu } from '../base/platform/platform.ts';
import { useDialogs } from '../base/state/dialogs.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { type Submenu, withLines } from '../commands/menu.ts';
import { MenuItems } from '../commands/menu-items.tsx';
import { type CommandId, commandState, runCommand, subscribeToCommands, useCommand } from '../commands/registry.ts';
import { showShortcut } from '../commands/shortcuts.ts';
import { MENUS, type MenuId } from './menus.ts';
import { t } from './messages.ts';

const MENU_IDS = Object.keys(MENUS) as MenuId[];
const MIRROR_DELAY_MS = 150;

const entriesOf = (menu: MenuId): Submenu['entries'] => withLines<CommandId>(MENUS[menu]);

function nativeMenu(label: string, entries: Submenu['entries']): Menu {
  const items = entries.map((entry) => {
    if (entry === 'separator') return entry;
    if (typeof entry === 'object') return nativeMenu(entry.title(), entry.entries);
    const { title, keys, enabled, checked } = commandState(entry);
    const shortcut = keys[0]?.replace('Mod', 'CmdOrCtrl').replace('Arrow', '').replace('Numpad', 'num');
    return { command: entry, label: title, shortcut, enabled, checked };
  });
  return { label, items };
}

/** Keeps the native menu bar, where there is one, in step with the commands. */
function mirrorMenus(): () => void {
  let [sent, waiting] = ['', false];
  const send = (): void => {
    waiting = false;
    const menus = MENU_IDS.map((menu) => nativeMenu(t(`app.${menu}`), entriesOf(menu)));
    if (JSON.stringify(menus) === sent) return;
    sent = JSON.stringify(menus);
    platform().setMenus(menus, (id) => useDialogs.getState().dialogs.length === 0 && runCommand(id));
  };
  send();
  return subscribeToCommands(() => {
    if (!waiting) setTimeout(send, MIRROR_DELAY_MS);
    waiting = true;
  });
}

/** `children` go in the middle. */
export function MenuBar({ children }: { children?: ReactNode }): ReactNode {
  useEffect(() => (platform().shell === 'electron' ? mirrorMenus() : undefined), []);
  const [search] = useCommand('palette.open').keys;
  return (
    <header className="menu-bar row">
      <h1>Butai</h1>
      <Menubar.Root className="row" aria-label={t('app.menus')}>
        {MENU_IDS.map((menu) => (
          <Menubar.Menu key={menu}>
            <Menubar.Trigger className="menu-title">{t(`app.${menu}`)}</Menubar.Trigger>
            <Menubar.Portal>
              <Menubar.Content
                className="menu"
                align="start"
                sideOffset={4}
                onCloseAutoFocus={(event) => event.preventDefault()}
              >
                <MenuItems kind={Menubar} entries={entriesOf(menu)} />
              </Menubar.Content>
            </Menubar.Portal>
          </Menubar.Menu>
        ))}
      </Menubar.Root>
      <div className="grow row middle">{children}</div>
      <button
        type="button"
        className="button quiet search"
        aria-label={t('app.search')}
        onClick={() => runCommand('palette.open')}
      >
        <Search size={14} />
        <span>{t('app.search')}</span>
        {search && <kbd aria-hidden>{showShortcut(search)}</kbd>}
      </button>
      <span className="gap" />
      <CommandButton id="export.open" look="primary" />
    </header>
  );
}
