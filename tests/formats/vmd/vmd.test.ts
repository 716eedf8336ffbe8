import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeCp932, encodeCp932 } from '../../../formats/text/cp932.ts';
import { readVmd } from '../../../formats/vmd/read-vmd.ts';
import { emptyVmd, KEY_LAYOUTS } from '../../../formats/vmd/vmd.ts';
import { writeVmd } from '../../../formats/vmd/write-vmd.ts';
import { f32, field, ids, join, patched, refusal, u8, u32, utf8, zeros } from '../fixtures/bytes.ts';
import { BONE_CURVES, boneRecord, FULL_VMD, header, morphRecord, SECTIONS, section } from '../fixtures/vmd.ts';

const counts = ({ bones, morphs, camera, light, shadow, properties }) => [
  ...[bones, morphs, camera, light, shadow].map(({ frames }) => frames.length),
  properties.length,
];

test('reads all six sections in file order, with repeats', () => {
  const { vmd, warnings } = readVmd(FULL_VMD);
  expect(warnings).toEqual([]);
  expect(vmd.bones.names.map(decodeCp932)).toEqual(['センター', '頭']);
  expect([...vmd.bones.tracks, ...vmd.bones.frames]).toEqual([0, 1, 0, 30, 5, 30]);
  expect([...vmd.morphs.values]).toEqual([1.5, -0]);
  expect([...vmd.camera.values, ...vmd.camera.flags]).toEqual([1, 2, 3, 0.25, 7.5, -1, -45, 30, 1]);
  expect([...vmd.camera.curves.subarray(0, 8)]).toEqual([0, 2, 1, 3, 4, 6, 5, 7]);
  expect([...vmd.light.values]).toEqual([0.5, 0.25, 1, -0.5, -1, 0.5]);
  expect([...vmd.shadow.flags, ...vmd.shadow.values]).toEqual([2, 0.0625]);
  expect(vmd.properties[0]).toMatchObject({ frame: 8, visible: 0, ik: [{ enabled: 0 }, { enabled: 1 }] });
  expect(writeVmd(vmd)).toEqual(FULL_VMD);
});

test('the physics switch and the Z and rotation curves do not disturb each other', () => {
  const { vmd } = readVmd(FULL_VMD);
  expect([...vmd.bones.curves.subarray(0, 16)]).toEqual(BONE_CURVES);
  vmd.bones.curves.fill(64, 8, 16);
  const { bones } = readVmd(writeVmd(vmd)).vmd;
  expect([...bones.flags.subarray(0, 4)]).toEqual([0x63, 0x0f, 0, 0]);
  expect([...bones.curves.subarray(0, 16)]).toEqual([...BONE_CURVES.slice(0, 8), ...Array(8).fill(64)]);
});

test.each([1, 2, 3, 4, 5])('a file that ends after section %i opens, and is written with six counts', (last) => {
  const bytes = join(header(), SECTIONS.slice(0, last));
  const { vmd, warnings } = readVmd(bytes);
  expect(warnings).toEqual([]);
  expect(writeVmd(vmd)).toEqual(join(bytes, zeros(4 * (6 - last))));
});

test('filler after a name is no part of it, and is written as zeros', () => {
  const records = (filler) => section(boneRecord(field('センター', 15, filler), 0), boneRecord('センター', 1));
  const { vmd } = readVmd(join(header(), records(0xfd)));
  expect(vmd.bones.names).toEqual([encodeCp932('センター')]);
  expect(writeVmd(vmd)).toEqual(join(header(), records(0), zeros(20)));
});

test('a name cut inside a character keeps its bytes', () => {
  const name = encodeCp932('左手親指先端補助').slice(0, 15);
  const bytes = join(header(), section(boneRecord(name, 0)), zeros(20));
  expect(readVmd(bytes).vmd.bones.names).toEqual([name]);
  expect(writeVmd(readVmd(bytes).vmd)).toEqual(bytes);
});

test('20,001 morph keys on 5,000 tracks, and a stray frame, survive whole', () => {
  const records = Array.from({ length: 20_001 }, (_, i) => morphRecord(`m${i % 5000}`, i === 7 ? 4e9 : i, 1));
  const bytes = join(header(), u32(0, records.length), records, zeros(16));
  const { vmd } = readVmd(bytes);
  expect(vmd.morphs.names).toHaveLength(5000);
  expect(Buffer.compare(writeVmd(vmd), bytes)).toBe(0);
});

