import { LIMITS } from '../../../formats/base/limits.ts';
import type { Block, Face, MorphSpan } from '../../document/face.ts';
import { checkFrames } from '../edit/frame-limits.ts';

/**
 * The face after frames are inserted at `frame` (`by` above 0) or removed from there on. A block across the place grows
 * or shrinks, and one wholly inside removed frames goes.
 */
export function retimedFace(face: Face, frame: number, by: number): Face {
  const moved = (time: number): number => (time < frame ? time : Math.max(frame, time + by));
  const retimed = <Item extends Block>(row: readonly Item[]): Item[] =>
    row.flatMap((block) => {
      if (block.end <= frame) return block;
      const [start, end] = [moved(block.start), moved(block.end)];
      checkFrames(Math.floor(start), Math.ceil(end));
      return start < end ? { ...block, start, end } : [];
    });
  const spans = (all: readonly MorphSpan[]): MorphSpan[] =>
    all.map(({ morph, range }) => ({
      morph,
      range: [Math.min(LIMITS.frame, moved(range[0])), Math.min(LIMITS.frame, moved(range[1]))],
    }));
  const { syllables, expressions, blinks, keyed } = face;
  return {
    ...face,
    syllables: retimed(syllables),
    expressions: retimed(expressions),
    blinks: spans(blinks),
    keyed: spans(keyed),
  };
}
