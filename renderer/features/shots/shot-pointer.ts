import type { PointerEvent as ReactPointerEvent } from 'react';
import { create } from 'zustand';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import { selectionOf } from '../../../engine/document/selection.ts';
import { trackId } from '../../../engine/document/track.ts';
import { type Shot, shotAt } from '../../../engine/playback/scene/shots.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEdit, edit, history } from '../../editor/state/editor.ts';
import { switchSubject } from '../../editor/state/focus.ts';
import { frameOfX, panWithPointer, scrollingAtEdges, seekInPlace, useTimeView } from '../../editor/state/time-view.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, pointerX } from '../../ui/scale.ts';
import { shotHere, shots } from './shot-state.ts';

/** A press within this many pixels of a cut grabs it. */
const REACH = 5;

/** A shot that is being dragged, and the one under the pointer. */
export const useShotDrag = create<{ readonly shot?: Shot; readonly onto?: Shot; readonly copies?: boolean }>(
  () => ({}),
);

type Locate = (event: Pointer) => number;

/** Maps the pointer to a frame, offset by half a frame so that cuts fall on whole numbers. */
export function locator(element: Element): Locate {
  const { left, width } = boxOf(element);
  return (event) => frameOfX(useTimeView.getState(), Math.max(0, Math.min(width, pointerX(event) - left))) + 0.5;
}

/** The shot at `frame`. If a cut is within reach, `cut` is the shot that starts there. */
export function under(frame: number): { shot: Shot; cut?: Shot } {
  const [all, shot] = [shots(), shotAt(shots(), frame)];
  const reach = Math.min(REACH * useTimeView.getState().framesPerPixel, (shot.last + 1 - shot.first) / 4);
  const cut = [shot, all[shot.index + 1]].find((each) => each?.index > 0 && Math.abs(each.first - frame) <= reach);
  return { shot, cut };
}

export function selectShot({ first, last }: Shot): void {
  switchSubject({ subject: 'camera' });
  history.select(selectionOf([{ clip: SCENE_CLIP, id: trackId('camera'), ranges: [[first, last]] }]));
}

/** The playhead follows the cut, so that the viewport shows where in the dance the new shot starts. */
function dragCut(cut: Shot, locate: Locate, trims: boolean): PointerDrag {
  const [before, earliest] = [clock.pause(), shots()[cut.index - 1].first + 1];
  const drag = beginEdit(trims ? 'shots.trim' : 'shots.slide');
  return {
    move(event) {
      const to = Math.max(earliest, Math.min(cut.last, snapFrame(locate(event))));
      drag.preview({ frame: cut.first, to, end: 'first' });
      seekInPlace(to);
    },
    commit: drag.commit,
    cancel() {
      drag.cancel();
      seekInPlace(before);
    },
  };
}

export function moveShot(shot: Shot, index: number): void {
  edit('shots.reorder', { frame: shot.first, index });
  clock.seek((shots()[index] ?? shotHere()).first);
}

function dragShot(shot: Shot, locate: Locate): PointerDrag {
  const cancel = (): void => useShotDrag.setState({}, true);
  return {
    move: (event) => useShotDrag.setState({ shot, onto: shotAt(shots(), locate(event)), copies: event.altKey }),
    cancel,
    commit() {
      const { onto, copies } = useShotDrag.getState();
      cancel();
      if (!onto || onto === shot) return;
      if (!copies) return moveShot(shot, onto.index);
      edit('shots.duplicate', { frame: shot.first, onto: onto.first });
      clock.seek(onto.first);
    },
  };
}

export function onShotPress(press: ReactPointerEvent): void {
  if (press.button === 1) {
    panWithPointer(press);
    return;
  }
  const area = press.currentTarget;
  const locate = locator(area);
  const { shot, cut } = under(locate(press));
  // The context menu acts at the playhead, so a right-click on another shot seeks to it.
  if (press.button === 2 && shot !== shotHere())
    seekInPlace(Math.min(shot.last, Math.floor(Math.max(0, locate(press)))));
  if (press.button !== 0) return;
  followPointer(press, {
    begin: () => scrollingAtEdges(cut ? dragCut(cut, locate, press.altKey) : dragShot(shot, locate), area),
    click() {
      seekInPlace(press.shiftKey ? shot.last : shot.first);
      selectShot(shot);
    },
  });
}
