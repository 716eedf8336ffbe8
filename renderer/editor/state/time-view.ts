import type { PointerEvent as ReactPointerEvent } from 'react';
import { create } from 'zustand';
import type { ClipId } from '../../../engine/document/clip.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import type { TrackId } from '../../../engine/document/track.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { attempt } from '../../base/state/toasts.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, offsetOf, type Pointer, pointerX, pointerY, travel } from '../../ui/scale.ts';
import { clock, usePlayback } from './clock.ts';
import { useEditor } from './editor.ts';

/** Pixels kept clear before the first frame and after the last, so that keys there can be seen and grabbed. */
const MARGIN = 14;
const MIN_FRAMES_PER_PIXEL = 1 / 60;

/** The range of frames that the ruler and the rows below it show. */
export interface TimeView {
  /** The frame at x = 0. */
  readonly start: number;
  readonly framesPerPixel: number;
  /** In CSS pixels. */
  readonly width: number;
}

export const useTimeView = create<TimeView>(() => ({ start: -MARGIN / 2, framesPerPixel: 0.5, width: 1000 }));

export function xOfFrame(view: TimeView, frame: number): number {
  return (frame - view.start) / view.framesPerPixel;
}

export function frameOfX(view: TimeView, x: number): number {
  return view.start + x * view.framesPerPixel;
}

/** The frame under the pointer, in an element whose left edge is at x = 0. */
export function frameOn(area: Element, event: Pointer): number {
  return frameOfX(useTimeView.getState(), pointerX(event) - boxOf(area).left);
}

export function panTo(start: number, framesPerPixel: number = useTimeView.getState().framesPerPixel): void {
  useTimeView.setState({ start: Math.max(-MARGIN * framesPerPixel, Math.min(LIMITS.frame, start)), framesPerPixel });
}

/** Zooms out for a `factor` above 1. The frame under `x`, by default the playhead, stays in place. */
export function zoomTime(factor: number, x?: number): void {
  const view = useTimeView.getState();
  const pivot = x ?? Math.max(0, Math.min(view.width, xOfFrame(view, clock.frame)));
  const widest = (4 * Math.max(900, useEditor.getState().lastFrame)) / view.width;
  const framesPerPixel = Math.max(MIN_FRAMES_PER_PIXEL, Math.min(widest, view.framesPerPixel * factor));
  panTo(frameOfX(view, pivot) - pivot * framesPerPixel, framesPerPixel);
}

export function showFrames([first, last]: FrameRange = [0, useEditor.getState().lastFrame || 300]): void {
  const room = Math.max(100, useTimeView.getState().width - 3 * MARGIN);
  const framesPerPixel = Math.max(MIN_FRAMES_PER_PIXEL, Math.max(20, last - first) / room);
  panTo(first - MARGIN * framesPerPixel, framesPerPixel);
}

/** Ctrl or a pinch zooms, and Shift or a sideways swipe pans. Returns false if it leaves the event unhandled. */
export function wheelTime(event: WheelEvent, x: number, plainZooms = false): boolean {
  const { start, framesPerPixel } = useTimeView.getState();
  const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (sideways) panTo(start + (event.deltaX || event.deltaY) * framesPerPixel);
  else if (event.ctrlKey || event.metaKey || plainZooms)
    zoomTime(Math.exp(Math.max(-40, Math.min(40, event.deltaY)) / 150), x);
  else return false;
  event.preventDefault();
  return true;
}

/** The wheel over a row that has nothing to scroll, where it zooms without Ctrl. */
export function wheelOverRow(event: WheelEvent): void {
  wheelTime(event, offsetOf(event)[0], true);
}

/** A track that the timeline is asked to unfold and scroll to. */
export const useRevealed = create<{ track?: { readonly clip: ClipId; readonly id: TrackId } }>(() => ({}));

let holdsStill = false;

/** Seeks without scrolling the timeline to the playhead, for use during a drag. */
export function seekInPlace(frame: number): void {
  holdsStill = true;
  try {
    clock.seek(frame);
  } finally {
    holdsStill = false;
  }
}

/** The scrolling speed, in pixels per millisecond, for a pointer that is `beyond` pixels past an edge. */
function edgeSpeed(beyond: number): number {
  return Math.sign(beyond) * Math.min(2, 0.25 + Math.abs(beyond) / 50);
}

/** Pans time sideways while the pressed button is held. */
export function panWithPointer(press: ReactPointerEvent): void {
  const begin = (): PointerDrag => {
    const { start, framesPerPixel } = useTimeView.getState();
    return { move: (event) => panTo(start - travel(press, event)[0] * framesPerPixel) };
  };
  press.preventDefault();
  followPointer(press, { begin });
}

/** Adds auto-scrolling to a drag: time scrolls at the sides of `area`, and `rows` past its top or bottom. */
export function scrollingAtEdges(drag: PointerDrag, area: Element, rows?: Element | null): PointerDrag {
  const { left, right, top, bottom } = boxOf(area);
  const beyond = (at: number, from: number, to: number): number => at - Math.max(from, Math.min(to, at));
  let latest: PointerEvent | undefined;
  let before: number | undefined;
  const step = (now: number): void => {
    request = requestAnimationFrame(step);
    const elapsed = Math.min(100, now - (before ?? now));
    before = now;
    if (!latest) return;
    const [event, across] = [latest, beyond(pointerX(latest), left, right - 4)];
    const down = rows ? beyond(pointerY(event), top, bottom) : 0;
    if (across === 0 && down === 0) return;
    const { start, framesPerPixel } = useTimeView.getState();
    panTo(start + edgeSpeed(across) * elapsed * framesPerPixel);
    rows?.scrollBy({ top: (edgeSpeed(down) * elapsed) / 2 });
    attempt(() => drag.move(event));
  };
  let request = requestAnimationFrame(step);
  const ending = (finish?: () => void) => (): void => {
    cancelAnimationFrame(request);
    finish?.();
  };
  return {
    move(event) {
      latest = event;
      drag.move(event);
    },
    commit: ending(drag.commit),
    cancel: ending(drag.cancel),
  };
}

// Scroll the timeline when the playhead leaves the view.
clock.subscribe(() => {
  if (holdsStill) return;
  const view = useTimeView.getState();
  const x = xOfFrame(view, clock.frame);
  if (x >= 0 && x <= view.width - MARGIN) return;
  const nearby = x > -40 && x < view.width + 40 && !usePlayback.getState().playing;
  const wanted = nearby ? (x < 0 ? 0 : view.width - MARGIN) : usePlayback.getState().playing ? MARGIN : view.width / 2;
  panTo(clock.frame - wanted * view.framesPerPixel);
});
