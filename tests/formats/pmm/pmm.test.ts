import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPmm } from '../../../formats/pmm/read-pmm.ts';
import { ids, patched, refusal, u32, utf8 } from '../fixtures/bytes.ts';
import { NAMES, pmmBytes } from '../fixtures/pmm.ts';

const STAGE = { bones: ['b', 'b', 'b'], morphs: ['m', 'm', 'm', 'm'], ikBones: [0, 0] };
const options = { modelNames: (path) => (path.endsWith('.pmd') ? NAMES : STAGE) };
const brief = ({ name, keys }) => [name, ...keys.frames];

test.each([1, 2])('version %i holds the scene', (version) => {
  const { pmm, warnings } = readPmm(pmmBytes(version), options);
  expect(warnings).toEqual([]);
  const [miku] = pmm.models;
  expect(miku.bones.map(brief)).toEqual([
    ['センター', 0, 10, 20],
    [NAMES.bones[1], 0],
  ]);
  expect([miku.bones[0].keys.values[14], ...miku.bones[0].keys.curves.subarray(0, 5)]).toEqual([2, 1, 2, 3, 4, 5]);
  expect(miku.morphs.map(brief)).toEqual([
    ['あ', 0, 8],
    ['い', 0],
  ]);
  expect([...miku.visibility.flags, miku.ik[0].name, ...miku.ik[0].keys.flags]).toEqual([1, 0, NAMES.bones[1], 1, 0]);
  expect([...pmm.camera.values.subarray(8)]).toEqual([1, 2, 3, 4, 5, 6, -20, 30]);
  expect(pmm).toMatchObject({
    outputSize: { width: 1280, height: 720 },
    models: [
      { slot: 0, name: 'ミク', drawOrder: 1, additive: false, edgeScale: 1 },
      { slot: 3, name: '舞台', drawOrder: 4, additive: true, edgeScale: 4 },
    ],
    cameraFollows: [{ model: -1 }, { model: 0, bone: 1 }],
    accessories: [
      {
        path: 'negi.x',
        additive: true,
        keys: [{ visible: true, opacity: 0.75, parent: { model: 0, bone: 1 }, scale: 2 }],
      },
    ],
    currentFrame: 12,
    soundPath: 'C:\\歌.wav',
    groundShadow: { enabled: true, brightness: 0.5, translucent: false },
    physics: { mode: 1 },
    gravity: [{ acceleration: 5, noise: 10 }],
    shadow: { flags: Uint8Array.of(2) },
    edgeColor: [1, 0, 0.2],
  });
  expect(pmm.loop).toEqual({ enabled: true, end: 90 });
  expect(pmm.background).toEqual({ black: true, image: { path: 'sky.png', offset: [4, 5], scale: 2 } });
  expect(pmm.models.map(({ path }) => path)).toEqual(['C:\\MMD\\UserFile\\Model\\表.pmd', 'D:\\stage.pmx']);
});

test('version 2 adds physics switches and outside parents', () => {
  const [miku] = readPmm(pmmBytes(2)).pmm.models;
  expect([...miku.bones[0].keys.flags]).toEqual([0, 0, 0x63, 0x0f, 0, 0]);
  expect(miku.outsideParents).toMatchObject([{ bone: 0, keys: [{ model: -1 }, { frame: 15, model: 3, bone: 2 }] }]);
});

test('version 1 is walked without its models, whatever their counts', () => {
  const counts = fc.record({ bones: fc.integer({ min: 1, max: 40 }), morphs: fc.nat(40), chains: fc.nat(30) });
  const property = fc.property(counts, (still) => {
    const { pmm, warnings } = readPmm(pmmBytes(1, { still }));
    const { bones, morphs, ik } = pmm.models[1];
    expect({ bones: bones.length, morphs: morphs.length, chains: ik.length }).toEqual(still);
    expect(ids(warnings)).toEqual(['pmm.unnamed', 'pmm.unnamed']);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test('version 1 warns of a model that has changed since', () => {
  expect(ids(readPmm(pmmBytes(1), { modelNames: () => NAMES }).warnings)).toEqual(['pmm.modelChanged']);
});

test('keys linked in a circle are read once', () => {
  const bytes = pmmBytes(2);
  const lastKey = Buffer.from(bytes).indexOf(u32(1006, 20, 1003, 0));
  const { pmm, warnings } = readPmm(patched(bytes, lastKey + 12, u32(1003)));
  expect([[...pmm.models[0].bones[0].keys.frames], ids(warnings)]).toEqual([[0, 10, 20], ['pmm.brokenLinks']]);
});

test('a cut in the settings is a warning, and one in the keys is refused', () => {
  expect(ids(readPmm(pmmBytes(2).slice(0, -50)).warnings)).toEqual(['pmm.settingsCutOff']);
  expect(refusal(() => readPmm(pmmBytes(2).slice(0, 600))).text).toMatch(/cut off/);
  expect(refusal(() => readPmm(pmmBytes(1).slice(0, 600))).text).toMatch(/cut off/);
  expect(refusal(() => readPmm(patched(pmmBytes(2), 20, utf8('0003')))).id).toBe('pmm.version');
});
