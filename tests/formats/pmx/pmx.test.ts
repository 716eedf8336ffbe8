import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPmx } from '../../../formats/pmx/read-pmx.ts';
import { writePmx } from '../../../formats/pmx/write-pmx.ts';
import {
  bone,
  groupMorph,
  joint,
  material,
  rigidBody,
  tinyModel,
  vertexMorph,
  verticesAt,
} from '../../support/models.ts';
import { f32, ids, join, patched, refusal, u8, u32, utf8, zeros } from '../fixtures/bytes.ts';
import { allFinite, flawsOf } from '../fixtures/model-flaws.ts';
import { fullModel } from '../fixtures/pmx.ts';

const reread = (model) => readPmx(writePmx(model));

test('every feature of 2.1 survives a round trip', () => {
  expect(reread(fullModel())).toEqual({ model: fullModel(), warnings: [] });
});

test('the version is 2.0, which MMD opens, unless the model needs more', () => {
  expect(writePmx(tinyModel()).slice(4, 8)).toEqual(f32(2));
  expect(writePmx(fullModel()).slice(4, 8)).toEqual(f32(2.1));
});

test('any names and positions survive a round trip', () => {
  const number = fc.float({ noNaN: true, noDefaultInfinity: true });
  const point = fc.tuple(number, number, number);
  const property = fc.property(
    fc.string({ unit: 'binary' }),
    fc.array(point, { minLength: 3 }),
    fc.nat(4),
    (name, points, uvs) => {
      const bones = points.map((position, i) => bone(name + i, { position, parent: i - 1 }));
      const model = tinyModel({ name, comment: name, textures: [name], bones, vertices: verticesAt(points, uvs) });
      expect(reread(model)).toEqual({ model, warnings: [] });
    },
  );
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test.each([127, 128, 255, 256, 32_768, 65_535, 65_536])('the last of %i vertices and bones can be named', (count) => {
  const last = count - 1;
  const vertices = verticesAt(Array(count).fill([0, 0, 0]));
  vertices.boneIndices[0] = last;
  const bones = Array.from({ length: count }, (_, i) => bone('', { parent: i < last ? i + 1 : -1 }));
  const morphs = [vertexMorph('あ', [last], [1, 2, 3])];
  const { model, warnings } = reread(tinyModel({ vertices, bones, morphs, indices: Uint32Array.of(0, 1, last) }));
  expect(warnings).toEqual([]);
  expect([model.indices[2], model.vertices.boneIndices[0], model.bones[last - 1].parent]).toEqual([last, last, last]);
  expect(model.morphs).toEqual(morphs);
});

const HEADER = join(utf8('PMX\x10'), f32(2), u8(9, 1, 0, 1, 1, 1, 1, 1, 1, 77), u32(6), utf8('ミク'), zeros(12));

test('reads UTF-8 texts, an odd fourth signature byte and extra settings', () => {
  expect(readPmx(join(HEADER, zeros(36))).model.name).toBe('ミク');
});

test('a model cut off before its physics is refused, and one cut off later opens with a warning', () => {
  const bytes = writePmx({ ...fullModel(), softBodies: [] }).slice(0, -4);
  const physics = writePmx({ ...fullModel(), rigidBodies: [], joints: [], softBodies: [] }).length - 12;
  for (let length = 3; length < bytes.length; length++) {
    const read = () => readPmx(bytes.subarray(0, length));
    expect(length < physics ? refusal(read).text : read().warnings[0].text).toMatch(/cut off/);
  }
});

test('a joint that lost only its springs holds, and a body that lost its joint follows its bone', () => {
  const rigidBodies = [0, 1, 1].map((mode) => rigidBody({ mode }));
  const bytes = writePmx(tinyModel({ rigidBodies, joints: [joint(), joint({ bodyA: 1, bodyB: 2 })] }));
  const opened = [1, 24, 25].map((lost) => readPmx(bytes.slice(0, -lost)).model);
  expect(opened.map((model) => [model.joints.length, ...model.rigidBodies.map(({ mode }) => mode)])).toEqual([
    [2, 0, 1, 1],
    [2, 0, 1, 1],
    [1, 0, 1, 0],
  ]);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8])('a count larger than the file is refused in section %i', (section) => {
  const reason = refusal(() => readPmx(join(HEADER, patched(zeros(36), section * 4, u32(0x7fffffff)))));
  expect(reason).toMatchObject({ id: 'binary.badCount', values: { count: 0x7fffffff } });
});

test('a header that makes no sense is refused', () => {
  const bytes = writePmx(tinyModel());
  expect(refusal(() => readPmx(patched(bytes, 0, utf8('Pmd')))).id).toBe('pmx.notPmx');
  expect(refusal(() => readPmx(patched(bytes, 4, f32(1)))).id).toBe('pmx.version');
  expect(refusal(() => readPmx(patched(bytes, 11, u8(3)))).id).toBe('pmx.badSettings');
});

test('bad references are ignored, and every section keeps its count', () => {
  const broken = tinyModel({
    indices: Uint32Array.of(0, 1, 9, 0, 1, 2),
    materials: [material({ texture: 4 }), material({ indexCount: 30, sharedToon: true, toon: 99 })],
    bones: [
      bone('a', { parent: 9, ik: { effector: 0, iterations: 1, limitAngle: 1, links: [{ bone: 9 }, { bone: 0 }] } }),
    ],
    morphs: [vertexMorph('あ', [7, 2], [1, 1, 1, 2, 2, 2])],
    rigidBodies: [rigidBody({ bone: 5 })],
    joints: [joint()],
  });
  broken.vertices.boneIndices[0] = 3;
  const { model, warnings } = reread(broken);
  expect(flawsOf(model)).toEqual([]);
  expect([...model.indices]).toEqual([0, 0, 0, 0, 1, 2]);
  expect(model.materials).toEqual([material(), material()]);
  expect(model.bones).toMatchObject([{ parent: -1, ik: { links: [{ bone: 0 }] } }]);
  expect(model.morphs).toEqual([vertexMorph('あ', [2], [2, 2, 2])]);
  expect([model.rigidBodies, model.joints]).toMatchObject([[{ bone: -1 }], [{ bodyA: 0, bodyB: -1 }]]);
  expect(warnings.map(({ values }) => `${values.part} ${values.place}`)).toEqual([
    'faces #0',
    'materials #0 材質',
    'materials #1 材質',
    'weights #0',
    'bones #0 a',
    'morphs #0 あ',
    'rigid bodies #0 剛体',
    'joints #0 ジョイント',
  ]);
});

test('a cycle loses one link, and a parent listed after its child is no fault', () => {
  const appending = { flags: 0x100, append: { source: 3, ratio: 1 } };
  const bones = [bone('a', { parent: 1 }), bone('b', { parent: 2 }), bone('c', { parent: 1 }), bone('d', appending)];
  const morphs = [groupMorph('g', [1, 2]), groupMorph('h', [0, 2]), vertexMorph('あ', [], [])];
  const { model, warnings } = reread(tinyModel({ bones, morphs }));
  expect(model.bones.map(({ parent }) => parent)).toEqual([1, 2, -1, -1]);
  expect(model.bones[3].append.source).toBe(-1);
  expect(model.morphs.slice(0, 2)).toEqual([groupMorph('g', [1, 2]), groupMorph('h', [2])]);
  expect(ids(warnings)).toEqual(['pmx.cycles', 'pmx.cycles']);
});

test('NaN becomes 0, and a normal without a direction takes that of its face', () => {
  const broken = tinyModel({ bones: [bone('a', { position: [Number.NaN, 1, Infinity] })] });
  broken.vertices.normals.fill(Number.NaN, 0, 3);
  const { model, warnings } = reread(broken);
  expect(model.bones[0].position).toEqual([0, 1, 0]);
  expect([...model.vertices.normals.subarray(0, 3)]).toEqual([0, 0, -1]);
  expect(warnings.map(({ text }) => text)).toEqual([
    "2 invalid numbers in this model's bones were set to 0, the first in #0 a.",
    '1 normal of zero length was recomputed from the faces, at vertex #0.',
  ]);
});

const NOWHERE = [Number.NaN, Number.NaN, Number.NaN];
const withSpareVertex = () => {
  const vertices = verticesAt([[0, 0, 0], [0, 1, 0], [1, 0, 0], NOWHERE], 1);
  vertices.normals.fill(Number.NaN, 9);
  vertices.extraUvs[0].fill(Number.NaN);
  vertices.boneIndices[1] = 9;
  return vertices;
};

test.each([
  ['a bone that appends from itself', { bones: [bone('a', { flags: 0x100, append: { source: 0, ratio: 1 } })] }],
  ['a bone that is its own parent', { bones: [bone('a', { parent: 0, tail: 7 })] }],
  ["a bone's tail and axes", { bones: [bone('a', { tail: NOWHERE, localAxes: { x: NOWHERE, z: NOWHERE } })] }],
  ['a hidden tip', { bones: [bone('a'), bone('tip', { parent: 0, flags: 0, position: NOWHERE })] }],
  ['what no face uses', { vertices: withSpareVertex(), morphs: [vertexMorph('あ', [3], NOWHERE)] }],
  ['a sphere map that is off', { materials: [material({ sphereTexture: 5, sphereMode: 0 })] }],
  [
    'a row of nothing',
    { displayGroups: [{ name: '', englishName: '', special: false, items: [{ kind: 'bone', index: 9 }] }] },
  ],
  [
    'upright bodies and joints',
    {
      rigidBodies: [
        rigidBody({ mode: 0, mass: Number.NaN }),
        rigidBody({ mode: 1, shape: 2, rotation: NOWHERE, size: [1, 1, Number.NaN] }),
      ],
      joints: [joint({ rotation: NOWHERE })],
    },
  ],
])('%s: the repair cannot show, and is not reported', (_, fields) => {
  const { model, warnings } = reread(tinyModel(fields));
  expect([warnings, flawsOf(model), allFinite(model)]).toEqual([[], [], true]);
});

test('invalid numbers that can show are reported by part and place', () => {
  const broken = tinyModel({
    morphs: [vertexMorph('あ', [1], NOWHERE)],
    rigidBodies: [rigidBody({ mode: 1, position: NOWHERE })],
  });
  broken.vertices.positions[7] = Infinity;
  expect(reread(broken).warnings.map(({ values }) => values)).toEqual([
    { part: 'vertices', count: 1, place: '#2' },
    { part: 'morphs', count: 3, place: '#0 あ' },
    { part: 'rigid bodies', count: 3, place: '#0 剛体' },
  ]);
});
