import type { Reach } from '../../../engine/tools/edit/define-edit.ts';
import { paintChanges, useChangeMarks } from '../../editor/state/change-marks.ts';
import type { TimeView } from '../../editor/state/time-view.ts';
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
): void {
  const { changes } = useChangeMarks.getState();
  for (const { row, top } of changes.length > 0 ? rows : [])
    paintChanges(
      context,
      view,
      changes.filter((reach) => isAbout(row, reach)),
      top,
      ROW_HEIGHT - 1,
    );
}
