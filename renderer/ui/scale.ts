/**
 * The interface's CSS zoom. Pointer events and bounding boxes stay in window pixels, while styles, scrolling and
 * painting use zoomed "interface pixels". All measuring goes through this file, which returns interface pixels.
 */
import { create } from 'zustand';

export const useScale = create<number>(() => 1);

export type Pointer = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Device pixels per interface pixel. */
export const pixelRatio = (): number => devicePixelRatio * useScale.getState();

export const pointerX = ({ clientX }: Pointer): number => clientX / useScale.getState();
export const pointerY = ({ clientY }: Pointer): number => clientY / useScale.getState();

export function boxOf(element: Element): DOMRect {
  const [{ x, y, width, height }, scale] = [element.getBoundingClientRect(), useScale.getState()];
  return new DOMRect(x / scale, y / scale, width / scale, height / scale);
}

export function travel(from: Pointer, to: Pointer): [across: number, down: number] {
  return [pointerX(to) - pointerX(from), pointerY(to) - pointerY(from)];
}

export function placeIn({ x, y }: DOMRect, pointer: Pointer): [x: number, y: number] {
  return [pointerX(pointer) - x, pointerY(pointer) - y];
}

/** The pointer's position from the top left corner of the event's `currentTarget`. */
export function offsetOf(event: Pointer & { readonly currentTarget: EventTarget | null }): [x: number, y: number] {
  return placeIn(event.currentTarget instanceof Element ? boxOf(event.currentTarget) : new DOMRect(), event);
}