test('the old header has a short name and short camera records', () => {
  const camera = join(u32(3), f32(-30, 1, 2, 3, 4, 5, 6), u8(1, 2, 3, 4));
  const { vmd } = readVmd(join(header('Vocaloid Motion Data file', 10), u32(0, 0), section(camera), SECTIONS[3]));
  expect(counts(vmd)).toEqual([0, 0, 1, 1, 0, 0]);
  expect([...vmd.camera.values]).toEqual([1, 2, 3, 4, 5, 6, -30, 45]);
  expect([...vmd.camera.curves]).toEqual(Array(6).fill([1, 3, 2, 4]).flat());
});

test('a signature without its version has the usual layout', () => {
  expect(readVmd(join(header('Vocaloid Motion Data'), SECTIONS))).toEqual(readVmd(FULL_VMD));
});

test.each([
  ['bone keys', join(header(), patched(SECTIONS[0], 0, u32(-1))), [3, 0, 0, 0, 0, 0], 'vmd.cutOff'],
  ['morph keys', join(header(), SECTIONS[0], SECTIONS[1].slice(0, -1)), [3, 1, 0, 0, 0, 0], 'vmd.cutOff'],
  ['lights alone', join(header(), zeros(12), patched(SECTIONS[3], 0, u32(9))), [0, 0, 0, 1, 0, 0], 'vmd.cutOff'],
  ['lights after bones', join(header(), SECTIONS[0], u32(0, 0, 9), zeros(60)), [3, 0, 0, 0, 0, 0], 'vmd.junkTail'],
  ['shadows after bones', join(header(), SECTIONS[0], u32(0, 0, 0, 99), zeros(60)), [3, 0, 0, 0, 0, 0], 'vmd.junkTail'],
  ['IK switches', FULL_VMD.slice(0, -1), [3, 2, 1, 1, 1, 0], 'vmd.cutOff'],
])('an overrun in the %s', (_, bytes, kept, id) => {
  const { vmd, warnings } = readVmd(bytes);
  expect([counts(vmd), ids(warnings)]).toEqual([kept, [id]]);
});

test('values that are not finite become 0, with one warning', () => {
  const values = [Number.NaN, 2, -Infinity, 0, 0, 0, 1];
  const bytes = join(header(), section(boneRecord('頭', 0, { values })), section(morphRecord('あ', 0, Infinity)));
  const { vmd, warnings } = readVmd(bytes);
  expect([...vmd.bones.values, ...vmd.morphs.values]).toEqual([0, 2, 0, 0, 0, 0, 1, 0]);
  expect(warnings).toMatchObject([{ id: 'binary.nonFinite', values: { count: 3 } }]);
});

test('what has no sound header is refused', () => {
  expect(refusal(() => readVmd(zeros(0))).id).toBe('binary.empty');
  expect(refusal(() => readVmd(utf8('Vocaloid Pose Data file'))).id).toBe('vmd.notVmd');
  expect(refusal(() => readVmd(header())).id).toBe('binary.cutOff');
});

test('what is read shares no memory with the file, even a Buffer at an odd offset', () => {
  const buffer = Buffer.from(join(u8(0), FULL_VMD)).subarray(1);
  const { vmd } = readVmd(buffer);
  buffer.fill(0);
  expect(writeVmd(vmd)).toEqual(FULL_VMD);
});

test('any keys survive a round trip bit for bit', () => {
  const sized = (length) => ({ minLength: length, maxLength: length });
  const keys = (layout, count) =>
    fc.record({
      frames: fc.uint32Array(sized(count)),
      values: fc.float32Array({ ...sized(count * layout.values), noNaN: true, noDefaultInfinity: true }),
      curves: fc.uint8Array(sized(count * layout.curves)),
      flags: fc.uint8Array(sized(count * layout.flags)),
    });
  const names = fc.uniqueArray(fc.uint8Array({ min: 1, maxLength: 15, size: 'max' }), {
    ...sized(3),
    selector: String,
  });
  const columns = fc.record(
    Object.fromEntries(
      ['bone', 'morph', 'camera', 'light', 'shadow'].map((kind) => [kind, keys(KEY_LAYOUTS[kind], 4)]),
    ),
  );
  const property = fc.property(columns, names, fc.nat(179), ({ bone, morph, camera, light, shadow }, names, fov) => {
    for (let key = 0; key < 4; key++) camera.values[key * 8 + 7] = fov;
    const tracks = { names, tracks: Uint32Array.of(0, 1, 0, 2) };
    const vmd = {
      ...emptyVmd(names[0]),
      bones: { ...bone, ...tracks },
      morphs: { ...morph, ...tracks },
      camera,
      light,
      shadow,
    };
    expect(readVmd(writeVmd(vmd))).toEqual({ vmd, warnings: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
