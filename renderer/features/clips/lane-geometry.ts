import { type Strip, stripsOf, timeOf } from '../../../engine/document/layers.ts';
import type { ActorId } from '../../../engine/document/project.ts';
import { nearestTo } from '../../../engine/math/numbers.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { history } from '../../editor/state/editor.ts';
import { frameOfX, useTimeView } from '../../editor/state/time-view.ts';
import { boxOf, type Pointer, pointerX, pointerY } from '../../ui/scale.ts';
import { modelsInLanes } from './shown-dancers.ts';

/** Within this many pixels, an edge snaps to another edge, the playhead or frame 0. Alt turns this off. */
const MAGNET = 6;

export interface LaneAddress {
  readonly actor: ActorId;
  /** One past her last layer for a new one. */
  readonly layer: number;
}

/** The lanes as measured at the start of a drag, since a preview may add a lane. */
export interface Lanes {
  readonly area: Element;
  readonly scroller: Element;
  frameAt(event: Pointer): number;
  laneAt(event: Pointer): LaneAddress;
  /** Snaps the start frame of a strip that is `length` frames long. Either end may snap. */
  snap(event: PointerEvent, frame: number, length?: number): number;
}

/** `panel` is the Clips view, which must show at least one lane. */
export function measureLanes(panel: Element, moving?: Strip): Lanes {
  const [area, scroller] = ['.lane-grid', '.lanes'].map((selector) => panel.querySelector(selector) ?? panel);
  const rows = Array.from(panel.querySelectorAll<HTMLElement>('[data-actor]'), (row) => ({
    lane: { actor: row.dataset.actor ?? '', layer: Number(row.dataset.layer) },
    bottom: boxOf(row).bottom + scroller.scrollTop,
  }));
  const { project } = history.committed;
  const times = stripsOf(modelsInLanes(project).flatMap(({ layers }) => layers)).flatMap((strip) =>
    strip === moving ? [] : timeOf(strip, project.clips.get(strip.clip)),
  );
  const edges = [0, Math.floor(clock.frame), ...times.flatMap(({ at, end }) => [at, Math.ceil(end)])];
  return {
    area,
    scroller,
    frameAt: (event) => frameOfX(useTimeView.getState(), pointerX(event) - boxOf(area).left),
    laneAt: (event) =>
      (rows.find(({ bottom }) => pointerY(event) + scroller.scrollTop < bottom) ?? rows[rows.length - 1]).lane,
    snap({ altKey }, frame, length = 0) {
      const reach = altKey ? 0 : MAGNET * useTimeView.getState().framesPerPixel;
      const near = edges
        .flatMap((edge) => [edge, edge - length])
        .filter((start) => start >= 0 && Math.abs(start - frame) < reach);
      const nearest = nearestTo(near, frame) ?? snapFrame(frame);
      return Math.max(0, Math.min(LIMITS.frame, Math.round(nearest)));
    },
  };
}
