import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ALL_FRAMES } from '../../../engine/document/ranges.ts';
import { useAssets } from '../../state/assets.ts';
import { history, useEditor } from '../../state/editor.ts';
import { useFocus } from '../../state/focus.ts';
import { rowsOnScreen } from './paint-timeline.ts';
import { selectRows } from './pick-keys.ts';
import { t } from './texts.ts';
import { activate, activeRow, isOpen, ROW_HEIGHT, setOpen, useTimeline } from './timeline-state.ts';

/** Only the rows on screen exist. A click folds a group, and a double click selects a track's keys. */
export function RowLabels({ height }: { height: number }): ReactNode {
  useEditor((state) => state.project);
  useAssets();
  useFocus();
  useTimeline();
  const active = activeRow();
  return (
    <div className="row-labels" role="tree" aria-label={t('timeline.rows')}>
      {rowsOnScreen(height).map(({ row, top }) => {
        const open = row.children && isOpen(row);
        const Chevron = open ? ChevronDown : ChevronRight;
        return (
          <button
            key={row.id}
            type="button"
            role="treeitem"
            className={`list-item ${row.look === 'unbound' ? 'warning' : row.tracks.length === 0 || row.look ? 'quiet' : ''}`}
            style={{ top, height: ROW_HEIGHT, paddingLeft: (row.children ? 6 : 12) + row.depth * 10 }}
            aria-label={row.label}
            aria-level={row.depth + 1}
            aria-expanded={open}
            aria-current={row === active}
            title={[row.label, row.aside].filter(Boolean).join('  ')}
            onClick={() => {
              activate(row);
              if (row.children) setOpen([row], !open);
            }}
            onDoubleClick={() => row.children || history.select(selectRows([row], ALL_FRAMES[0]))}
          >
            {row.children && <Chevron size={12} />}
            <span className="clip">
              {row.label} <span className="quiet">{row.aside}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
