import fc from 'fast-check';
import { expect, test } from 'vitest';
import { touches, uniteRanges } from '../../../../engine/document/ranges.ts';
import { KeyCells } from '../../../../renderer/features/timeline/key-cells.ts';
import { morphKey, trackWith } from '../../../support/scenes.ts';

test('a cell is filled exactly when a wanted key lies in it', () => {
  const frame = fc.nat(900);
  const track = fc.uniqueArray(frame, { maxLength: 400, size: 'max' }).map((frames) => frames.sort((a, b) => a - b));
  const ranges = fc.array(fc.tuple(frame, fc.nat(300))).map((all) =>
    uniteRanges(
      [],
      all.map(([at, length]) => [at, at + length]),
    ),
  );
  const property = fc.property(
    fc.array(track, { maxLength: 3 }),
    ranges,
    frame,
    frame,
    fc.integer({ min: 1, max: 40 }),
    (tracks, wanted, first, length, size) => {
      const cells = new KeyCells(first, first + length, size);
      for (const frames of tracks)
        cells.add(
          trackWith(
            'morph',
            'a',
            frames.map((at) => morphKey(at, 0)),
          ),
          wanted,
        );
      const cellOf = (at) => Math.floor(at / size);
      const shown = tracks
        .flat()
        .filter((at) => touches(wanted, at) && cellOf(at) >= cellOf(first) && cellOf(at) <= cellOf(first + length));
      const found = [...cells.frames].filter((at) => at >= 0);
      expect(found.map(cellOf)).toEqual([...new Set(shown.map(cellOf))].sort((a, b) => a - b));
      expect(shown).toEqual(expect.arrayContaining(found));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});
