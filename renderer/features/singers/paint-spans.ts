import { type SingerSpan, singsIn } from '../../../engine/document/singers.ts';
import { blocksIn } from '../../../engine/tools/face/arrange-blocks.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { frameOfX, useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { paintPlayhead } from '../../editor/view/time-grid.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { t } from './messages.ts';
import { colorOfDancer, namesOf, singerRow, spanAtPlayhead } from './spans.ts';

type Context = CanvasRenderingContext2D;

function boxOfSpan({ start, end }: SingerSpan): [left: number, width: number] {
  const [left, right] = [start, end].map((frame) => Math.round(xOfFrame(useTimeView.getState(), frame)));
  return [left, Math.max(1, right - left - 1)];
}

/** A span has a stripe in the colour of each singer. Where their names do not fit, it has their numbers. */
export function paintSpans(context: Context, { width: room, height }: Size): void {
  const [view, row, all] = [useTimeView.getState(), singerRow(), dancers()];
  context.fillStyle = COLORS.quiet;
  if (row.length === 0) context.fillText(t('singers.empty'), 24, height / 2);
  for (const span of row.slice(...blocksIn(row, { start: frameOfX(view, 0), end: frameOfX(view, view.width) }))) {
    const [left, width] = boxOfSpan(span);
    const singing = [...all.keys()].filter((at) => singsIn(span, all[at].id));
    const stripe = (height - 2) / singing.length;
    singing.forEach((dancer, at) => {
      context.fillStyle = `${COLORS[colorOfDancer(dancer)]}58`;
      context.fillRect(left, 1 + at * stripe, width, stripe);
    });
    const [from, to] = [Math.max(0, left), Math.min(room, left + width)];
    const numbers = singing.map((at) => at + 1).join('+');
    const full =
      singing.length === 1 && !span.everyone
        ? t('singers.numbered', { number: numbers, name: namesOf(span) })
        : namesOf(span);
    const text = [full, numbers].find((each) => context.measureText(each).width + 4 <= to - from) ?? '';
    context.fillStyle = COLORS.text;
    context.fillText(text, from + Math.min(4, (to - from - context.measureText(text).width) / 2), height / 2 + 0.5);
  }
}

/** Paints the playhead, and outlines the span at it, which the commands act on. */
export function paintOverSpans(context: Context, size: Size): void {
  const span = spanAtPlayhead();
  paintPlayhead(context, size);
  if (!span) return;
  const [left, width] = boxOfSpan(span);
  context.strokeStyle = COLORS.selection;
  context.strokeRect(left + 0.5, 1.5, width - 1, size.height - 3);
}
