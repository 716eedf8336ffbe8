import type { PointerEvent as ReactPointerEvent } from 'react';
import type { ClipId } from '../../../engine/document/clip.ts';
import { type Strip, stripsOf, timeOf } from '../../../engine/document/layers.ts';
import type { Actor } from '../../../engine/document/project.ts';
import type { StripAddress } from '../../../engine/tools/edit/strip-address.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEdit, history } from '../../editor/state/editor.ts';
import { frameOfX, scrollingAtEdges, useTimeView } from '../../editor/state/time-view.ts';
import type { Drag } from '../../ui/drag.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, pointerX, pointerY } from '../../ui/scale.ts';

/** How near, in pixels, an edge is drawn onto another, onto the playhead or onto frame 0. Alt lets go of it. */
const MAGNET = 6;

/** The lanes as a drag finds them at its start, since a preview may add one. */
interface Lanes {
  readonly area: Element;
  frameAt(event: Pointer): number;
  layerAt(event: Pointer): number;
  /** The whole frame for the start of something `length` long. */
  snap(event: PointerEvent, frame: number, length?: number): number;
}

function lanesFor(actor: Actor, moving?: Strip): Lanes | undefined {
  const area = document.querySelector('.lane-grid');
  if (!area) return undefined;
  const rows = Array.from(document.querySelectorAll<HTMLElement>('[data-layer]'), (row) => ({
    layer: Number(row.dataset.layer),
    bottom: boxOf(row).bottom,
  }));
  const times = stripsOf(actor.layers).flatMap((strip) =>
    strip === moving ? [] : timeOf(strip, history.committed.project.clips.get(strip.clip)),
  );
  const edges = [0, Math.floor(clock.frame), ...times.flatMap(({ at, end }) => [at, Math.ceil(end)])];
  return {
    area,
    frameAt: (event) => frameOfX(useTimeView.getState(), pointerX(event) - boxOf(area).left),
    layerAt: (event) => rows.find(({ bottom }) => pointerY(event) < bottom)?.layer ?? 0,
    snap({ altKey }, frame, length = 0) {
      const reach = altKey ? 0 : MAGNET * useTimeView.getState().framesPerPixel;
      const near = edges
        .flatMap((edge) => [edge, edge - length])
        .filter((start) => start >= 0 && Math.abs(start - frame) < reach);
      const [nearest = snapFrame(frame)] = near.sort((a, b) => Math.abs(a - frame) - Math.abs(b - frame));
      return Math.max(0, Math.min(LIMITS.frame, Math.round(nearest)));
    },
  };
}

function previewing<Params>(
  drag: Drag<Params>,
  { area }: Lanes,
  paramsAt: (event: PointerEvent) => Params,
): PointerDrag {
  return scrollingAtEdges({ ...drag, move: (event) => drag.preview(paramsAt(event)) }, area);
}

/** The strip's own element goes when the strip changes its place, so the pointer is followed from the panel. */
function followFromPanel(press: ReactPointerEvent, begin: () => PointerDrag): void {
  const panel = press.currentTarget.closest('.clips');
  followPointer(press, {
    begin() {
      panel?.setPointerCapture(press.pointerId);
      return begin();
    },
  });
}

/** Its middle moves it, to another layer too, and its ends trim it. */
export function dragStrip(press: ReactPointerEvent, actor: Actor, address: StripAddress): void {
  const strip = actor.layers[address.layer].strips[address.strip];
  const lanes = lanesFor(actor, strip);
  if (press.button !== 0 || !lanes) return;
  const { at, end } = timeOf(strip, history.committed.project.clips.get(strip.clip));
  const [{ edge }, grabbed] = [(press.target as HTMLElement).dataset, lanes.frameAt(press)];
  const moved = (event: PointerEvent): number => lanes.frameAt(event) - grabbed;
  followFromPanel(press, () =>
    edge === 'start' || edge === 'end'
      ? previewing(beginEdit('strips.trim'), lanes, (event) => ({
          ...address,
          edge,
          frame: lanes.snap(event, (edge === 'start' ? at : end) + moved(event)),
        }))
      : previewing(beginEdit('strips.change'), lanes, (event) => ({
          ...address,
          change: { at: lanes.snap(event, at + moved(event), Math.ceil(end) - at) },
          toLayer: lanes.layerAt(event),
        })),
  );
}

/** From the library onto a layer. Let go anywhere else, it does nothing. */
export function dragClip(press: ReactPointerEvent, actor: Actor, clip: ClipId): void {
  const lanes = lanesFor(actor);
  if (press.button !== 0 || !lanes) return;
  const { top, bottom } = boxOf(lanes.area);
  followFromPanel(press, () => {
    let drag: ReturnType<typeof beginEdit<'strips.add'>> | undefined;
    return {
      move(event) {
        if (pointerY(event) < top || pointerY(event) > bottom) {
          drag?.cancel();
          drag = undefined;
          return;
        }
        drag ??= beginEdit('strips.add');
        drag.preview({
          actor: actor.id,
          layer: lanes.layerAt(event),
          clip,
          at: lanes.snap(event, lanes.frameAt(event)),
        });
      },
      commit: () => drag?.commit(),
      cancel: () => drag?.cancel(),
    };
  });
}
