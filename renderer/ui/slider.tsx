import type { CSSProperties, KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { attempt } from '../base/state/toasts.ts';
import { applyAtOnce, type Drag } from './drag.ts';
import { dragScale, followPointer } from './pointer-drag.ts';
import { boxOf, pointerX } from './scale.ts';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  /** Starts a change. Each preview is a function from the value at the start to the new one. */
  begin(): Drag<(start: number) => number>;
}

/** Pixels at each end of a slider that mean 0 and 1, so that those are easy to hit. */
const END = 6;
const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -0.05,
  ArrowRight: 0.05,
  Home: -Infinity,
  End: Infinity,
};

const onSlider = (value: number): number => Math.max(0, Math.min(1, Math.round(value * 1000) / 1000));

/** A value from 0 to 1. A whole drag is one change. */
export function Slider({ label, value, begin }: SliderProps): ReactNode {
  const onPointerDown = (press: PointerEvent<HTMLElement>): void => {
    if (press.button !== 0) return;
    // Do not take the focus, so that the arrow keys still step through frames.
    press.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const box = boxOf(press.currentTarget);
    const length = box.width - 2 * END;
    let [lastX, place] = [pointerX(press), dragScale(press) < 1 ? value : (pointerX(press) - box.x - END) / length];
    followPointer(press, {
      immediate: true,
      begin() {
        const drag = begin();
        const move = (event: globalThis.PointerEvent): void => {
          place += ((pointerX(event) - lastX) / length) * dragScale(event);
          lastX = pointerX(event);
          drag.preview(() => onSlider(place));
        };
        return { ...drag, move };
      },
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    attempt(() => applyAtOnce(begin(), (start) => onSlider(start + step * dragScale(event))));
  };
  return (
    <div
      className="slider"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={1}
      aria-valuenow={Math.round(value * 1000) / 1000}
      style={{ '--value': onSlider(value) } as CSSProperties}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    />
  );
}
