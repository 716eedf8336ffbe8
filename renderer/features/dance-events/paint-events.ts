import { create } from 'zustand';
import { clamp } from '../../../engine/math/numbers.ts';
import type { DanceEvent, DanceEventKind } from '../../../engine/tools/camera/events/dance-event.ts';
import { currentEvents, useDanceEvents } from '../../editor/state/dance-events.ts';
import { frameOfX, useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { paintPlayhead } from '../../editor/view/time-grid.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS, type ColorName } from '../../ui/colors.ts';
import { describeEvents, isMoment } from './events-at.ts';
import { t } from './messages.ts';

type Context = CanvasRenderingContext2D;

/** The frame that the pointer is over. */
export const useHoveredFrame = create<{ readonly frame?: number }>(() => ({}));

/** Where bars overlap, a kind is drawn over those before it. */
const KIND_COLORS: Readonly<Record<DanceEventKind, ColorName>> = {
  footwork: 'y',
  hold: 'faint',
  gesture: 'pitch',
  spread: 'z',
  floor: 'x',
  turn: 'violet',
  hit: 'key',
  kick: 'yaw',
  jump: 'roll',
};
const KINDS = Object.keys(KIND_COLORS);

/** In pixels. Marks stand in the strip under the bars, so that they never cross a name. */
const MARKS = 6;
/** Of hits that lie closer together than this many pixels, only the strongest is drawn. */
const HIT_SPACING = 3;

const xOf = (frame: number): number => Math.round(xOfFrame(useTimeView.getState(), frame));

function paintBars(context: Context, bars: readonly DanceEvent[], { width, height }: Size): void {
  const boxes = bars.map(({ kind, range }) => {
    const left = Math.max(0, xOf(range[0]));
    return { kind, left, right: Math.min(width, Math.max(left + 1, xOf(range[1]))) };
  });
  const thickness = height - MARKS;
  for (const { kind, left, right } of boxes) {
    context.clearRect(left, 1, right - left, thickness);
    context.fillStyle = `${COLORS[KIND_COLORS[kind]]}58`;
    context.fillRect(left, 1, right - left, thickness);
  }
  context.fillStyle = COLORS.text;
  context.font = context.font.replace(/^\d+/, '10');
  boxes.forEach(({ kind, left, right }, at) => {
    const name = t(`events.kind.${kind}`);
    const end = left + context.measureText(name).width + 5;
    if (end > right || boxes.some((box, other) => other > at && box.left < end && box.right > left)) return;
    context.fillText(name, left + 3, 1.5 + thickness / 2);
  });
}

function paintMark(context: Context, { kind, frame, strength }: DanceEvent, height: number): void {
  const x = xOf(frame);
  context.fillStyle = COLORS[KIND_COLORS[kind]];
  if (kind === 'hit') {
    const tall = Math.round(2 + (MARKS - 2) * strength);
    context.fillRect(x - 0.5, height - tall, 1, tall);
    return;
  }
  // A jump points up, and a kick forwards.
  const [top, middle] = [height - MARKS - 1, height - (MARKS + 1) / 2];
  const corners = kind === 'jump' ? [x - 4, height, x, top, x + 4, height] : [x - 2, top, x + 4, middle, x - 2, height];
  context.beginPath();
  for (let at = 0; at < corners.length; at += 2) context.lineTo(corners[at], corners[at + 1]);
  context.fill();
}

function withoutCrowdedHits(events: readonly DanceEvent[]): DanceEvent[] {
  const strongest = new Map<number, DanceEvent>();
  const cell = HIT_SPACING * useTimeView.getState().framesPerPixel;
  for (const hit of events.filter(({ kind }) => kind === 'hit').sort((a, b) => a.strength - b.strength))
    strongest.set(Math.floor(hit.frame / cell), hit);
  return [...strongest.values(), ...events.filter(({ kind }) => kind !== 'hit')];
}

export function paintEvents(context: Context, size: Size): void {
  const view = useTimeView.getState();
  if (useDanceEvents.getState().events.size === 0) {
    context.fillStyle = COLORS.quiet;
    context.fillText(t('events.finding'), 24, size.height / 2);
  }
  const [first, last] = [frameOfX(view, 0), frameOfX(view, view.width)];
  const inView = currentEvents()
    .filter(({ range }) => range[1] >= first && range[0] <= last)
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  paintBars(
    context,
    inView.filter((event) => !isMoment(event)),
    size,
  );
  for (const event of withoutCrowdedHits(inView.filter(isMoment))) paintMark(context, event, size.height);
}

/** Paints the playhead, and the names of the events under the pointer. */
export function paintOverEvents(context: Context, size: Size): void {
  paintPlayhead(context, size);
  const { frame } = useHoveredFrame.getState();
  const text = frame !== undefined && describeEvents(frame);
  if (!text) return;
  const [x, width] = [xOf(frame), context.measureText(text).width + 12];
  const left = clamp(x + 14 + width < size.width ? x + 14 : x - 8 - width, 0, size.width);
  context.fillStyle = COLORS.control;
  context.fillRect(left, 0, width, size.height);
  context.fillStyle = COLORS.text;
  context.fillRect(x - 0.5, 0, 1, size.height);
  context.fillText(text, left + 6, size.height / 2 + 0.5);
}
