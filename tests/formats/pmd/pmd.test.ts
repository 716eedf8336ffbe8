import { expect, test } from 'vitest';
import { readPmd } from '../../../formats/pmd/read-pmd.ts';
import { BoneFlag, MaterialFlag } from '../../../formats/pmx/model.ts';
import { hex, join, refusal } from '../fixtures/bytes.ts';
import { pmdParts } from '../fixtures/pmd.ts';

const { model, warnings } = readPmd(join(pmdParts()));

test('vertices are blended by percent, and have an edge unless they say otherwise', () => {
  expect(warnings).toEqual([]);
  expect([...model.vertices.boneWeights.subarray(4, 8)]).toEqual([0.25, 0.75, 0, 0]);
  expect([...model.vertices.edgeScales]).toEqual([1, 0, 1]);
});

test('materials take their flags from their opacity, and their textures and toons from names', () => {
  const { groundShadow, castsShadow, receivesShadow, edge, twoSided } = MaterialFlag;
  const shadows = groundShadow | castsShadow | receivesShadow;
  expect(model.textures).toEqual(['a.bmp', 'b.spa', 'c.SPH', 'own.bmp']);
  expect(model.materials).toMatchObject([
    { flags: shadows | edge, texture: 0, sphereTexture: 1, sphereMode: 2, sharedToon: true, toon: 4 },
    { flags: groundShadow | twoSided, texture: -1, sphereTexture: 2, sphereMode: 1, sharedToon: false, toon: 3 },
    { flags: shadows | twoSided, texture: -1, sphereMode: 0, sharedToon: false, toon: -1 },
  ]);
});

test('bone types become layers, appends and axes', () => {
  expect(model.bones.map(({ layer }) => layer)).toEqual([0, 0, 0, 1, 1, 2, 0, 0]);
  expect(model.bones.map(({ flags }) => Number((flags & BoneFlag.visible) > 0))).toEqual([1, 1, 0, 1, 0, 1, 1, 0]);
  expect(model.bones.slice(5)).toMatchObject([
    { append: { source: 1, ratio: 1 } },
    { fixedAxis: [0, -1, 0] },
    { append: { source: 6, ratio: 0.5 }, tail: -1 },
  ]);
});

test('one IK bone owns two chains, in list order, and only the knee is limited', () => {
  const limits = { min: [expect.closeTo(-Math.PI), 0, 0], max: [expect.closeTo(-0.008727, 5), 0, 0] };
  expect(model.ikChains).toEqual([
    { bone: 3, ik: { effector: 2, iterations: 40, limitAngle: 2, links: [{ bone: 1, limits }, { bone: 0 }] } },
    { bone: 3, ik: { effector: 1, iterations: 40, limitAngle: 2, links: [{ bone: 0 }] } },
  ]);
  expect(model.bones[3].ik).toEqual(model.ikChains[0].ik);
});

test('morphs point through the base, which is dropped', () => {
  expect(model.morphs).toMatchObject([{ name: 'smile', englishName: 'smile E', vertices: Uint32Array.of(2) }]);
  expect(model.displayGroups).toMatchObject([
    { name: 'Root', items: [{ kind: 'bone', index: 0 }] },
    { name: '表情', items: [{ kind: 'morph', index: 0 }] },
    { name: 'legs', items: [{ kind: 'bone', index: 1 }] },
  ]);
});

test('a body is placed from its bone, and a joint is not', () => {
  expect(model.rigidBodies).toMatchObject([{ bone: 1, group: 2, mask: 7, shape: 1, position: [1, 6, 0], mode: 1 }]);
  expect(model.joints).toMatchObject([{ position: [1, 2, 3] }]);
});

test('a file that is cut off in its physics opens with a warning', () => {
  const cut = readPmd(join(pmdParts()).slice(0, -30));
  expect([cut.model.bones, cut.model.joints, cut.warnings]).toMatchObject([model.bones, [], [{ id: 'pmx.cutOff' }]]);
});

test.each([1, 2, 3])('a file may end after part %i, but not inside it', (parts) => {
  const bytes = join(pmdParts().slice(0, parts));
  const short = readPmd(bytes).model;
  expect([short.bones.length, short.joints.length, short.materials[0].toon]).toEqual([8, 0, parts < 3 ? 0 : 4]);
  expect(refusal(() => readPmd(bytes.slice(0, -1))).text).toMatch(/cut off/);
});

test('names saved on Chinese Windows are recognised, knees and all', () => {
  const bytes = join(pmdParts(hex('a5bb a5f3 a5bf a960'), hex('d7f3 a4d2 a4b6')));
  expect(readPmd(bytes).model).toEqual(model);
  expect(readPmd(bytes, { encoding: 'cp932' }).model.bones[0].name).not.toBe('センター');
});
