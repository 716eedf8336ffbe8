import { LIMITS } from '../../../formats/base/limits.ts';
import type { Block, Face, MorphSpan } from '../../document/face.ts';
import { checkFrames } from '../edit/frame-limits.ts';

const movedTime = (time: number, frame: number, by: number): number =>
  time < frame ? time : Math.max(frame, time + by);

/**
 * The row after frames are inserted at `frame` (`by` above 0) or removed from there on. A block across the place grows
 * or shrinks, and one wholly inside removed frames goes.
 */
export function retimedRow<Item extends Block>(row: readonly Item[], frame: number, by: number): Item[] {
  return row.flatMap((block) => {
    if (block.end <= frame) return block;
    const [start, end] = [movedTime(block.start, frame, by), movedTime(block.end, frame, by)];
    checkFrames(Math.floor(start), Math.ceil(end));
    return start < end ? { ...block, start, end } : [];
  });
}

/** Like `retimedRow`, for all of a face. */
export function retimedFace(face: Face, frame: number, by: number): Face {
  const moved = (time: number): number => movedTime(time, frame, by);
  const spans = (all: readonly MorphSpan[]): MorphSpan[] =>
    all.map(({ range, ...span }) => ({
      ...span,
      range: [Math.min(LIMITS.frame, moved(range[0])), Math.min(LIMITS.frame, moved(range[1]))],
    }));
  const { syllables, expressions, blinks, keyed } = face;
  return {
    ...face,
    syllables: retimedRow(syllables, frame, by),
    expressions: retimedRow(expressions, frame, by),
    blinks: spans(blinks),
    keyed: spans(keyed),
  };
}
