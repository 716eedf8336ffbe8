import type { Block } from '../../document/face.ts';
import { clamp, countBelow } from '../../math/numbers.ts';

/** In frames. Syllables this close together are sung as one line, and stay joined when one of them is moved. */
const TOUCHING = 0.5;
/** A syllable that is moved further than this comes loose from the one behind it. */
const LONGEST_ROLL = 15;

/** Times are kept to a hundredth of a frame, so that equal times from different sums are equal. */
export const tidyTime = (frame: number): number => Math.round(frame * 100) / 100 + 0;

const endOf = ({ end }: Block): number => end;
const startOf = ({ start }: Block): number => start;

/** The index of the block that contains the frame, or -1. */
export function blockAt(row: readonly Block[], frame: number): number {
  const index = countBelow(row, startOf, frame + 1e-6) - 1;
  return index >= 0 && frame < row[index].end ? index : -1;
}

/** The indices, first and past the last, of the blocks that overlap a span. */
export function blocksIn(row: readonly Block[], { start, end }: Block): [from: number, to: number] {
  return [countBelow(row, endOf, start + 1e-6), countBelow(row, startOf, end)];
}

/** The row with `added`, which must be in order, in place of whatever lay from its start to its end. */
export function withBlocks<Item extends Block>(row: readonly Item[], added: readonly Item[]): Item[] {
  const span = { start: added[0].start, end: added[added.length - 1].end };
  const [from, to] = blocksIn(row, span);
  const head = from < to && span.start - row[from].start >= 1 ? [{ ...row[from], end: span.start }] : [];
  const tail = from < to && row[to - 1].end - span.end >= 1 ? [{ ...row[to - 1], start: span.end }] : [];
  return [...row.slice(0, from), ...head, ...added, ...tail, ...row.slice(to)];
}

/** How far a neighbour lets an edge in: a syllable gives up all but a frame, and an expression nothing. */
const giveOf = (block: Block, rolls: boolean): number => (rolls ? Math.max(0, block.end - block.start - 1) : 0);

export const shifted = <Item extends Block>(block: Item, by: number): Item => ({
  ...block,
  start: tidyTime(block.start + by),
  end: tidyTime(block.end + by),
});

/** `row` with shifted copies of `blocks`, or undefined if any would land on a block. */
export function withCopies<Item extends Block>(
  row: readonly Item[],
  blocks: readonly Item[],
  by: number,
): Item[] | undefined {
  const copies = blocks.map((block) => shifted(block, by));
  const isFree = copies.every((copy) => blocksIn(row, copy)[0] >= blocksIn(row, copy)[1]);
  return isFree ? [...row, ...copies].sort((a, b) => a.start - b.start) : undefined;
}

/**
 * Moves blocks together. They stop at their neighbours, unless there is room for them all beyond. With `rolls`, a
 * neighbour in the way is shortened, and one that touched is lengthened to keep touching. No block is ever removed.
 */
export function movedBlocks<Item extends Block>(
  row: readonly Item[],
  blocks: readonly Item[],
  wanted: number,
  rolls: boolean,
): { row: Item[]; by: number } {
  const moving = new Set(blocks);
  let [least, most] = [-blocks[0].start, Infinity];
  const asked = Math.max(least, wanted);
  row.forEach((block, at) => {
    const [before, after] = [row[at - 1], row[at + 1]];
    if (!moving.has(block)) return;
    if (before && !moving.has(before)) least = Math.max(least, before.end - giveOf(before, rolls) - block.start);
    if (after && !moving.has(after)) most = Math.min(most, after.start + giveOf(after, rolls) - block.end);
  });
  const by = clamp(asked, least, most);
  const jumped =
    by !== asked &&
    withCopies(
      row.filter((block) => !moving.has(block)),
      blocks,
      asked,
    );
  if (jumped) return { row: jumped, by: asked };
  const follows = (gap: number): boolean => rolls && gap <= TOUCHING && Math.abs(by) <= LONGEST_ROLL;
  const moved = row.map((block, at) => {
    const [before, after] = [row[at - 1], row[at + 1]];
    if (moving.has(block)) return shifted(block, by);
    let { start, end } = block;
    if (moving.has(before) && (before.end + by > start || follows(start - before.end)))
      start = tidyTime(before.end + by);
    if (moving.has(after) && (after.start + by < end || follows(after.start - end))) end = tidyTime(after.start + by);
    return start === block.start && end === block.end ? block : { ...block, start, end };
  });
  return { row: moved, by };
}

/** Moves one edge of a block. With `rolls`, it shortens the neighbour, and a start takes a touching end along. */
export function trimmedBlock<Item extends Block>(
  row: readonly Item[],
  at: number,
  edge: keyof Block,
  frame: number,
  rolls: boolean,
): Item[] {
  const [before, block, after] = [row[at - 1], row[at], row[at + 1]];
  const shortest = Math.min(1, block.end - block.start);
  if (edge === 'end') {
    const end = tidyTime(clamp(frame, block.start + shortest, after ? after.start + giveOf(after, rolls) : Infinity));
    const trimmed = row.with(at, { ...block, end });
    return after && end > after.start ? trimmed.with(at + 1, { ...after, start: end }) : trimmed;
  }
  const start = tidyTime(clamp(frame, before ? before.end - giveOf(before, rolls) : 0, block.end - shortest));
  const trimmed = row.with(at, { ...block, start });
  const follows = before && (start < before.end || (rolls && block.start - before.end <= TOUCHING));
  return follows ? trimmed.with(at - 1, { ...before, end: start }) : trimmed;
}
