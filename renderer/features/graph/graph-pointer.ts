import type { MouseEvent as ReactMouseEvent, PointerEvent as ReactPointerEvent } from 'react';
import { touches } from '../../../engine/document/ranges.ts';
import {
  NO_SELECTION,
  type Selection,
  selectedRanges,
  selectKey,
  subtractSelection,
  uniteSelections,
} from '../../../engine/document/selection.ts';
import { attempt } from '../../base/state/toasts.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, history } from '../../editor/state/editor.ts';
import { frameOfX, panTo, useTimeView, wheelTime, xOfFrame } from '../../editor/state/time-view.ts';
import { withBoxed } from '../../ui/box-selection.ts';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, offsetOf, pointerX, pointerY, travel } from '../../ui/scale.ts';
import { type Channel, type GraphTrack, shownValue, trackReader } from './channels.ts';
import { dragBox, dragHandle, dragKeys, type Locate } from './graph-drags.ts';
import { shownChannels, useGraph } from './graph-state.ts';
import { handlePoint, type Point, segmentsWithHandles } from './handles.ts';
import { axisOf, keysInView, moveValues } from './value-axis.ts';

const REACH_PIXELS = 8;

function measure(element: Element): { locate: Locate; height: number } {
  const { left, top, height } = boxOf(element);
  return { height, locate: (event) => ({ x: pointerX(event) - left, y: pointerY(event) - top }) };
}

function nearest<Item extends Point>(items: readonly Item[], to: Point): (Item & { distance: number }) | undefined {
  const measured = items.map((item) => ({ ...item, distance: Math.hypot(item.x - to.x, item.y - to.y) }));
  return measured.filter(({ distance }) => distance <= REACH_PIXELS).sort((a, b) => a.distance - b.distance)[0];
}

/** Where each shown channel is at these frames of its track. The active channel comes first, and so wins a tie. */
function pointsAt(
  framesOf: (of: GraphTrack) => number[],
  height: number,
): (Point & { channel: Channel; frame: number })[] {
  const [view, { active }] = [useTimeView.getState(), useGraph.getState()];
  const points = shownChannels().flatMap(([of, channels]) => {
    const read = trackReader(of);
    return framesOf(of).flatMap((frame) => {
      const values = read(frame);
      return channels.map((channel) => ({
        channel,
        frame,
        x: xOfFrame(view, frame),
        y: axisOf(channel, height).y(shownValue(channel, values)),
      }));
    });
  });
  return points.sort((a, b) => Number(b.channel.name === active) - Number(a.channel.name === active));
}

function panGraph(press: ReactPointerEvent, height: number): void {
  const [{ start, framesPerPixel }, { ranges }] = [useTimeView.getState(), useGraph.getState()];
  const move = (event: PointerEvent): void => {
    const [across, down] = travel(press, event);
    panTo(start - across * framesPerPixel);
    moveValues(ranges, height, 0, 1, down);
  };
  press.preventDefault();
  followPointer(press, { begin: () => ({ move }) });
}

export function onGraphPress(press: ReactPointerEvent): void {
  const { locate, height } = measure(press.currentTarget);
  if (press.button === 1) panGraph(press, height);
  if (press.button !== 0) return;
  const [start, view] = [locate(press), useTimeView.getState()];
  const inReach = (frame: number): boolean => Math.abs(xOfFrame(view, frame) - start.x) <= REACH_PIXELS;
  const key = nearest(
    pointsAt((of) => keysInView(of, view).filter(inReach), height),
    start,
  );
  const handles = segmentsWithHandles(height).flatMap((segment) =>
    [0, 1].map((end) => ({ ...handlePoint(segment, end), segment, end })),
  );
  const handle = nearest(handles, start);
  if (handle && (!key || handle.distance < key.distance)) {
    followPointer(press, { begin: () => dragHandle(handle.segment, handle.end, locate) });
    return;
  }

  const { selection } = history.committed;
  const modified = press.shiftKey || press.ctrlKey || press.metaKey;
  const of = key?.channel.of;
  const pressed = key && of ? selectKey(of.clip, of.id, key.frame) : NO_SELECTION;
  const selected = key && of && touches(selectedRanges(selection, of.clip, of.id), key.frame);
  if (key) useGraph.setState({ active: key.channel.name });
  if (key && !modified) {
    clock.pause();
    clock.seek(key.frame);
    history.select(selected ? selection : pressed);
  }
  const combine = (boxed: Selection): Selection => withBoxed(press, selection, boxed);
  followPointer(press, {
    begin: () =>
      key && (selected || !modified)
        ? dragKeys(key.channel, key.frame, start, height, locate)
        : dragBox(start, height, locate, combine),
    click() {
      if (!key && !modified) clock.seek(frameOfX(view, start.x));
      history.select(
        !modified ? pressed : selected ? subtractSelection(selection, pressed) : uniteSelections(selection, pressed),
      );
    },
  });
}

/** A double click on a curve inserts a key there without changing the motion. */
export function onGraphDoubleClick(event: ReactMouseEvent): void {
  const { locate, height } = measure(event.currentTarget);
  const point = locate(event);
  const frame = Math.max(0, frameOfX(useTimeView.getState(), point.x));
  const hit = nearest(
    pointsAt(() => [frame], height),
    point,
  );
  if (!hit) return;
  const { clip, id } = hit.channel.of;
  useGraph.setState({ active: hit.channel.name });
  attempt(() => edit('keys.insert', { frame: Math.round(frame), tracks: [{ clip, id }] }));
}

/** The plain wheel stretches the values; with Ctrl or Shift it works on time, as in the timeline. */
export function onGraphWheel(event: WheelEvent): void {
  if (wheelTime(event, offsetOf(event)[0]) || !(event.currentTarget instanceof Element)) return;
  event.preventDefault();
  moveValues(
    useGraph.getState().ranges,
    event.currentTarget.clientHeight,
    offsetOf(event)[1],
    Math.exp(Math.max(-40, Math.min(40, event.deltaY)) / 200),
  );
}
