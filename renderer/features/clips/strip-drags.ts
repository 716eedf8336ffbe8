import type { PointerEvent as ReactPointerEvent } from 'react';
import type { ClipId } from '../../../engine/document/clip.ts';
import { type Strip, timeOf } from '../../../engine/document/layers.ts';
import type { Actor, ActorId } from '../../../engine/document/project.ts';
import type { StripAddress } from '../../../engine/tools/edit/strip-address.ts';
import type { EditId, EditParams } from '../../../engine/tools/registry.ts';
import { beginEdit, history } from '../../editor/state/editor.ts';
import { currentModel } from '../../editor/state/focus.ts';
import { choose, useChosen } from '../../editor/state/strips.ts';
import { scrollingAtEdges } from '../../editor/state/time-view.ts';
import type { Drag } from '../../ui/drag.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, pointerY } from '../../ui/scale.ts';
import { type Lanes, measureLanes } from './lane-geometry.ts';
import { chooseArrived } from './shown-dancers.ts';

/** A drag whose edit depends on where the pointer is. */
interface LaneDrag extends Omit<PointerDrag, 'move'> {
  /** Previews an edit that puts a strip on the dancer `onto`, in place of the last one. */
  preview<Id extends EditId>(onto: ActorId, id: Id, params: EditParams<Id>): void;
  cancel(): void;
}

function beginLaneDrag(): LaneDrag {
  const [{ project }, { chosen }] = [history.committed, useChosen.getState()];
  let running: { readonly id: EditId; readonly drag: Drag<never>; onto: ActorId } | undefined;
  const cancel = (): void => {
    running?.drag.cancel();
    if (running) choose(chosen);
    running = undefined;
  };
  return {
    preview(onto, id, params) {
      if (running?.id !== id) cancel();
      running = { id, onto, drag: running?.drag ?? beginEdit(id) };
      running.drag.preview(params as never);
    },
    commit() {
      running?.drag.commit();
      if (running && running.onto !== currentModel()?.id) chooseArrived(running.onto, project);
    },
    cancel,
  };
}

/** Captures the pointer on the panel, since the strip's own element is unmounted when it changes lane or order. */
function followFromPanel(press: ReactPointerEvent, begin: (lanes: Lanes) => PointerDrag, moving?: Strip): void {
  const panel = press.currentTarget.closest('.clips');
  if (press.button !== 0 || !panel) return;
  followPointer(press, {
    begin() {
      panel.setPointerCapture(press.pointerId);
      return begin(measureLanes(panel, moving));
    },
  });
}

/** Dragging a strip's middle moves it, to another layer or dancer too, and with Ctrl copies it. Dragging an end trims it. */
export function dragStrip(press: ReactPointerEvent, actor: Actor, address: StripAddress): void {
  const strip = actor.layers[address.layer].strips[address.strip];
  const { at, end } = timeOf(strip, history.committed.project.clips.get(strip.clip));
  const { edge } = (press.target as HTMLElement).dataset;
  const begin = (lanes: Lanes): PointerDrag => {
    const [drag, grabbed] = [beginLaneDrag(), lanes.frameAt(press)];
    const move = (event: PointerEvent): void => {
      const [by, to] = [lanes.frameAt(event) - grabbed, lanes.laneAt(event)];
      const start = lanes.snap(event, at + by, Math.ceil(end) - at);
      if (edge === 'start' || edge === 'end') {
        const frame = lanes.snap(event, (edge === 'start' ? at : end) + by);
        drag.preview(actor.id, 'strips.trim', { ...address, edge, frame });
      } else if (event.ctrlKey || event.metaKey) drag.preview(to.actor, 'strips.copy', { ...address, to, at: start });
      else if (to.actor !== actor.id) drag.preview(to.actor, 'strips.give', { ...address, to, at: start });
      else drag.preview(actor.id, 'strips.change', { ...address, change: { at: start }, toLayer: to.layer });
    };
    return scrollingAtEdges({ ...drag, move }, lanes.area, edge ? undefined : lanes.scroller);
  };
  followFromPanel(press, begin, strip);
}

/** Drags a clip from the library onto any dancer's layer. Dropping it anywhere else does nothing. */
export function dragClip(press: ReactPointerEvent, clip: ClipId): void {
  followFromPanel(press, (lanes) => {
    const [drag, { top, bottom }] = [beginLaneDrag(), boxOf(lanes.area)];
    return {
      ...drag,
      move(event) {
        const to = lanes.laneAt(event);
        if (pointerY(event) < top || pointerY(event) > bottom) drag.cancel();
        else drag.preview(to.actor, 'strips.add', { ...to, clip, at: lanes.snap(event, lanes.frameAt(event)) });
      },
    };
  });
}
