import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { checkValue } from '../../formats/base/check-value.ts';
import { SOURCES } from '../support/sources.ts';

const check = (field, value) => () =>
  checkValue(z.object({ a: field }), { a: value }, (path, cause) => new Error(`${path}: ${cause.text}`));

test.each([
  [z.number(), undefined, 'The value is missing.'],
  [z.number(), Number.NaN, 'The value must be a finite number.'],
  [z.int(), 1.5, 'The value must be a whole number.'],
  [z.int(), 1e20, 'The value is too far from zero to be stored.'],
  [z.number().check(z.minimum(-3.4e38)), -1e39, 'The value is too far from zero to be stored.'],
  [z.number().check(z.minimum(1)), 0, 'The value must be at least 1.'],
  [z.number().check(z.maximum(8192)), 9000, 'The value must be at most 8,192.'],
  [z.number().check(z.positive()), 0, 'The value must be more than 0.'],
  [z.number().check(z.lt(1)), 1, 'The value must be less than 1.'],
  [z.string().check(z.minLength(1)), '', 'The value is too short.'],
  [z.array(z.int()).check(z.maxLength(1)), [1, 2], 'The value is too long.'],
  [z.enum(['slow', 'fast']), 'medium', 'The value must be one of these: slow, fast.'],
  [z.boolean(), 'yes', 'The value is not valid here.'],
])('refusal %# names the field and says why', (field, value, text) => {
  expect(check(field, value)).toThrow(new Error(`a: ${text}`));
});

test("only checkValue looks at zod's issues, so none of its texts can be shown", () => {
  const readers = [...SOURCES].filter(([, source]) => /\.issues\b|prettifyError|zod\/locales/.test(source));
  expect(readers.map(([file]) => file)).toEqual(['formats/base/check-value.ts']);
});
