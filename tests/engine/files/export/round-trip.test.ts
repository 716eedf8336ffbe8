import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectClips } from '../../../../engine/document/selection.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { f32, field, hex, join, u8, u32 } from '../../../formats/fixtures/bytes.ts';
import { boneRecord, header, morphRecord, section } from '../../../formats/fixtures/vmd.ts';
import { corpusBytes, corpusJson, hasCorpus } from '../../../support/corpus.ts';
import { bone, tinyModel } from '../../../support/models.ts';
import { boneAt, cameraKey, edited, morphKey, openBytes, trackWith, vmdWith } from '../../../support/scenes.ts';
import { vmdRecords } from '../../../support/vmd-records.ts';

const CAMERA_NAME = '834a8381838981458fc696be';
const exported = ({ project, models }, options) => exportVmd(project, models, options);

async function expectEveryKeyToSurvive(bytes) {
  const scene = await openBytes({ 'in.vmd': bytes, 'model.pmx': writePmx(tinyModel()) });
  const wanted = vmdRecords(bytes).records;
  const hasCamera = [...wanted.keys()].some((key) => /^[234]/.test(key));
  for (const parts of [['all'], ['motion', 'morphs']]) {
    const files = [...parts, ...(hasCamera ? ['camera'] : [])].map((tracks) => exported(scene, { tracks }).bytes);
    const got = files.map(vmdRecords);
    expect(new Map(got.flatMap(({ records }) => [...records]))).toEqual(wanted);
    expect(got.flatMap(({ order }) => order.flat())).toHaveLength(wanted.size);
    got.forEach(({ order, walked }, index) => {
      expect([order.length, walked]).toEqual([6, files[index].length]);
      for (const frames of order) expect(frames).toEqual(frames.toSorted((a, b) => a - b));
    });
  }
}

const motions = hasCorpus
  ? corpusJson('expected/counts.json')
      .map(({ path }) => path)
      .filter((path) => path.endsWith('.vmd'))
  : [''];

test.skipIf(!hasCorpus).each(motions)('open then export changes no key of %s (needs the corpus)', (path) =>
  expectEveryKeyToSurvive(corpusBytes(path)),
);

test('open then export changes no key of any file', async () => {
  const bytes = (length, min = 0) => fc.uint8Array({ minLength: length, maxLength: length, min });
  const floats = (length) =>
    fc
      .array(fc.float({ noNaN: true, noDefaultInfinity: true }), { minLength: length, maxLength: length })
      .map((values) => f32(...values));
  const frame = fc.oneof(fc.nat(5), fc.nat(1_000_000)).map((value) => u32(value));
  const odd = ['8790', '81e0', '835a83', '835a84', '3f3f'].map((name) => field(hex(name), 15));
  const name = fc.oneof(fc.constantFrom(field('センター', 15, 0xfd), field('', 15), ...odd), bytes(15, 0x20));
  const many = (...parts) =>
    fc
      .array(
        fc.tuple(...parts).map((record) => join(record)),
        { maxLength: 12 },
      )
      .map((records) => section(...records));
  const switches = fc.subarray(['左足ＩＫ', '右足ＩＫ'], { minLength: 2 }).chain((names) =>
    bytes(2).map((on) =>
      join(
        u32(2),
        names.map((each, index) => [field(each, 20), u8(on[index] & 1)]),
      ),
    ),
  );
  const file = fc.tuple(
    many(name, frame, floats(7), bytes(64)),
    many(name, frame, floats(1)),
    many(
      frame,
      floats(7),
      bytes(24),
      fc.nat(200).map((fov) => u32(fov)),
      bytes(1),
    ),
    many(frame, floats(6)),
    many(frame, bytes(1), floats(1)),
    many(frame, bytes(1), switches),
  );
  await fc.assert(
    fc.asyncProperty(file, (sections) => expectEveryKeyToSurvive(join(header(), sections))),
    { seed: 2, numRuns: 60 },
  );
});

test('a name with filler after its NUL binds, and is exported zero-padded', async () => {
  const motion = join(header(), section(join(field('センター', 15, 0xfd), boneRecord('', 0).subarray(15))));
  const scene = await openBytes({ 'm.pmx': writePmx(tinyModel()), 'm.vmd': motion });
  expect(boneAt(scene, 0, 0).position).toEqual([1, 2, 3]);
  expect(exported(scene).bytes.subarray(54, 69)).toEqual(field('センター', 15));
});

