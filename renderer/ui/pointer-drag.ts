import type { PointerEvent as ReactPointerEvent } from 'react';
import { attempt } from '../base/state/toasts.ts';
import { travel } from './scale.ts';

/** Less travel than this, in pixels, is a click. */
const CLICK_SLOP = 3;

export interface PointerDrag {
  move(event: PointerEvent): void;
  commit?(): void;
  /** Called when Escape is pressed or the browser cancels the pointer. */
  cancel?(): void;
}

export interface PointerHandlers {
  /** Called once the pointer has moved too far for a click. */
  begin(): PointerDrag;
  click?(): void;
  /** Begins the drag on the press, without waiting for movement. */
  readonly immediate?: boolean;
}

/** Captures the pointer from a press to its release. Shortcuts are blocked meanwhile. */
export function followPointer(press: ReactPointerEvent, { begin, click, immediate }: PointerHandlers): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let drag = immediate ? begin() : undefined;
  drag?.move(press.nativeEvent);
  const end = (finish: () => void) => (): void => {
    listening.abort();
    attempt(finish);
  };
  const cancel = end(() => drag?.cancel?.());
  const release = end(() => (drag ? drag.commit?.() : click?.()));
  const move = (event: PointerEvent): void => {
    if (!drag && Math.hypot(...travel(press, event)) < CLICK_SLOP) return;
    drag ??= begin();
    attempt(() => drag?.move(event));
  };
  const key = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Escape') cancel();
  };
  press.currentTarget.setPointerCapture(press.pointerId);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', cancel, options);
  addEventListener('keydown', key, options);
  // On losing the focus, commit what was dragged so far: the release may go to another window.
  addEventListener('blur', (event) => event.target === window && drag && release(), options);
}

/** The speed of a drag, as in MMD: ten times with Shift, a tenth with Ctrl. */
export function dragScale(event: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>): number {
  return event.shiftKey ? 10 : event.ctrlKey || event.metaKey ? 0.1 : 1;
}

/** Hides the pointer when a drag reaches the screen's edge, so that the drag can go on. */
export function lockAtEdge(element: HTMLElement, { screenX }: PointerEvent): void {
  const left = (screen as Screen & { availLeft?: number }).availLeft ?? 0;
  const atEdge = screenX <= left + 1 || screenX >= left + screen.availWidth - 2;
  if (atEdge && !document.pointerLockElement) element.requestPointerLock().catch(() => undefined);
}
