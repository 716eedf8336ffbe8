import { expect, test } from 'vitest';
import { glowingOn } from '../../../../engine/tools/look/glowing-on.ts';

const modelOf = (...names) => ({ materials: names.map((name) => ({ name })) });

test('ticks follow their materials by name, and equal names by their order', () => {
  const old = modelOf('skin', 'lamp', 'lamp', 'eye');
  expect(glowingOn(modelOf('hat', 'eye', 'lamp', 'skin', 'lamp'), old, [2, 3])).toEqual([1, 4]);
  expect(glowingOn(modelOf('hat'), old, [0])).toBeUndefined();
  expect(glowingOn(old, undefined, [0])).toBeUndefined();
});

test('materials that are only numbered go by their colour', () => {
  const coloured = (...reds) => ({
    materials: reds.map((red, at) => ({ name: `材質${at + 1}`, diffuse: [red, 0, 0, 1] })),
  });
  expect(glowingOn(coloured(0.2, 0.3, 1), coloured(0.2, 1), [1])).toEqual([2]);
  expect(glowingOn(coloured(0.5, 0.6), coloured(0.2, 1), [1])).toBeUndefined();
});
