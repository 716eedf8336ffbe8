import { expect, test } from 'vitest';
import { columnsOf, viewKeys } from '../../../engine/document/columns.ts';
import { TRACK_LAYOUTS } from '../../../engine/document/track-kinds.ts';
import { seededRandom } from '../../../engine/math/random.ts';
import { wholeBytes } from '../../../formats/binary/file-bytes.ts';
import { emptyVmd } from '../../../formats/vmd/vmd.ts';
import { vmdParts, writeVmd } from '../../../formats/vmd/write-vmd.ts';

const HEADER = emptyVmd(Uint8Array.of(66));

test.each([
  ['no keys', 0, 0, 1],
  ['one key', 1, 1, 1],
  ['sparse tracks', 5, 300, 3000],
  ['more keys than one part holds', 30, 2500, 2],
  ['more keys on one frame than one part holds', 33_000, 1, 1],
])(
  'a VMD of %s, written in parts from tracks, is that of the same keys sorted by frame',
  (_, trackCount, keyCount, gap) => {
    const random = seededRandom(7);
    const keysOfTracks = Array.from({ length: trackCount }, (_, track) => {
      let frame = -1;
      return Array.from({ length: keyCount }, (_, key) => {
        frame += 1 + Math.floor(random() * gap);
        return { frame, track, values: [track, key, random(), 0, 0, 0, 1], flags: [key % 2, 0] };
      });
    });
    const names = keysOfTracks.map((_, track) => new TextEncoder().encode(`bone ${track}`));
    const tracks = keysOfTracks.map((keys, track) => {
      const [columns, cut] = [columnsOf('bone', keys), Math.ceil(random() * keyCount)];
      const chunks = [
        viewKeys(TRACK_LAYOUTS.bone, columns, 0, cut),
        viewKeys(TRACK_LAYOUTS.bone, columns, cut, keyCount),
      ];
      return { name: names[track], chunks: chunks.filter(({ frames }) => frames.length > 0) };
    });
    const sorted = keysOfTracks.flat().sort((a, b) => a.frame - b.frame);
    const bones = { ...columnsOf('bone', sorted), names, tracks: Uint32Array.from(sorted, ({ track }) => track) };
    const file = vmdParts(HEADER, tracks);
    expect(Buffer.compare(wholeBytes(file), writeVmd({ ...HEADER, bones }))).toBe(0);
    expect(Math.max(...Array.from(file.parts(), ({ length }) => length))).toBeLessThan(4e6);
  },
);
