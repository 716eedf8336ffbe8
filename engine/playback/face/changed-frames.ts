import type { Block, Face, MorphSpan, SyllableBlock } from '../../document/face.ts';
import { NO_FACE } from '../../document/face.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import { fadesOfBlock } from './expressions-player.ts';
import { framesOfLips } from './lips-player.ts';
import { MOUTH_REACH } from './mouth-poses.ts';
import { areJoined } from './sung-ranges.ts';

/** The indices of the blocks that `other` has no equal of. A worker's result holds copies, so they are compared by value. */
function unmatched<Item extends Block>(row: readonly Item[], other: readonly Item[]): number[] {
  if (row === other) return [];
  const byStart = new Map(other.map((block) => [block.start, block]));
  const played = (block?: Item): string => JSON.stringify({ ...block, place: undefined });
  const isKept = (block: Item): boolean =>
    byStart.get(block.start) === block || played(byStart.get(block.start)) === played(block);
  return [...row.keys()].filter((at) => !isKept(row[at]));
}

/** A syllable shapes the mouth from the one before it to the one after it, and keeps it shut in the rests between. */
function reachOfSyllable(row: readonly SyllableBlock[], at: number): FrameRange {
  const [before, own, after] = [row[at - 1], row[at], row[at + 1]];
  const isNear = before && own.start - before.end < MOUTH_REACH;
  const first = before && areJoined(before, own) ? (isNear ? before.start : before.end) : own.start;
  const last = after && areJoined(own, after) ? after.start : own.end;
  return [Math.max(0, Math.floor(first) - MOUTH_REACH), Math.ceil(last) + MOUTH_REACH];
}

function spansOnlyIn(spans: readonly MorphSpan[], others: readonly MorphSpan[]): FrameRanges {
  const known = new Set(others.map((span) => JSON.stringify(span)));
  return spans.flatMap((span) => (known.has(JSON.stringify(span)) ? [] : [span.range]));
}

/** The frames on which the morphs may play differently because one face has taken the place of another. */
export function changedFrames(old: Face = NO_FACE, now: Face = NO_FACE): FrameRanges {
  if (old === now) return [];
  const isRemapped = JSON.stringify(old.mouth) !== JSON.stringify(now.mouth);
  const ofSide = (face: Face, other: Face): FrameRanges => [
    ...unmatched(face.syllables, other.syllables).map((at) => reachOfSyllable(face.syllables, at)),
    ...spansOnlyIn(face.keyed, other.keyed),
    ...(isRemapped ? framesOfLips(face.syllables) : []),
    ...unmatched(face.expressions, other.expressions).map((at): FrameRange => {
      const { start, gone } = fadesOfBlock(face.expressions, at);
      // A block that this one takes over from would otherwise fade out by itself.
      const before = face.expressions[at - 1];
      return [before?.end === start ? Math.max(before.start, start - before.fadeOut) : start, gone];
    }),
  ];
  return uniteRanges(ofSide(old, now), ofSide(now, old));
}
