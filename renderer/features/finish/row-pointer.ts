import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Block } from '../../../engine/document/face.ts';
import { clamp, nearestTo } from '../../../engine/math/numbers.ts';
import { cutsOf } from '../../../engine/playback/scene/shots.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { frameOn, panWithPointer, scrollingAtEdges, seekInPlace, useTimeView } from '../../editor/state/time-view.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, pointerX, pointerY } from '../../ui/scale.ts';
import { pick, useFinishing } from './finish-state.ts';
import { currentItems, type Item } from './items.ts';
import { currentLanes, edgesOf, LANE_HEIGHTS, laneOf } from './paint-row.ts';

/** In pixels: how near a press grabs an end, and how near a cut draws a dragged item to it. */
const REACH = 5;

/** The shortest item under the pointer, and the end of it that is within reach. */
export function itemUnder(event: ReactPointerEvent): { item?: Item; edge?: keyof Block } {
  const box = boxOf(event.currentTarget);
  const [x, lanes] = [pointerX(event) - box.left, currentLanes()];
  const lane = pointerY(event) - box.top < LANE_HEIGHTS[lanes[0]] ? lanes[0] : lanes.at(-1);
  const [item] = currentItems()
    .filter((each) => laneOf(each) === lane && edgesOf(each)[0] - 2 <= x && x <= edgesOf(each)[1] + 2)
    .sort((a, b) => a.end - a.start - (b.end - b.start));
  if (!item) return {};
  const [left, right] = edgesOf(item);
  if (right - left < 3 * REACH) return { item };
  return {
    item,
    edge: right - x < REACH ? 'end' : x - left < REACH && item.list !== 'transitions' ? 'start' : undefined,
  };
}

function landing(frame: number): number {
  const reach = REACH * useTimeView.getState().framesPerPixel;
  return clamp(nearestTo(cutsOf(useEditor.getState().project), frame, reach) ?? snapFrame(frame), 0, LIMITS.frame);
}

function dragItem(area: Element, item: Item, edge: keyof Block | undefined, from: number): PointerDrag {
  const [{ start, end }, drag] = [item, item.begin()];
  // A transition is held by its cut, and a dip stays centred on that.
  const anchor = item.list === 'transitions' ? item.shown : start;
  const spanAt = (by: number): Block => {
    if (edge === 'start') return { start: Math.min(landing(start + by), end - 1), end };
    if (edge === 'end') {
      const last = Math.max(landing(end + by), anchor + 1);
      return { start: anchor === start ? start : 2 * anchor - last, end: last };
    }
    const moved = Math.min(landing(anchor + by) - anchor, LIMITS.frame - end);
    return { start: start + moved, end: end + moved };
  };
  return { ...drag, move: (event) => drag.preview(spanAt(frameOn(area, event) - from)) };
}

function grab(press: ReactPointerEvent): void {
  const [area, frame, { item, edge }] = [press.currentTarget, frameOn(press.currentTarget, press), itemUnder(press)];
  const seek = (): void => seekInPlace(Math.max(0, Math.floor(frame)));
  if (item) pick({ list: item.list, index: item.index });
  else useFinishing.setState({ picked: undefined });
  if (!item || press.button === 2) seek();
  else followPointer(press, { begin: () => scrollingAtEdges(dragItem(area, item, edge, frame), area), click: seek });
}

export const onRowPress = (press: ReactPointerEvent): void =>
  press.button === 1 ? panWithPointer(press) : grab(press);
