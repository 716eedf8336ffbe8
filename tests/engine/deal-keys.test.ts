import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortKeys } from '../../engine/document/sort-keys.ts';
import { dealKeys } from '../../engine/io/deal-keys.ts';
import { allocateKeys, KEY_LAYOUTS } from '../../formats/vmd/vmd.ts';

test('dealing agrees with sorting, whether or not the keys come in order', () => {
  const record = fc.record({
    track: fc.nat(3),
    frame: fc.oneof({ arbitrary: fc.nat(40), weight: 30 }, fc.nat(1_100_000)),
  });
  const layouts = fc.constantFrom(KEY_LAYOUTS.bone, KEY_LAYOUTS.morph);
  const property = fc.property(layouts, fc.array(record), fc.boolean(), (layout, records, inOrder) => {
    if (inOrder) records.sort((a, b) => a.frame - b.frame);
    const keys = allocateKeys(layout, records.length);
    keys.frames.set(records.map(({ frame }) => frame));
    for (const column of [keys.values, keys.curves, keys.flags]) column.set([...column.keys()]);
    const tracks = Uint32Array.from(records, ({ track }) => track);
    const names = [0, 1, 2, 3].map((name) => Uint8Array.of(name));
    expect(dealKeys(layout, { ...keys, tracks, names })).toEqual(sortKeys(layout, keys, tracks, 4));
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});
