import type { KeyboardEvent } from 'react';
import { isFocusedByKeyboard } from './keyboard-focus.ts';
import { boxOf } from './scale.ts';

const WAYS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = boxOf(element);
  return [x + width / 2, y + height / 2];
}

/** Lets an arrow key move the focus to the nearest element in its direction, among the descendants that match. */
export function focusByArrow(event: KeyboardEvent, selector: string): void {
  const way = WAYS[event.key];
  if (!way || !isFocusedByKeyboard() || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [fromX, fromY] = centreOf(event.target as Element);
  const ahead = Array.from(event.currentTarget.querySelectorAll<HTMLElement>(selector)).flatMap((element) => {
    const [x, y] = centreOf(element);
    const forward = (x - fromX) * way[0] + (y - fromY) * way[1];
    const aside = Math.abs((x - fromX) * way[1] + (y - fromY) * way[0]);
    return forward > 1 && forward > aside / 2 ? { element, cost: forward + 2 * aside } : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.element.focus();
}
