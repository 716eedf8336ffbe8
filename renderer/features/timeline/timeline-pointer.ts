import type { PointerEvent as ReactPointerEvent } from 'react';
import {
  NO_SELECTION,
  type Selection,
  subtractSelection,
  uniteSelections,
} from '../../../engine/document/selection.ts';
import { possibleShift } from '../../../engine/edits/shift-keys.ts';
import { clock } from '../../state/clock.ts';
import { beginEdit, history } from '../../state/editor.ts';
import { frameOfX, panTo, useTimeView } from '../../state/time-view.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { isPickSelected, type Picked, pickKeys, selectRows } from './pick-keys.ts';
import type { Row } from './rows.ts';
import { activate, ROW_HEIGHT, useTimeline, visibleRows } from './timeline-state.ts';

/** A pointer's place: a fractional frame, and pixels down from the first row. */
interface Point {
  readonly frame: number;
  readonly y: number;
}

type Locate = (event: Pick<PointerEvent, 'clientX' | 'clientY'>) => Point;

function locator(element: Element): Locate {
  const { left, top } = element.getBoundingClientRect();
  return ({ clientX, clientY }) => ({
    frame: frameOfX(useTimeView.getState(), clientX - left),
    y: clientY - top + useTimeline.getState().scrollTop,
  });
}

function under({ frame, y }: Point): { row?: Row; picked?: Picked } {
  const row = visibleRows()[Math.floor(y / ROW_HEIGHT)];
  return { row, picked: row && pickKeys(row, frame) };
}

/** The playhead goes with the key, so that the picture shows it against the dance. */
function dragKeys(start: Point, picked: Picked, locate: Locate): PointerDrag {
  const drag = beginEdit('keys.shift');
  const base = history.committed;
  return {
    move(event) {
      const by = possibleShift(base, Math.round(locate(event).frame - start.frame));
      drag.preview({ by });
      clock.seek(picked.frame + by);
    },
    commit: drag.commit,
    cancel() {
      drag.cancel();
      clock.seek(picked.frame);
    },
  };
}

/** As in MMD: Shift adds, and Shift with Ctrl takes away. */
function dragBox(press: ReactPointerEvent, start: Point, locate: Locate): PointerDrag {
  const before = history.committed.selection;
  const subtracts = press.shiftKey && (press.ctrlKey || press.metaKey);
  const combine = (boxed: Selection): Selection =>
    subtracts ? subtractSelection(before, boxed) : press.shiftKey ? uniteSelections(before, boxed) : boxed;
  const ordered = (a: number, b: number): [number, number] => [Math.min(a, b), Math.max(a, b)];
  return {
    move(event) {
      const end = locate(event);
      const box = { frames: ordered(start.frame, end.frame), pixels: ordered(start.y, end.y) };
      const rows = visibleRows().slice(
        Math.max(0, Math.floor(box.pixels[0] / ROW_HEIGHT)),
        Math.max(0, Math.ceil(box.pixels[1] / ROW_HEIGHT)),
      );
      useTimeline.setState({ box });
      history.select(combine(selectRows(rows, [Math.max(0, Math.ceil(box.frames[0])), Math.floor(box.frames[1])])));
    },
    commit: () => useTimeline.setState({ box: undefined }),
    cancel() {
      useTimeline.setState({ box: undefined });
      history.select(before);
    },
  };
}

function dragView(press: ReactPointerEvent): PointerDrag {
  const [{ start, framesPerPixel }, { scrollTop }] = [useTimeView.getState(), useTimeline.getState()];
  const scroller = (press.target as Element).closest('.timeline');
  return {
    move({ clientX, clientY }) {
      panTo(start - (clientX - press.clientX) * framesPerPixel);
      scroller?.scrollTo({ top: scrollTop - (clientY - press.clientY) });
    },
  };
}

export function onTimelinePress(press: ReactPointerEvent): void {
  if (press.button === 1) {
    press.preventDefault();
    followPointer(press, { begin: () => dragView(press) });
    return;
  }
  const locate = locator(press.currentTarget);
  const start = locate(press);
  const { row, picked } = under(start);
  const { selection } = history.committed;
  const adds = press.shiftKey || press.ctrlKey || press.metaKey;
  const keys = row && picked ? selectRows([row], picked.range) : NO_SELECTION;
  const selected = row !== undefined && picked !== undefined && isPickSelected(row, picked, selection);
  if (row) activate(row);
  if (picked && !adds) {
    clock.pause();
    clock.seek(picked.frame);
    history.select(selected ? selection : keys);
  }
  if (press.button !== 0) return;
  followPointer(press, {
    begin: () => (picked && !adds ? dragKeys(start, picked, locate) : dragBox(press, start, locate)),
    click() {
      if (adds) history.select(selected ? subtractSelection(selection, keys) : uniteSelections(selection, keys));
      else {
        if (!picked) clock.seek(start.frame);
        history.select(keys);
      }
    },
  });
}

export function onTimelineHover(event: ReactPointerEvent<HTMLElement>): void {
  if (event.buttons !== 0) return;
  const { row, picked } = under(locator(event.currentTarget)(event));
  const isCut = row?.look === 'shots' && picked?.frame === picked?.range[1];
  event.currentTarget.style.cursor = !picked ? '' : isCut ? 'col-resize' : 'pointer';
}
