import { frameFrom, keyAt, keyAtOrBefore } from '../../../engine/document/find-keys.ts';
import { type FrameRange, touches } from '../../../engine/document/ranges.ts';
import { selectRange } from '../../../engine/document/select-keys.ts';
import { type Selection, selectedRanges } from '../../../engine/document/selection.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useTimeView } from '../../editor/state/time-view.ts';
import { KEY_RADIUS } from './paint-keys.ts';
import type { Row } from './rows.ts';

/** Keys under the pointer, with the frame to show for them. */
export interface PickedKeys {
  readonly frame: number;
  readonly range: FrameRange;
}

export function selectRows(rows: readonly Row[], range: FrameRange): Selection {
  const tracks = rows.flatMap(({ clip, tracks }) => tracks.map(({ id }) => ({ clip, id })));
  return selectRange(useEditor.getState().timeline, tracks, range);
}

/** The frame of the row's nearest key at or beyond `frame` in a direction. Infinite if there is none. */
export function nearestKey({ tracks }: Pick<Row, 'tracks'>, frame: number, direction: 1 | -1): number {
  return direction === 1
    ? tracks.reduce((best, { track }) => Math.min(best, frameFrom(track, frame)), Infinity)
    : tracks.reduce((best, { track }) => Math.max(best, keyAtOrBefore(track, frame)?.frame ?? -Infinity), -Infinity);
}

export function pickKeys(row: Row, frame: number): PickedKeys | undefined {
  const reach = (KEY_RADIUS + 2) * useTimeView.getState().framesPerPixel;
  const [before, after] = [nearestKey(row, frame, -1), nearestKey(row, frame, 1)];
  const nearest = frame - before <= after - frame ? before : after;
  return Math.abs(nearest - frame) <= reach ? { frame: nearest, range: [nearest, nearest] } : undefined;
}

export function isPickSelected(row: Row, { range }: PickedKeys, selection: Selection): boolean {
  return row.tracks.every(({ id, track }) =>
    range.every((frame) => !keyAt(track, frame) || touches(selectedRanges(selection, row.clip, id), frame)),
  );
}
