import type { MenuEntry, Submenu } from '../../commands/menu.ts';
import { CLIPBOARD_COMMANDS, CURVE_COMMANDS, FILTER_COMMANDS, FRAME_COMMANDS, SELECT_COMMANDS } from './menus.ts';
import { t } from './messages.ts';

export const KEYS_CONTEXT_MENU: readonly (MenuEntry | Submenu)[] = [
  'keys.set',
  'keys.insert',
  'separator',
  ...CLIPBOARD_COMMANDS,
  'separator',
  {
    title: () => t('timeline.changeMenu'),
    entries: [
      'keys.earlier',
      'keys.later',
      'keys.move',
      'keys.stretch',
      'separator',
      'keys.reverse',
      'keys.mirror',
      'keys.scale',
      'keys.clean',
    ],
  },
  { title: () => t('timeline.curvesMenu'), entries: [...CURVE_COMMANDS, 'separator', 'curves.copy', 'curves.paste'] },
  { title: () => t('timeline.framesMenu'), entries: FRAME_COMMANDS },
  { title: () => t('timeline.selectMenu'), entries: ['select.all', 'select.none', 'separator', ...SELECT_COMMANDS] },
  'separator',
  'time.fitSelection',
];

export const ROWS_CONTEXT_MENU: readonly MenuEntry[] = [
  'select.row',
  'keys.set',
  'keys.insert',
  'keys.pasteOnto',
  'separator',
  'rows.fold',
  'rows.foldAll',
  'rows.unfoldAll',
  'separator',
  ...FILTER_COMMANDS,
];