test('a name cut inside a character binds, keeps its bytes, and is warned about', async () => {
  const name = '右側前方補助回転骨'.slice(0, 8);
  const cut = field(name, 16).subarray(0, 15);
  const scene = await openBytes({
    'm.pmx': writePmx(tinyModel({ bones: [bone(name)] })),
    'm.vmd': join(header(), section(boneRecord(cut, 0))),
  });
  expect(boneAt(scene, 0, 0).position).toEqual([1, 2, 3]);
  const { bytes, warnings } = exported(scene);
  expect(bytes.subarray(54, 69)).toEqual(cut);
  expect(warnings.map(({ text }) => text)).toEqual([expect.stringMatching(`${name}.*MMD may ignore its keys`)]);
});

test('names in GBK bind, and keep their bytes', async () => {
  const motion = join(header(), section(boneRecord(hex('a5bba5f3a5bfa960'), 0)));
  const scene = await openBytes({ 'm.pmx': writePmx(tinyModel()), 'm.vmd': motion });
  expect(boneAt(scene, 0, 0).position).toEqual([1, 2, 3]);
  expect(vmdRecords(exported(scene).bytes).records).toEqual(vmdRecords(motion).records);
});

test('camera keys under any model name export as a camera, and model keys never do', async () => {
  const mixed = vmdWith(trackWith('camera', '', [cameraKey(0)]), trackWith('morph', 'あ', [morphKey(0, 1)]));
  mixed.set(field('カメラ・照明', 20), 30);
  const both = await openBytes({ 'camera.vmd': mixed });
  expect(vmdRecords(exported(both).bytes).modelName).not.toBe(CAMERA_NAME);
  const alone = await openBytes({ 'a.vmd': vmdWith(trackWith('camera', '', [cameraKey(0)])) });
  expect(vmdRecords(exported(alone).bytes)).toMatchObject({ modelName: CAMERA_NAME, order: [[], [], [0], [], [], []] });
});

test('an empty half is a valid file, and an empty camera is an error', async () => {
  const scene = await openBytes({ 'a.vmd': join(header(), section(boneRecord('頭', 0))) });
  expect(exported(scene, { tracks: 'morphs' }).bytes).toHaveLength(50 + 6 * 4);
  expect(() => exported(scene, { tracks: 'camera' })).toThrow('no camera');
});

test("editing a key's curve leaves its physics off and its other curves alone", async () => {
  const scene = await openBytes({ 'a.vmd': join(header(), section(boneRecord('髪', 0, { physics: [0x63, 0x0f] }))) });
  const before = exported(scene).bytes.subarray(54 + 47, 54 + 111);
  const after = exported(
    edited(scene, 'keys.curve', { kind: 'bone', channel: 2, curve: [1, 2, 3, 4] }, selectClips(scene.project)),
  ).bytes.subarray(54 + 47);
  const channel = (block, index) => [0, 4, 8, 12].map((offset) => block[16 * index + offset]);
  expect([after[2], after[3]]).toEqual([0x63, 0x0f]);
  expect([0, 1, 2, 3].map((index) => channel(after, index))).toEqual([
    channel(before, 0),
    channel(before, 1),
    [1, 2, 3, 4],
    channel(before, 3),
  ]);
});

test.each([
  [20_000, 0],
  [20_001, 1],
])('%i morph keys export whole, with %i warnings', async (count, warningCount) => {
  const records = Array.from({ length: count }, (_, frame) => morphRecord('あ', frame, frame % 2));
  const { bytes, warnings } = exported(await openBytes({ 'a.vmd': join(header(), u32(0, count), records) }));
  expect(vmdRecords(bytes).order[1]).toHaveLength(count);
  expect(warnings.map(({ id }) => id)).toEqual(Array(warningCount).fill('check.overMorphLimit'));
});

test('a key past frame 1,000,000 is dropped with a warning, and the rest opens', async () => {
  const scene = await openBytes({
    'a.vmd': join(
      header(),
      u32(0),
      section(...[1_000_000, 1_000_001, 0xffff_ffff, 3].map((frame) => morphRecord('あ', frame, 1))),
    ),
  });
  expect(vmdRecords(exported(scene).bytes).order[1]).toEqual([3, 1_000_000]);
  expect(scene.project.notices).toMatchObject([
    { code: 'damaged-file', file: 'a.vmd', message: { values: { count: 2 } } },
  ]);
});
