import type { Block, Face } from '../../document/face.ts';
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
  const blinks = face.blinks.map((blink) => ({
    ...blink,
    range: [moved(blink.range[0]), moved(blink.range[1])] as const,
  }));
  for (const { range } of blinks) checkFrames(...range);
  return { ...face, syllables: retimed(face.syllables), expressions: retimed(face.expressions), blinks };
}
