import { expect, test } from 'vitest';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { readVac } from '../../../formats/x/read-vac.ts';
import { readX } from '../../../formats/x/read-x.ts';
import { ids, refusal, utf8 } from '../fixtures/bytes.ts';
import { flawsOf } from '../fixtures/soundness.ts';
import { VAC_TEXT, X_TEXT } from '../fixtures/text-files.ts';

const { model, warnings } = readX(encodeCp932(X_TEXT));
const fromBody = (body) => readX(utf8(`xof 0302txt 0064\n${body}`));
const TRIANGLE = 'Mesh { 3; 0;0;0;, 0;1;0;, 1;0;0;; 1; 3;0,1,2;; }';

test('frames are baked in, inner first, and then the tenfold scale', () => {
  expect([warnings, flawsOf(model), model.bones.length]).toEqual([[], [], 1]);
  expect([...model.vertices.positions.subarray(0, 12)]).toEqual([20, 0, 30, 20, 10, 30, 40, 10, 30, 40, 0, 30]);
  expect([...model.vertices.uvs.subarray(0, 4)]).toEqual([0, 1, 0, 0]);
});

test('a corner with a normal of its own becomes a vertex, and stretching keeps normals upright', () => {
  expect(model.vertices.count).toBe(5);
  expect([...model.vertices.normals.subarray(12)]).toEqual([1, 2, 0].map((c) => expect.closeTo(c / Math.sqrt(5))));
});

test('polygons are fans, grouped by material, and a short material list repeats its last', () => {
  expect([...model.indices]).toEqual([4, 1, 2, 0, 2, 3, 0, 1, 2, 0, 2, 3]);
  expect(model.textures).toEqual(['tex\\表.bmp', 'shine.spa']);
  expect(model.materials).toMatchObject([
    { name: 'Red', diffuse: [1, 0, 0, 0.5], specularPower: 8, ambient: [0.5, 0, 0], sphereMode: 2, indexCount: 6 },
    { diffuse: [0, 0, 1, 1], texture: -1, toon: -1, indexCount: 6 },
  ]);
});

test('a bare mesh gets normals and a material', () => {
  const bare = fromBody(TRIANGLE).model;
  expect([...bare.vertices.normals.subarray(0, 3)]).toEqual([0, 0, -1]);
  expect(bare.materials).toMatchObject([{ diffuse: [1, 1, 1, 1], indexCount: 3 }]);
});

test('bad faces and NaN are repaired with a warning', () => {
  const repaired = fromBody('Mesh { 3; 1.#QNAN0;0;0;, 0;1;0;, 1;0;0;; 2; 3;0,1,2;, 3;0,1,7;; }');
  expect([repaired.model.indices.length, ids(repaired.warnings)]).toEqual([3, ['binary.nonFinite', 'x.badFaces']]);
});

test('blocks nest 256 deep and no deeper', () => {
  const nested = (frames) => `${'Frame {'.repeat(frames)}${TRIANGLE}${'}'.repeat(frames)}`;
  expect(fromBody(nested(255)).model.indices).toHaveLength(3);
  expect(refusal(() => fromBody(nested(256))).id).toBe('x.tooDeep');
  expect(refusal(() => fromBody('{'.repeat(1e6))).id).toBe('x.tooDeep');
});

test.each([
  ['xof 0303bin 0032', 'x.binary'],
  ['xof 0303tzip0032', 'x.compressed'],
  ['xof 0303bzip0032', 'x.compressed'],
  ['solid cube', 'x.notX'],
  ['xof 0303txt 0032', 'x.noMesh'],
  ['xof 0303txt 0032 Mesh { 2000000000; 0;0;0; }', 'x.badCount'],
  ['xof 0303txt 0032 Mesh { 1; 0;zero;0; }', 'x.badNumber'],
  [X_TEXT.slice(0, -4), 'x.cutOff'],
])('refusal %#', (text, id) => expect(refusal(() => readX(utf8(text))).id).toBe(id));

test('a .vac places its accessory, in radians', () => {
  expect(readVac(encodeCp932(VAC_TEXT))).toEqual({
    ...{ name: 'ネギ', file: 'ねぎ.x', scale: 1.5, position: [-0.5, -1, 0] },
    ...{ rotation: [Math.PI / 2, 0, -Math.PI], parentBone: '右手首', shadow: true },
  });
  expect(readVac(utf8('a\na.x\n1\n0,0,0\n0,0,0')).parentBone).toBe('');
  expect(refusal(() => readVac(utf8('a\na.x\n1\n0,0\n0,0,0'))).values).toMatchObject({ line: 4, found: '0,0' });
  expect(refusal(() => readVac(utf8('just a note'))).id).toBe('x.vacNoFile');
});
