import { expect, test } from 'vitest';
import { formatCount } from '../../../../renderer/base/translation/translate.ts';

test('a number that was rounded to zero has no sign', () => {
  expect([Math.ceil(-0.1), -1, 1200].map(formatCount)).toEqual(['0', '-1', '1,200']);
});
