import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortKeys } from '../../../../engine/document/sort-keys.ts';
import { groupKeys } from '../../../../engine/files/vmd/group-keys.ts';
import { clipsFromVmd, readMotion } from '../../../../engine/files/vmd/vmd-to-clips.ts';
import { readVmd } from '../../../../formats/vmd/read-vmd.ts';
import { allocateKeys, emptyVmd, KEY_LAYOUTS } from '../../../../formats/vmd/vmd.ts';
import { writeVmd } from '../../../../formats/vmd/write-vmd.ts';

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
    expect(groupKeys(layout, { ...keys, tracks, names })).toEqual(sortKeys(layout, keys, tracks, 4));
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('reading a file straight into tracks agrees with reading it as stored', () => {
  const record = fc.record({
    track: fc.nat(3),
    frame: fc.oneof({ arbitrary: fc.nat(200), weight: 30 }, fc.nat(1_100_000)),
  });
  const orders = fc.constantFrom(
    () => 0,
    (a, b) => a.frame - b.frame,
    (a, b) => a.track - b.track || a.frame - b.frame,
  );
  const property = fc.property(fc.array(record, { size: 'medium' }), orders, (records, order) => {
    records.sort(order);
    const keys = allocateKeys(KEY_LAYOUTS.bone, records.length);
    keys.frames.set(records.map(({ frame }) => frame));
    for (const column of [keys.values, keys.curves, keys.flags]) column.set([...column.keys()]);
    const names = [65, 66, 67, 68].map((name) => Uint8Array.of(name));
    const bytes = writeVmd({
      ...emptyVmd(),
      bones: { ...keys, names, tracks: Uint32Array.from(records, ({ track }) => track) },
    });
    expect(readMotion(bytes)).toEqual(clipsFromVmd(readVmd(bytes).vmd));
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
});
