import fc from 'fast-check';
import { expect, test } from 'vitest';
import { putKey, putKeys, removeKeys } from '../../../engine/document/change-keys.ts';
import { columnsOf } from '../../../engine/document/columns.ts';
import { countKeysIn, keyAfter, keyAtOrBefore, keysIn } from '../../../engine/document/find-keys.ts';
import { subtractRanges, touches, uniteRanges } from '../../../engine/document/ranges.ts';
import { CHUNK_KEYS, emptyTrack } from '../../../engine/document/track.ts';
import { KeyCells } from '../../../renderer/features/timeline/key-cells.ts';
import { morphKey, trackWith } from '../../support/scenes.ts';

const frame = fc.nat(900);
const ranges = fc.array(fc.tuple(frame, fc.nat(200)), { maxLength: 4 }).map((spans) =>
  uniteRanges(
    spans.map(([first, length]) => [first, first + length]),
    [],
  ),
);
const frames = fc.uniqueArray(frame, { maxLength: 400, size: 'max' }).map((list) => list.sort((a, b) => a - b));

test('putting and removing keys agrees with a plain map', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(frames, ranges), { maxLength: 5 }), ranges, frame, (steps, asked, at) => {
      let track = emptyTrack('morph');
      const plain = new Map();
      steps.forEach(([added, removed], step) => {
        track = removeKeys(
          putKeys(
            track,
            columnsOf(
              'morph',
              added.map((each) => morphKey(each, step)),
            ),
          ),
          removed,
        );
        for (const each of added) plain.set(each, step);
        for (const each of plain.keys())
          if (removed.some(([first, last]) => each >= first && each <= last)) plain.delete(each);
      });
      const sorted = [...plain.keys()].sort((a, b) => a - b);
      expect([[...keysIn(track).frames], [...keysIn(track).values]]).toEqual([
        sorted,
        sorted.map((each) => plain.get(each)),
      ]);
      expect(track.chunks.every((chunk) => chunk.frames.length > 0 && chunk.frames.length <= CHUNK_KEYS)).toBe(true);
      expect(countKeysIn(track, asked)).toBe(sorted.filter((each) => touches(asked, each)).length);
      expect([keyAtOrBefore(track, at)?.frame, keyAfter(track, at)?.frame]).toEqual([
        sorted.findLast((each) => each <= at),
        sorted.find((each) => each > at),
      ]);
    }),
    { seed: 3, numRuns: 150 },
  );
});

test('ranges unite and subtract as sets do', () => {
  fc.assert(
    fc.property(ranges, ranges, frame, (a, b, at) => {
      expect(touches(uniteRanges(a, b), at)).toBe(touches(a, at) || touches(b, at));
      expect(touches(subtractRanges(a, b), at)).toBe(touches(a, at) && !touches(b, at));
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('changing one key of 100,000 copies one chunk', () => {
  const track = trackWith(
    'morph',
    '',
    Array.from({ length: 100_000 }, (_, index) => morphKey(index, 0)),
  );
  const shared = new Set(track.chunks);
  expect(putKey(track, morphKey(54_321, 1)).chunks.filter((chunk) => !shared.has(chunk))).toHaveLength(1);
});

test("the timeline's cells hold a key exactly where there is one", () => {
  fc.assert(
    fc.property(
      fc.array(frames, { maxLength: 3 }),
      ranges,
      frame,
      fc.integer({ min: 1, max: 40 }),
      (lists, chosen, first, size) => {
        const cells = new KeyCells(first, first + 300, size);
        for (const list of lists)
          cells.add(
            trackWith(
              'morph',
              '',
              list.map((each) => morphKey(each, 0)),
            ),
            chosen,
          );
        const keys = lists.flat().filter((each) => touches(chosen, each));
        cells.frames.forEach((shown, cell) => {
          const inside = keys.filter((each) => Math.floor(each / size) === Math.floor(first / size) + cell);
          expect(inside.length === 0 ? [-1] : inside).toContain(shown);
        });
      },
    ),
    { seed: 5, numRuns: 150 },
  );
});
