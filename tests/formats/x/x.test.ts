import { expect, test } from 'vitest';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { readVac } from '../../../formats/x/read-vac.ts';
import { readX } from '../../../formats/x/read-x.ts';
import { binaryX, compressedX } from '../fixtures/binary-x.ts';
import { ids, join, patched, refusal, u16, utf8 } from '../fixtures/bytes.ts';
import { flawsOf } from '../fixtures/model-flaws.ts';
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
  expect([repaired.model.indices.length, ids(repaired.warnings)]).toEqual([3, ['x.nonFinite', 'x.badFaces']]);
  expect(repaired.warnings[0].text).toMatch(/vertices.*line 2/);
});

test('invalid normals, and UVs without a texture, are repaired in silence', () => {
  const children = 'MeshNormals { 1; -1.#IND00;-1.#IND00;-1.#IND00;; 1; 3;0,0,0;; } MeshTextureCoords { 1; nan;0;; } }';
  expect(fromBody(TRIANGLE.replace('}', children))).toEqual(fromBody(TRIANGLE));
});

test.each([
  ['binary', binaryX()],
  ['binary with 64-bit floats', binaryX(64)],
  ['binary with junk after it', join(binaryX(), utf8('junk'))],
  ['compressed binary', compressedX(binaryX(64))],
  ['compressed text', compressedX(encodeCp932(X_TEXT))],
])('%s gives the same model as text', (_, bytes) => expect(readX(bytes)).toEqual({ model, warnings }));

test('binary and compressed files that are cut off, or state other sizes, are refused', () => {
  const packed = compressedX(binaryX());
  expect([binaryX(), packed].map((bytes) => refusal(() => readX(bytes.slice(0, -9))).id)).toEqual([
    'x.cutOff',
    'x.cutOff',
  ]);
  for (const size of [199, 201]) expect(refusal(() => readX(patched(packed, 20, u16(size)))).id).toBe('x.badPacking');
  const block = join(u16(0xffff, 2), utf8('CK'));
  expect(refusal(() => readX(join(packed.slice(0, 20), ...Array(9000).fill(block)))).id).toBe('binary.tooLarge');
});

test('blocks nest 256 deep and no deeper', () => {
  const nested = (frames) => `${'Frame {'.repeat(frames)}${TRIANGLE}${'}'.repeat(frames)}`;
  expect(fromBody(nested(255)).model.indices).toHaveLength(3);
  expect(refusal(() => fromBody(nested(256))).id).toBe('x.tooDeep');
  expect(refusal(() => fromBody('{'.repeat(1e6))).id).toBe('x.tooDeep');
});

test.each([
  ['xof 0303bin 0032', 'x.noMesh'],
  ['xof 0303tzip0032', 'x.badPacking'],
  ['xof 0303bzip0032', 'x.badPacking'],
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
