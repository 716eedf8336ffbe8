import { memoize } from '../../../formats/base/memoize.ts';
import type { SyllableBlock } from '../../document/face.ts';
import { type FrameRange, type FrameRanges, rangeFrom } from '../../document/ranges.ts';
import { clamp } from '../../math/numbers.ts';

/** In frames. A longer rest ends a phrase. */
export const LONGEST_BREATH = 30;
/** The frames over which a row of syllables takes the mouth over from the keys, and hands it back. */
export const HANDOVER = 3;

/** Whether the mouth is held shut between two neighbouring syllables, instead of following its keys. */
export function areJoined(first: SyllableBlock, second: SyllableBlock): boolean {
  return first.passage === second.passage || second.start - first.end <= LONGEST_BREATH;
}

function rangesOf(row: readonly SyllableBlock[], joins: (a: SyllableBlock, b: SyllableBlock) => boolean): FrameRanges {
  const ranges: FrameRange[] = [];
  row.forEach((syllable, at) => {
    const joined = at > 0 && joins(row[at - 1], syllable) ? ranges.pop() : undefined;
    ranges.push([joined?.[0] ?? Math.round(syllable.start) - 1, Math.round(syllable.end)]);
  });
  return ranges;
}

/** The frames on which the row alone decides the mouth. */
export const passagesOf = memoize((row: readonly SyllableBlock[]) => rangesOf(row, areJoined));

/** The frames on which the model is singing, short breaths included. */
export const phrasesOf = memoize((row: readonly SyllableBlock[]) =>
  rangesOf(row, (first, second) => second.start - first.end <= LONGEST_BREATH / 2),
);

/** 1 inside the ranges, falling to 0 at `HANDOVER` frames from them. */
export function nearness(ranges: FrameRanges, frame: number): number {
  const range = ranges[rangeFrom(ranges, frame - HANDOVER)];
  return range ? clamp(1 - Math.max(range[0] - frame, frame - range[1]) / HANDOVER, 0, 1) : 0;
}
