import type { Command } from '../../commands/command.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { clock } from '../../editor/state/clock.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { chooseRows, chosenRows, showOnlySelected } from './chosen-rows.ts';
import { groupsOf } from './filter-rows.ts';
import { nearestKey } from './pick-keys.ts';
import {
  activate,
  activeRow,
  changeRowFilter,
  isOpen,
  narrowRows,
  setOpen,
  shownTree,
  useRowFilter,
  useTimeline,
  visibleRows,
  wholeTree,
} from './timeline-state.ts';

function jumpToKey(title: string, key: string, direction: 1 | -1): Command {
  const run = (): void => {
    const row = activeRow();
    const tracks = chosenRows()
      .flatMap((chosen) => chosen.tracks)
      .concat(row?.tracks ?? []);
    const frame = nearestKey({ tracks }, clock.pause() + direction, direction);
    if (Number.isFinite(frame)) clock.seek(frame);
  };
  return { title, keys: [key], repeats: true, run };
}

function stepRow(title: string, key: string, by: number, how: 'only' | 'add' = 'only'): Command {
  const run = (): void => {
    const [rows, active] = [visibleRows(), activeRow()];
    const row = rows[active ? rows.indexOf(active) + by : 0];
    if (!row) return;
    activate(row);
    chooseRows(row.children ? [] : [row], how);
  };
  return { title, keys: [key], repeats: true, run };
}

/** Folds or unfolds the active group, or the group that holds the active row. */
function fold(): void {
  const active = activeRow();
  const group = active?.children
    ? active
    : groupsOf(shownTree()).find(({ children }) => active && children?.includes(active));
  if (!group) return;
  activate(group);
  setOpen([group], !isOpen(group));
}

function search(): void {
  const focus = (): void => document.querySelector<HTMLInputElement>('.row-search')?.select();
  if (useWorkspace.getState().timeView === 'keys') focus();
  else {
    useWorkspace.setState({ timeView: 'keys' });
    setTimeout(focus);
  }
}

export const rowCommands = {
  'play.previousKey': jumpToKey('Previous key', 'Mod+ArrowLeft', -1),
  'play.nextKey': jumpToKey('Next key', 'Mod+ArrowRight', 1),
  'rows.previous': stepRow('Previous row', 'ArrowUp', -1),
  'rows.next': stepRow('Next row', 'ArrowDown', 1),
  'rows.addPrevious': stepRow('Also select the previous row', 'Shift+ArrowUp', -1, 'add'),
  'rows.addNext': stepRow('Also select the next row', 'Shift+ArrowDown', 1, 'add'),
  'rows.fold': { title: 'Fold or unfold the group', keys: ['O'], run: fold },
  'rows.foldAll': {
    title: 'Fold all groups',
    keys: ['Alt+O'],
    run: () =>
      setOpen(
        groupsOf(wholeTree()).filter(({ depth }) => depth > 0),
        false,
      ),
  },
  'rows.unfoldAll': { title: 'Unfold all groups', keys: ['Shift+O'], run: () => setOpen(groupsOf(wholeTree()), true) },
  'rows.search': { title: 'Search rows', keys: ['Mod+F'], run: search },
  'rows.onlyKeyed': {
    title: 'Show only keyed rows',
    ...settingSwitch(useRowFilter, changeRowFilter, 'onlyKeyedRows'),
  },
  'rows.onlySelected': {
    title: 'Show only selected rows',
    checked: () => useTimeline.getState().only !== undefined,
    run: () => (useTimeline.getState().only ? narrowRows({ only: undefined }) : showOnlySelected()),
  },
} satisfies Record<string, Command>;
