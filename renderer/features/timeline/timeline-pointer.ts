import type { PointerEvent as ReactPointerEvent } from 'react';
import { NO_SELECTION, subtractSelection, uniteSelections } from '../../../engine/document/selection.ts';
import { stretchByEnd } from '../../../engine/tools/edit/stretch-track.ts';
import { possibleShift } from '../../../engine/tools/keys/plan-move.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { history, timelineState } from '../../editor/state/editor.ts';
import { frameOfX, panTo, scrollingAtEdges, seekInPlace, useTimeView } from '../../editor/state/time-view.ts';
import { withBoxed } from '../../ui/box-selection.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, pointerX, pointerY, travel } from '../../ui/scale.ts';
import { chooseRows, isChosen, rowsWithKeysIn } from './chosen-rows.ts';
import { beginMove } from './move-keys.ts';
import { handleAt, selectionExtent } from './paint-move.ts';
import { isPickSelected, type PickedKeys, pickKeys, selectRows } from './pick-keys.ts';
import type { Row } from './rows.ts';
import { activate, ROW_HEIGHT, useGesture, useTimeline, visibleRows } from './timeline-state.ts';

/** A pointer's place: a fractional frame, and pixels down from the first row. */
interface Point {
  readonly frame: number;
  readonly y: number;
}

type Locate = (event: Pointer) => Point;

function locator(element: Element): Locate {
  const { left, top, width, height } = boxOf(element);
  return (event) => ({
    frame: frameOfX(useTimeView.getState(), Math.max(0, Math.min(width, pointerX(event) - left))),
    y: Math.max(0, Math.min(height, pointerY(event) - top)) + useTimeline.getState().scrollTop,
  });
}

function under({ frame, y }: Point): { row?: Row; picked?: PickedKeys } {
  const row = visibleRows()[Math.floor(y / ROW_HEIGHT)];
  return { row, picked: row && pickKeys(row, frame) };
}

/** The playhead follows the dragged key, so that the viewport shows it against the dance. */
function dragKeys(start: Point, picked: PickedKeys, locate: Locate, kind: 'shift' | 'duplicate'): PointerDrag {
  const drag = beginMove(kind);
  const base = timelineState();
  return {
    move(event) {
      const by = possibleShift(base, snapFrame(picked.frame + locate(event).frame - start.frame) - picked.frame);
      drag.preview({ kind, by });
      seekInPlace(picked.frame + by);
    },
    commit: drag.commit,
    cancel() {
      drag.cancel();
      seekInPlace(picked.frame);
    },
  };
}

function dragHandle(end: 'first' | 'last', start: Point, locate: Locate): PointerDrag {
  const [drag, extent = [0, 0] as const] = [beginMove('stretch'), selectionExtent()];
  const from = extent[end === 'first' ? 0 : 1];
  return {
    ...drag,
    move: (event) =>
      drag.preview({
        kind: 'stretch',
        ...stretchByEnd(extent, end, snapFrame(from + locate(event).frame - start.frame)),
      }),
  };
}

function handleUnder(event: ReactPointerEvent): ReturnType<typeof handleAt> {
  const { left, bottom } = boxOf(event.currentTarget);
  return handleAt(useTimeView.getState(), pointerX(event) - left, bottom - pointerY(event));
}

function chooseRowsOfSelection(): void {
  chooseRows(rowsWithKeysIn(history.committed.selection));
}

function dragBox(press: ReactPointerEvent, start: Point, locate: Locate): PointerDrag {
  const before = history.committed.selection;
  const ordered = (a: number, b: number): [number, number] => [Math.min(a, b), Math.max(a, b)];
  return {
    move(event) {
      const end = locate(event);
      const box = { frames: ordered(start.frame, end.frame), pixels: ordered(start.y, end.y) };
      const rows = visibleRows().slice(
        Math.max(0, Math.floor(box.pixels[0] / ROW_HEIGHT)),
        Math.max(0, Math.ceil(box.pixels[1] / ROW_HEIGHT)),
      );
      useGesture.setState({ box });
      history.select(
        withBoxed(press, before, selectRows(rows, [Math.max(0, Math.ceil(box.frames[0])), Math.floor(box.frames[1])])),
      );
    },
    commit() {
      useGesture.setState({ box: undefined });
      chooseRowsOfSelection();
    },
    cancel() {
      useGesture.setState({ box: undefined });
      history.select(before);
    },
  };
}

function dragView(press: ReactPointerEvent): PointerDrag {
  const [{ start, framesPerPixel }, { scrollTop }] = [useTimeView.getState(), useTimeline.getState()];
  const scroller = (press.target as Element).closest('.timeline');
  return {
    move(event) {
      const [across, down] = travel(press, event);
      panTo(start - across * framesPerPixel);
      scroller?.scrollTo({ top: scrollTop - down });
    },
  };
}

export function onTimelinePress(press: ReactPointerEvent): void {
  if (press.button === 1) {
    press.preventDefault();
    followPointer(press, { begin: () => dragView(press) });
    return;
  }
  const area = press.currentTarget;
  const locate = locator(area);
  const [start, handle] = [locate(press), handleUnder(press)];
  if (handle && press.button === 0) {
    followPointer(press, { begin: () => scrollingAtEdges(dragHandle(handle, start, locate), area) });
    return;
  }
  const { row, picked } = under(start);
  const { selection } = timelineState();
  const adds = press.shiftKey || press.ctrlKey || press.metaKey;
  const keys = row && picked ? selectRows([row], picked.range) : NO_SELECTION;
  const selected = row !== undefined && picked !== undefined && isPickSelected(row, picked, selection);
  if (row) activate(row);
  if (picked && !adds) {
    clock.pause();
    seekInPlace(picked.frame);
    history.select(selected ? selection : keys);
    chooseRowsOfSelection();
  } else if (press.button === 2 && row && !row.children && !isChosen(row)) chooseRows([row]);
  if (press.button !== 0) return;
  followPointer(press, {
    begin: () =>
      picked && !adds
        ? scrollingAtEdges(dragKeys(start, picked, locate, press.altKey ? 'duplicate' : 'shift'), area)
        : scrollingAtEdges(dragBox(press, start, locate), area, area.closest('.timeline')),
    click() {
      if (adds) history.select(selected ? subtractSelection(selection, keys) : uniteSelections(selection, keys));
      else {
        if (!picked) clock.seek(snapFrame(start.frame));
        history.select(keys);
      }
      if (picked || adds) chooseRowsOfSelection();
      else chooseRows(row && !row.children ? [row] : []);
    },
  });
}

export function onTimelineHover(event: ReactPointerEvent<HTMLElement>): void {
  if (event.buttons !== 0) return;
  const { picked } = under(locator(event.currentTarget)(event));
  event.currentTarget.style.cursor = handleUnder(event) ? 'ew-resize' : picked ? 'pointer' : '';
}
