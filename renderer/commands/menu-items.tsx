import { Check, ChevronRight } from 'lucide-react';
import { ContextMenu, type DropdownMenu, type Menubar } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { MenuEntry, Submenu } from './menu.ts';
import { type CommandId, runCommand, useCommand } from './registry.ts';
import { showShortcut } from './shortcuts.ts';

type Entries = readonly (MenuEntry | Submenu)[];

type MenuKind = typeof Menubar | typeof ContextMenu | typeof DropdownMenu;

const keyOf = (entry?: MenuEntry | Submenu): string | undefined => (typeof entry === 'object' ? entry.title() : entry);

function Item({ kind: { Item, CheckboxItem }, id }: { kind: MenuKind; id: CommandId }): ReactNode {
  const { title, keys, enabled, checked } = useCommand(id);
  // The menu closes and gives the focus back first, or a dialog that the command opens would lose it.
  const props = { className: 'menu-item', disabled: !enabled, onSelect: () => void setTimeout(() => runCommand(id)) };
  const content = (
    <>
      <span className="tick">{checked && <Check size={14} />}</span>
      <span className="grow clip">{title}</span>
      {keys.length > 0 && <kbd aria-hidden>{showShortcut(keys[0])}</kbd>}
    </>
  );
  return checked === undefined ? (
    <Item {...props}>{content}</Item>
  ) : (
    <CheckboxItem {...props} checked={checked}>
      {content}
    </CheckboxItem>
  );
}

function Branch({ kind, menu }: { kind: MenuKind; menu: Submenu }): ReactNode {
  return (
    <kind.Sub>
      <kind.SubTrigger className="menu-item">
        <span className="tick" />
        <span className="grow clip">{menu.title()}</span>
        <ChevronRight size={14} />
      </kind.SubTrigger>
      <kind.Portal>
        <kind.SubContent className="menu" collisionPadding={8}>
          <MenuItems kind={kind} entries={menu.entries} />
        </kind.SubContent>
      </kind.Portal>
    </kind.Sub>
  );
}

export function MenuItems({ kind, entries }: { kind: MenuKind; entries: Entries }): ReactNode {
  return entries.map((entry, index) =>
    entry === 'separator' ? (
      <kind.Separator key={`after ${keyOf(entries[index - 1])}`} className="menu-line" />
    ) : typeof entry === 'object' ? (
      <Branch key={keyOf(entry)} kind={kind} menu={entry} />
    ) : (
      <Item key={entry} kind={kind} id={entry} />
    ),
  );
}

export function WithContextMenu({ entries, children }: { entries: Entries; children: ReactElement }): ReactNode {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" collisionPadding={8} onCloseAutoFocus={(event) => event.preventDefault()}>
          <MenuItems kind={ContextMenu} entries={entries} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
