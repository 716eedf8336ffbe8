import { type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import type { MenuEntry } from '../../commands/menu.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { paintChanges, useChangeMarks } from '../../editor/state/change-marks.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { frameOfX, useTimeView, wheelOverRow, xOfFrame } from '../../editor/state/time-view.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { LABEL_SPACING, ticks } from '../../editor/view/time-grid.ts';
import { Canvas, type Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, offsetOf, type Pointer, pointerX } from '../../ui/scale.ts';
import { flagsInView, markerUnder, paintFlags, pressMarker } from './marker-flags.ts';
import { t } from './messages.ts';

const SOURCES = [clock, usePlayback, useTimeView, useEditor, useCorrection, useChangeMarks];

const MENU: readonly MenuEntry[] = [
  'marker.add',
  'marker.rename',
  'marker.remove',
  'marker.previous',
  'marker.next',
  'separator',
  'loop.start',
  'loop.end',
  'loop.clear',
  'separator',
  'select.column',
  'select.before',
  'select.after',
  'frames.edit',
  'separator',
  'time.fit',
];

function paint(context: CanvasRenderingContext2D, { height }: Size): void {
  const view = useTimeView.getState();
  const { range, looping } = usePlayback.getState();
  if (range) {
    const [left, right] = range.map((frame) => xOfFrame(view, frame));
    context.fillStyle = looping ? `${COLORS.accent}30` : `${COLORS.quiet}20`;
    context.fillRect(left, 0, right - left, height);
    context.fillStyle = looping ? COLORS.accent : COLORS.quiet;
    context.fillRect(left, height - 2, right - left, 2);
  }
  paintChanges(context, view, useChangeMarks.getState().changes, 0, height);
  const { span } = useCorrection.getState();
  if (span) {
    const [first, last] = span.range;
    context.fillStyle = `${COLORS.selection}40`;
    for (const [frame, y] of [
      [first, height],
      [first + span.fadeIn, 0],
      [last - span.fadeOut, 0],
      [last, height],
    ]) {
      context.lineTo(xOfFrame(view, frame), y);
    }
    context.fill();
    context.beginPath();
  }
  const [label, x] = [String(Math.floor(clock.frame)), Math.round(xOfFrame(view, clock.frame))];
  const width = Math.max(20, context.measureText(label).width + 10);
  const flags = flagsInView(context, view, [x - width / 2, x + width / 2]);
  paintFlags(context, flags, height);
  const covered = [...flags, { left: x - width / 2, right: x + width / 2 }];
  context.fillStyle = COLORS.quiet;
  context.textAlign = 'center';
  for (const frame of ticks(view, LABEL_SPACING)) {
    const [at, half] = [xOfFrame(view, frame), context.measureText(String(frame)).width / 2];
    if (at + half < view.width && !covered.some(({ left, right }) => at + half > left && at - half < right))
      context.fillText(String(frame), at, height / 2 - 1);
    context.fillRect(Math.round(xOfFrame(view, frame)) - 0.5, height - 4, 1, 4);
  }
  context.beginPath();
  context.fillStyle = COLORS.selection;
  context.roundRect(x - width / 2, 2, width, height - 7, 3);
  context.rect(x - 1, 2, 2, height);
  context.fill();
  context.fillStyle = COLORS.canvas;
  context.fillText(label, x, height / 2 - 1);
}

function onPointerDown(press: PointerEvent): void {
  const { left } = boxOf(press.currentTarget);
  const exactAt = (event: Pointer): number => frameOfX(useTimeView.getState(), pointerX(event) - left);
  const frameAt = (event: Pointer): number => Math.max(0, snapFrame(exactAt(event)));
  const [pressed, before] = [frameAt(press), clock.pause()];
  const marker = press.shiftKey ? undefined : markerUnder(pointerX(press) - left);
  if (press.button === 2) clock.seek(marker?.frame ?? pressed);
  if (press.button !== 0) return;
  if (marker) {
    pressMarker(press, marker, exactAt);
    return;
  }
  const { range, looping } = usePlayback.getState();
  const setLoop = (event: globalThis.PointerEvent): void => {
    const ends = [Math.min(pressed, frameAt(event)), Math.max(pressed, frameAt(event))] as const;
    if (ends[0] < ends[1]) usePlayback.setState({ range: ends, looping: true });
  };
  followPointer(press, {
    immediate: true,
    begin: () =>
      press.shiftKey
        ? { move: setLoop, cancel: () => usePlayback.setState({ range, looping }) }
        : { move: (event) => clock.seek(frameAt(event)), cancel: () => clock.seek(before) },
  });
}

function onPointerMove(event: PointerEvent<HTMLElement>): void {
  if (event.buttons === 0) event.currentTarget.style.cursor = markerUnder(offsetOf(event)[0]) ? 'pointer' : '';
}

export function Ruler(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = usePlayback((playback) => playback.frame);
  const lastFrame = useEditor((state) => state.lastFrame);
  const { start, framesPerPixel } = useTimeView();
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      useTimeView.setState({ width: Math.max(1, contentRect.width) }),
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  return (
    <WithContextMenu entries={MENU}>
      <Canvas
        ref={canvas}
        paint={paint}
        sources={SOURCES}
        onWheel={wheelOverRow}
        className="ruler"
        role="slider"
        tabIndex={0}
        aria-label={t('transport.ruler')}
        aria-valuenow={frame}
        aria-valuemin={0}
        aria-valuemax={Math.max(frame, lastFrame)}
        title={t('transport.rulerTip')}
        data-start={start}
        data-frames-per-pixel={framesPerPixel}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onDoubleClick={() => runCommand('marker.rename')}
      />
    </WithContextMenu>
  );
}
