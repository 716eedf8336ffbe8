import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../formats/base/limits.ts';
import { InputError } from '../../formats/base/message.ts';
import { describeUnknown, detectKind } from '../../formats/detect/detect-kind.ts';
import { f32, join, refusal, u8, u32, utf8 } from './fixtures/bytes.ts';
import { allFinite, flawsOf } from './fixtures/model-flaws.ts';
import { READERS, SAMPLES } from './fixtures/samples.ts';

const NASTY = [u8(0), u8(0xff), u8(0x7f), u32(-1), u32(0x7fffffff), u32(0), u32(1), f32(Number.NaN), f32(3e38)];
const WORDS = ['{', '}', '"', '\n', '-1', '1e38', '1e999', '99999999', '//', 'nan'].map(utf8);

const edits = fc.array(
  fc.record({
    how: fc.constantFrom('overwrite', 'overwrite', 'overwrite', 'overwrite', 'insert', 'remove', 'cut'),
    where: fc.noBias(fc.nat(1e6)),
    patch: fc.oneof(
      fc.constantFrom(...NASTY),
      fc.constantFrom(...WORDS),
      fc.uint8Array({ minLength: 1, maxLength: 3 }),
    ),
  }),
  { minLength: 1, maxLength: 3 },
);

function edited(bytes, { how, where, patch }) {
  const at = where % (bytes.length + 1);
  if (how === 'cut') return bytes.subarray(0, at);
  const rest = bytes.subarray(how === 'insert' ? at : at + patch.length);
  return join(bytes.subarray(0, at), how === 'remove' ? [] : patch, rest);
}

test.each(SAMPLES)('a damaged %s file gives something sound, or one line of ours', (kind, sample) => {
  const outcomes = new Set();
  const property = fc.property(edits, (list) => {
    const bytes = list.reduce(edited, sample);
    if (detectKind(bytes) === 'unknown') expect(describeUnknown(bytes).text).toMatch(/\.$/);
    try {
      const result = READERS[kind](bytes);
      expect(allFinite(result)).toBe(true);
      if (result.model) expect(flawsOf(result.model)).toEqual([]);
      outcomes.add('opened');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^.{10,200}$/);
      outcomes.add('refused');
    }
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
  expect(outcomes.size).toBe(2);
});

test('every reader refuses an empty file, and all but the archive one a file past the limit', () => {
  // Never written to, so it takes no real memory.
  const huge = new Uint8Array(LIMITS.fileBytes + 1);
  for (const [kind, read] of Object.entries(READERS)) {
    expect(refusal(() => read(u8())).id).toBe('binary.empty');
    if (kind !== 'zip') expect(refusal(() => read(huge)).text).toBe('The file is 513 MiB, and the limit is 512 MiB.');
  }
});
