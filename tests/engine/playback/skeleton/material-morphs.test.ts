import { expect, test } from 'vitest';
import {
  createMorphedMaterials,
  MATERIAL_ROW,
  MaterialColumn,
  morphMaterials,
} from '../../../../engine/playback/skeleton/material-morphs.ts';

const all = (value) => ({
  diffuse: [value, value, value, value],
  specular: [value, value, value],
  specularPower: value,
  ambient: [value, value, value],
  edgeColor: [value, value, value, value],
  edgeSize: value,
  textureTint: [value, value, value, value],
  sphereTint: [value, value, value, value],
  toonTint: [value, value, value, value],
});
const morph = (operation, value, material = 0) => ({
  kind: 'material',
  entries: [{ material, operation, ...all(value) }],
});
const row = (column, material, from = 0, to = MaterialColumn.textureTint) => [
  ...new Set(column.subarray(material * MATERIAL_ROW + from, material * MATERIAL_ROW + to)),
];

function morphed(morphs, ...frames) {
  const model = { materials: [all(2), all(4)], morphs };
  const out = createMorphedMaterials(model);
  for (const weights of frames) morphMaterials(model, Float32Array.from(weights), out);
  return out;
}

test('a property is base * mul + add, whatever the order of the morphs', () => {
  const morphs = [morph('add', 1), morph('multiply', 0)];
  expect(row(morphed(morphs, [0.5, 0.75]).values, 0)).toEqual([1]);
  expect(row(morphed(morphs.toReversed(), [0.75, 0.5]).values, 0)).toEqual([1]);
  expect(row(morphed(morphs, [0.5, 0.75]).values, 1)).toEqual([4]);
});

test('material -1 means every material, on top of their own entries', () => {
  const { values } = morphed([morph('multiply', 3, -1), morph('multiply', 0.5, 1), morph('add', 1, -1)], [1, 1, 1]);
  expect([row(values, 0), row(values, 1)]).toEqual([[7], [7]]);
});

test('weights are not clamped', () => {
  expect(row(morphed([morph('multiply', 2), morph('add', 1)], [2, -1]).values, 0)).toEqual([5]);
});

test('tints keep their multiplier and addend apart', () => {
  const { multipliers, addends } = morphed([morph('multiply', 0), morph('add', 0.5, -1)], [0.25, 0.5]);
  expect(row(multipliers, 0, MaterialColumn.textureTint, MATERIAL_ROW)).toEqual([0.75]);
  expect(row(addends, 0, MaterialColumn.textureTint, MATERIAL_ROW)).toEqual([0.25]);
});

test('each frame starts from rest', () => {
  expect(morphed([morph('add', 1, -1), morph('multiply', 0)], [1, 1], [0, 0])).toEqual(morphed([]));
});

test('each property has its own columns', () => {
  const fields = { diffuse: [1, 2, 3, 4], specular: [5, 6, 7], specularPower: 8, ambient: [9, 10, 11], edgeSize: 12 };
  const material = { ...all(0), ...fields, edgeColor: [13, 14, 15, 16] };
  const model = {
    materials: [material],
    morphs: [{ kind: 'material', entries: [{ ...material, material: 0, operation: 'add' }] }],
  };
  const out = createMorphedMaterials(model);
  morphMaterials(model, Float32Array.of(1), out);
  expect(row(out.values, 0)).toEqual(Array.from({ length: 16 }, (_, column) => 2 * (column + 1)));
});
