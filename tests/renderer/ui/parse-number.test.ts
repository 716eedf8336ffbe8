import { expect, test } from 'vitest';
import { formatNumber, parseNumberEntry } from '../../../renderer/ui/parse-number.ts';

test.each([
  ['1.5', 1.5],
  ['1,5', 1.5],
  ['１２．５', 12.5],
  ['ー３', -3],
  ['−4', -4],
  [' 450° ', 450],
  ['.5e1', 5],
  ['+=2', 12],
  ['＋＝２', 12],
  ['-=2,5', 7.5],
  ['*=-2', -20],
  ['/=4', 2.5],
])('%s turns 10 into %f', (entry, result) => {
  const { multiply, add } = parseNumberEntry(entry);
  expect(10 * multiply + add).toBe(result);
});

test.each(['', 'abc', '1.2.3', '/=0', '1e999', '0x10', '+='])('"%s" is refused', (entry) => {
  expect(parseNumberEntry(entry)).toBeUndefined();
});

test('a number shows its sign, unless it shows as zero', () => {
  expect([-0.001, -0.01, -10].map((value) => formatNumber(value, 2))).toEqual(['0.00', '-0.01', '-10.00']);
});
