import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Block } from '../../../engine/document/face.ts';
import { clamp } from '../../../engine/math/numbers.ts';
import { blockAt } from '../../../engine/tools/face/arrange-blocks.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { beginEdit } from '../../editor/state/editor.ts';
import { currentDancer } from '../../editor/state/focus.ts';
import { frameOn, panWithPointer, scrollingAtEdges, seekInPlace, useTimeView } from '../../editor/state/time-view.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { singerRow } from './spans.ts';

/** A press within this many pixels of a span's edge grabs the edge. */
const REACH = 5;

/** The index of the span at a frame, or -1, and the edge of it that is within reach. */
export function spanUnder(frame: number): { span: number; edge?: keyof Block } {
  const span = blockAt(singerRow(), frame);
  if (span < 0) return { span };
  const { start, end } = singerRow()[span];
  const reach = Math.min(REACH * useTimeView.getState().framesPerPixel, (end - start) / 4);
  return { span, edge: frame - start < reach ? 'start' : end - frame < reach ? 'end' : undefined };
}

const landing = (frame: number): number => clamp(snapFrame(frame), 0, LIMITS.frame);

/** Draws a span for the current dancer, over whatever is there. */
function drawSpan(area: Element, from: number): PointerDrag {
  const [drag, actors] = [beginEdit('singers.set'), [currentDancer()?.id ?? '']];
  return {
    ...drag,
    move(event) {
      const [start, end] = [landing(from), landing(frameOn(area, event))].sort((a, b) => a - b);
      drag.preview({ start, end: Math.max(start + 1, end), actors });
    },
  };
}

function dragFrom(area: Element, from: number, draws: boolean): PointerDrag {
  const { span, edge } = spanUnder(from);
  if (span < 0 || draws) return drawSpan(area, from);
  if (edge) {
    const drag = beginEdit('singers.trim');
    return { ...drag, move: (event) => drag.preview({ span, edge, frame: landing(frameOn(area, event)) }) };
  }
  const [{ start }, drag] = [singerRow()[span], beginEdit('singers.move')];
  return { ...drag, move: (event) => drag.preview({ span, by: landing(start + frameOn(area, event) - from) - start }) };
}

export function onSpanPress(press: ReactPointerEvent): void {
  const [area, frame] = [press.currentTarget, frameOn(press.currentTarget, press)];
  const seek = (): void => seekInPlace(Math.max(0, Math.floor(frame)));
  if (press.button === 1) panWithPointer(press);
  else if (press.button === 2) seek();
  else
    followPointer(press, { begin: () => scrollingAtEdges(dragFrom(area, frame, press.shiftKey), area), click: seek });
}
