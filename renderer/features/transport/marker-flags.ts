import type { PointerEvent } from 'react';
import type { Marker } from '../../../engine/document/project.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { beginEdit, history, useEditor } from '../../editor/state/editor.ts';
import { scrollingAtEdges, seekInPlace, type TimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { COLORS } from '../../ui/colors.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import type { Pointer } from '../../ui/scale.ts';

const MAX_WIDTH = 160;

/** The layout of a marker's label on the ruler. `left`, `text` and `right` are x positions in pixels. */
export interface Flag {
  readonly marker: Marker;
  readonly left: number;
  readonly text: number;
  readonly right: number;
}

let painted: readonly Flag[] = [];

/** Lays out the flags. Each ends before the next, and its text moves clear of the playhead's label, `tag`. */
export function flagsInView(context: CanvasRenderingContext2D, view: TimeView, tag: readonly [number, number]): Flag[] {
  const { markers = [] } = useEditor.getState().project;
  return markers.flatMap((marker, index) => {
    const left = Math.round(xOfFrame(view, marker.frame));
    if (left < -MAX_WIDTH || left > view.width) return [];
    const text = (left >= tag[0] && left <= tag[1] ? tag[1] : left) + 5;
    const wanted = text + Math.min(MAX_WIDTH, context.measureText(marker.name).width) + 5;
    const next = xOfFrame(view, markers[index + 1]?.frame ?? Infinity);
    return { marker, left, text, right: Math.max(left + 2, Math.min(wanted, next - 1)) };
  });
}

export function paintFlags(context: CanvasRenderingContext2D, flags: readonly Flag[], height: number): void {
  painted = flags;
  for (const { marker, left, text, right } of flags) {
    context.fillStyle = COLORS.z;
    context.fillRect(left - 0.5, 3, 1, height);
    context.save();
    context.beginPath();
    context.roundRect(left + 0.5, 3, right - left, height - 9, [0, 3, 3, 0]);
    context.clip();
    context.fillStyle = COLORS.flag;
    context.fill();
    context.fillStyle = COLORS.text;
    context.fillText(marker.name, text, height / 2 - 1);
    context.restore();
  }
}

export function markerUnder(x: number): Marker | undefined {
  return painted.findLast(({ left, right }) => x >= left - 3 && x <= right)?.marker;
}

/** A click seeks to the marker. A drag moves it, skipping frames that have another marker. */
export function pressMarker(press: PointerEvent, { frame }: Marker, frameAt: (pointer: Pointer) => number): void {
  const [grabOffset, ruler] = [frameAt(press) - frame, press.currentTarget];
  seekInPlace(frame);
  const begin = (): PointerDrag => {
    const drag = beginEdit('markers.move');
    const taken = new Set(history.committed.project.markers?.map((marker) => marker.frame));
    const move = (event: globalThis.PointerEvent): void => {
      const to = Math.max(0, Math.min(LIMITS.frame, snapFrame(frameAt(event) - grabOffset)));
      if (to !== frame && taken.has(to)) return;
      drag.preview({ frame, to });
      seekInPlace(to);
    };
    const cancel = (): void => {
      drag.cancel();
      seekInPlace(frame);
    };
    return scrollingAtEdges({ move, commit: drag.commit, cancel }, ruler);
  };
  followPointer(press, { begin });
}
