import { Orbit, SlidersHorizontal } from 'lucide-react';
import { DropdownMenu, Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { HEIGHTS, SIDES } from '../../../engine/tools/camera/framing/framing.ts';
import { changeSettings, useSettings } from '../../base/state/settings.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { MenuItems } from '../../commands/menu-items.tsx';
import { runCommand, useCommand } from '../../commands/registry.ts';
import { showShortcut } from '../../commands/shortcuts.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { optionsOf, SelectField } from '../../ui/fields.tsx';
import { DancerField } from './fields.tsx';
import { FRAMED_SIZES, MOVE_MENU } from './menus.ts';
import { t } from './messages.ts';
import { changeShotSettings, useShotSettings } from './shot-state.ts';

function Options(): ReactNode {
  const [{ frameSide, frameHeight }, { frameWholeShot }] = [useShotSettings(), useSettings()];
  return (
    <>
      <DancerField />
      <SelectField
        label={t('shots.side')}
        value={frameSide}
        options={optionsOf(SIDES, (side) => t(`shots.side.${side}`))}
        onChange={(side) => changeShotSettings({ frameSide: side })}
      />
      <SelectField
        label={t('shots.height')}
        value={frameHeight}
        options={optionsOf(HEIGHTS, (height) => t(`shots.height.${height}`))}
        onChange={(height) => changeShotSettings({ frameHeight: height })}
      />
      <SelectField
        label={t('shots.scope')}
        value={frameWholeShot ? 'shot' : 'key'}
        options={optionsOf(['shot', 'key'], (scope) => t(`shots.scope.${scope}`))}
        onChange={(scope) => changeSettings({ frameWholeShot: scope === 'shot' })}
      />
    </>
  );
}

/** The accessible name is the command's title, since the workspace switcher also has a "Face" button. */
function FrameButton({ size }: { size: (typeof FRAMED_SIZES)[number] }): ReactNode {
  const { title, keys } = useCommand(`frame.${size}`);
  const tip = keys.length > 0 ? `${title} (${showShortcut(keys[0])})` : title;
  return (
    <button type="button" className="button" aria-label={title} title={tip} onClick={() => runCommand(`frame.${size}`)}>
      {t(`shots.${size}`)}
    </button>
  );
}

function MoveMenu(): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="button icon" aria-label={t('shots.moves')} title={t('shots.moves')}>
        <Orbit size={14} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="end"
          sideOffset={6}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <MenuItems kind={DropdownMenu} entries={MOVE_MENU} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** The framing buttons of the viewport's toolbar, in the Camera workspace. */
export function FramingTools(): ReactNode {
  const isFilming = useWorkspace(({ workspace }) => workspace === 'camera');
  const isFilmed = useEditor(({ project }) => hasCamera(project));
  if (!useCommand('frame.face').enabled || !isFilming) return null;
  return (
    <div className="row framing-tools" role="toolbar" aria-label={t('shots.frame')}>
      {!isFilmed && <CommandButton id="camera.direct" label={t('shots.directButton')} />}
      {isFilmed && <span className="quiet">{t('shots.frame')}</span>}
      {FRAMED_SIZES.map((size) => (
        <FrameButton key={size} size={size} />
      ))}
      <Popover.Root>
        <Popover.Trigger className="button icon" aria-label={t('shots.framing')} title={t('shots.framing')}>
          <SlidersHorizontal size={14} />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="framing-options stack"
            aria-label={t('shots.framing')}
            align="end"
            sideOffset={6}
            // The popover stays open while the framing buttons are tried.
            onInteractOutside={(event) => (event.target as Element).closest('.framing-tools') && event.preventDefault()}
          >
            <Options />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {isFilmed && <MoveMenu />}
    </div>
  );
}
