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

/** Within this many pixels, an edge snaps to another edge, the playhead or frame 0. Alt turns this off. */
const MAGNET = 6;

/** The lanes as measured at the start of a drag, since a preview may add a lane. */
interface Lanes {
  readonly area: Element;
  frameAt(event: Pointer): number;
  layerAt(event: Pointer): number;
  /** Snaps the start frame of a strip that is `length` frames long. Either end may snap. */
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

/** Captures the pointer on the panel, since the strip's own element is unmounted when it changes lane or order. */
function followFromPanel(press: ReactPointerEvent, begin: () => PointerDrag): void {
  const panel = press.currentTarget.closest('.clips');
  followPointer(press, {
    begin() {
      panel?.setPointerCapture(press.pointerId);
      return begin();
    },
  });
}

/** Dragging a strip's middle moves it, to another layer too. Dragging an end trims it. */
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

/** Drags a clip from the library onto a layer. Dropping it anywhere else does nothing. */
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
