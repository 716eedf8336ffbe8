import { ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import type { Submenu } from '../../commands/menu.ts';
import { MenuItems } from '../../commands/menu-items.tsx';
import { useCommand } from '../../commands/registry.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { FRAME_MENU, MOVE_MENU } from './menus.ts';
import { t } from './messages.ts';

function MenuButton({ menu }: { menu: Submenu }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="button">
        {menu.title()}
        <ChevronDown size={12} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="end"
          sideOffset={6}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <MenuItems kind={DropdownMenu} entries={menu.entries} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** The viewport's menus for the shot, in the Camera workspace. They stay in reach while the panels are hidden. */
export function FramingTools(): ReactNode {
  const isFilming = useWorkspace(({ workspace }) => workspace === 'camera');
  const isFilmed = useEditor(({ project }) => hasCamera(project));
  if (!useCommand('frame.face').enabled || !isFilming) return null;
  return (
    <div className="row framing-tools" role="toolbar" aria-label={t('shots.framing')}>
      {!isFilmed && <CommandButton id="camera.direct" label={t('shots.directButton')} />}
      <MenuButton menu={FRAME_MENU} />
      {isFilmed && <MenuButton menu={MOVE_MENU} />}
    </div>
  );
}
