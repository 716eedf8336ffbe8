import type { Reach } from '../../../engine/edits/edit.ts';
import { framesOfChanges } from '../../../engine/history/changes.ts';
import { useChangeMarks } from '../../state/change-marks.ts';
import { useEditor } from '../../state/editor.ts';
import type { TimeView } from '../../state/time-view.ts';
import { xOfFrame } from '../../state/time-view.ts';
import { COLORS } from '../../ui/colors.ts';
import type { Row } from './rows.ts';
import { ROW_HEIGHT } from './timeline-state.ts';

function isAbout(row: Row, { actor, kind, name = '' }: Reach): boolean {
  if (actor !== row.actor?.id) return false;
  if (kind === undefined || (row.depth === 0 && row.actor)) return true;
  if (row.children) return row.children.some((child) => isAbout(child, { actor, kind, name, ranges: [] }));
  return row.own?.kind === kind && (row.own.name === name || row.tracks[0]?.track.name === name);
}

/** A band behind each row's keys, over the frames that now play differently. */
export function paintChangeMarks(
  context: CanvasRenderingContext2D,
  view: TimeView,
  rows: readonly { row: Row; top: number }[],
  width: number,
): void {
  const { changes } = useChangeMarks.getState();
  const end = Math.max(useEditor.getState().lastFrame, 1);

  context.fillStyle = `${COLORS.accent}55`;
  for (const { row, top } of changes.length > 0 ? rows : []) {
    for (const [first, last] of framesOfChanges(changes.filter((reach) => isAbout(row, reach)))) {
      const left = Math.max(-2, xOfFrame(view, first - 0.5));
      const right = Math.min(width, xOfFrame(view, Math.min(last, Math.max(first, end)) + 0.5));
      if (right > left) context.fillRect(left - 1, top, right - left + 2, ROW_HEIGHT - 1);
    }
  }
}
