import type { PointerEvent as ReactPointerEvent } from 'react';
import { create } from 'zustand';
import type { Block } from '../../../engine/document/face.ts';
import { blockAt, blocksIn } from '../../../engine/tools/face/arrange-blocks.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, history } from '../../editor/state/editor.ts';
import {
  beginMovingBlocks,
  blocksOf,
  pickBlocks,
  type RowAddress,
  usePickedBlocks,
} from '../../editor/state/picked-blocks.ts';
import { withPreview } from '../../editor/state/previewed.ts';
import { frameOfX, panWithPointer, scrollingAtEdges, seekInPlace, useTimeView } from '../../editor/state/time-view.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, pointerX } from '../../ui/scale.ts';

/** A press within this many pixels of a block's edge grabs the edge. */
const REACH = 5;

export const useBlockBox = create<{ readonly box?: RowAddress & Block }>(() => ({}));

type Locate = (event: Pointer) => number;

export function locator(element: Element): Locate {
  const { left } = boxOf(element);
  return (event) => frameOfX(useTimeView.getState(), pointerX(event) - left);
}

/** The index of the block at a frame, or -1, and the edge of it that is within reach. */
export function under(row: readonly Block[], frame: number): { at: number; edge?: keyof Block } {
  const at = blockAt(row, frame);
  if (at < 0) return { at };
  const { start, end } = row[at];
  const { framesPerPixel } = useTimeView.getState();
  const reach = (end - start) / framesPerPixel < 2 * REACH ? 0 : Math.min(REACH * framesPerPixel, (end - start) / 4);
  return { at, edge: frame - start < reach ? 'start' : end - frame < reach ? 'end' : undefined };
}

export function pickedIn({ actor, row }: RowAddress): readonly number[] {
  const { picked } = usePickedBlocks.getState();
  return picked?.actor === actor && picked.row === row ? picked.blocks : [];
}

export const indicesFrom = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, at) => from + at);

function dragBlocks(address: RowAddress, at: number, from: number, locate: Locate, copies: boolean): PointerDrag {
  if (!pickedIn(address).includes(at)) pickBlocks(address, [at]);
  const { start } = blocksOf(address)[at];
  const drag = beginMovingBlocks({ ...address, blocks: pickedIn(address) }, copies);
  return { ...drag, move: (event) => drag.preview(snapFrame(start + locate(event) - from) - Math.round(start)) };
}

function dragEdge(address: RowAddress, block: number, edge: keyof Block, locate: Locate): PointerDrag {
  pickBlocks(address, [block]);
  const drag = beginEdit('blocks.trim');
  const frameAt = (event: Pointer): number => Math.max(0, Math.min(LIMITS.frame, snapFrame(locate(event))));
  return { ...drag, move: (event) => drag.preview({ ...address, block, edge, frame: frameAt(event) }) };
}

function dragBox(address: RowAddress, from: number, locate: Locate, adds: boolean): PointerDrag {
  const before = pickedIn(address);
  const commit = (): void => useBlockBox.setState({ box: undefined });
  return {
    move(event) {
      const box = { ...address, start: Math.min(from, locate(event)), end: Math.max(from, locate(event)) };
      useBlockBox.setState({ box });
      pickBlocks(address, [...(adds ? before : []), ...indicesFrom(...blocksIn(blocksOf(address), box))]);
    },
    commit,
    cancel() {
      commit();
      pickBlocks(address, before);
    },
  };
}

/** Shift extends the selection to the block, and Ctrl adds or removes it. A plain click also moves the playhead. */
function click(
  address: RowAddress,
  at: number,
  frame: number,
  { shiftKey, ctrlKey, metaKey }: ReactPointerEvent,
): void {
  const before = pickedIn(address);
  if (at >= 0 && shiftKey)
    pickBlocks(address, indicesFrom(Math.min(at, before[0] ?? at), Math.max(at, before.at(-1) ?? at) + 1));
  else if (at >= 0 && (ctrlKey || metaKey))
    pickBlocks(address, before.includes(at) ? before.filter((each) => each !== at) : [...before, at]);
  else {
    pickBlocks(address, at < 0 ? [] : [at]);
    if (at < 0 || !usePlayback.getState().playing) seekInPlace(frame);
  }
}

export function onBlockPress(address: RowAddress, press: ReactPointerEvent): void {
  const [area, locate] = [press.currentTarget, locator(press.currentTarget)];
  const frame = locate(press);
  if (press.button === 1) {
    panWithPointer(press);
    return;
  }
  // The blocks that a tool previews are not in the document yet.
  if (blocksOf(address, withPreview()) !== blocksOf(address) || history.isPreviewing) {
    clock.seek(frame);
    return;
  }
  const { at, edge } = under(blocksOf(address), frame);
  if (press.button === 2) {
    if (!pickedIn(address).includes(at)) pickBlocks(address, at < 0 ? [] : [at]);
    seekInPlace(frame);
  }
  if (press.button !== 0) return;
  const begin = (): PointerDrag => {
    if (at < 0 || press.shiftKey) return dragBox(address, frame, locate, press.shiftKey);
    return edge && !press.altKey && pickedIn(address).length < 2
      ? dragEdge(address, at, edge, locate)
      : dragBlocks(address, at, frame, locate, press.altKey);
  };
  followPointer(press, { begin: () => scrollingAtEdges(begin(), area), click: () => click(address, at, frame, press) });
}
