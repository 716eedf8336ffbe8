import { ChevronDown, ChevronRight, CircleSlash } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode, useSyncExternalStore } from 'react';
import { ALL_FRAMES } from '../../../engine/document/ranges.ts';
import { uniteSelections } from '../../../engine/document/selection.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { history } from '../../editor/state/editor.ts';
import { chooseRows, isChosen } from './chosen-rows.ts';
import { ROWS_CONTEXT_MENU } from './context-menus.ts';
import { t } from './messages.ts';
import { rowsOnScreen } from './paint-timeline.ts';
import { selectRows } from './pick-keys.ts';
import type { Row } from './rows.ts';
import { activate, activeRow, isOpen, ROW_HEIGHT, setOpen, subscribeToRows, visibleRows } from './timeline-state.ts';

/** Everything that a label shows, so that an edit that changes none of it causes no render. */
interface Label extends Pick<Row, 'id' | 'label' | 'aside' | 'depth' | 'idle'> {
  readonly top: number;
  readonly tone: string;
  readonly open?: boolean;
  readonly current: boolean;
  readonly chosen: boolean;
}

function labelsOnScreen(height: number): Label[] {
  const active = activeRow();
  return rowsOnScreen(height).map(({ row, top }) => ({
    id: row.id,
    label: row.label,
    aside: row.aside,
    depth: row.depth,
    top,
    idle: row.idle,
    tone: row.tracks.length === 0 || row.idle ? 'quiet' : '',
    open: row.children && isOpen(row),
    current: row === active,
    chosen: isChosen(row),
  }));
}

/** Ctrl toggles a row, and Shift adds the range up to it. A plain click on a group folds or unfolds it. */
function onClick(row: Row, { shiftKey, ctrlKey, metaKey, detail }: MouseEvent): void {
  const [rows, from] = [visibleRows(), activeRow()];
  activate(row);
  if (shiftKey && from) {
    const [first, last] = [rows.indexOf(from), rows.indexOf(row)].sort((a, b) => a - b);
    chooseRows(
      rows.slice(first, last + 1).filter((each) => !each.children),
      'add',
    );
  } else if (ctrlKey || metaKey) chooseRows([row], isChosen(row) && detail < 2 ? 'remove' : 'add');
  else if (!row.children) chooseRows([row]);
  else {
    chooseRows([]);
    setOpen([row], !isOpen(row));
  }
}

function onDoubleClick(row: Row, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  const keys = selectRows([row], ALL_FRAMES[0]);
  if (shiftKey || ctrlKey || metaKey) history.select(uniteSelections(history.committed.selection, keys));
  else if (!row.children) history.select(keys);
}

function onContextMenu(row: Row): void {
  activate(row);
  if (!isChosen(row)) chooseRows(row.children ? [] : [row]);
}

const elementId = (row: string): string => `row-${encodeURIComponent(row)}`;

const RowLabel = memo(function RowLabel({
  id,
  label,
  aside,
  depth,
  top,
  idle,
  tone,
  open,
  current,
  chosen,
}: Label): ReactNode {
  const Chevron = open ? ChevronDown : ChevronRight;
  const onRow =
    (handle: (row: Row, event: MouseEvent) => void) =>
    (event: MouseEvent): void => {
      const row = visibleRows().find((each) => each.id === id);
      if (row) handle(row, event);
    };
  return (
    <button
      type="button"
      role="treeitem"
      id={elementId(id)}
      tabIndex={-1}
      className={`list-item ${tone}`}
      style={{ top, height: ROW_HEIGHT, paddingLeft: (open === undefined ? 12 : 6) + depth * 10 }}
      aria-label={label}
      aria-level={depth + 1}
      aria-expanded={open}
      aria-current={current}
      aria-selected={chosen}
      aria-description={idle}
      title={[[label, aside].filter(Boolean).join('  '), idle].filter(Boolean).join('\n')}
      onClick={onRow(onClick)}
      onDoubleClick={onRow(onDoubleClick)}
      onContextMenu={onRow(onContextMenu)}
    >
      {open !== undefined && <Chevron size={12} />}
      <span className="clip">
        {label} <span className="quiet">{aside}</span>
      </span>
      {idle && <CircleSlash size={11} className="idle-mark" />}
    </button>
  );
});

/** Only the rows on screen are rendered. The tree is a single Tab stop, since the row commands move within it. */
export function RowLabels({ height }: { height: number }): ReactNode {
  const labels: Label[] = JSON.parse(
    useSyncExternalStore(subscribeToRows, () => JSON.stringify(labelsOnScreen(height))),
  );
  const active = labels.find(({ current }) => current);
  return (
    <WithContextMenu entries={ROWS_CONTEXT_MENU}>
      <div
        className="row-labels"
        role="tree"
        tabIndex={0}
        data-stop
        aria-activedescendant={active && elementId(active.id)}
        aria-multiselectable
        aria-label={t('timeline.rows')}
      >
        {labels.map((label) => (
          <RowLabel key={label.id} {...label} />
        ))}
      </div>
    </WithContextMenu>
  );
}
