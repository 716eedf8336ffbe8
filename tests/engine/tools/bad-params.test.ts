import { afterEach, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { prepareEdit } from '../../../engine/tools/apply-edit.ts';
import { EDITS } from '../../../engine/tools/registry.ts';
import ja from '../../../renderer/base/locales/ja.ts';
import { showError, switchLanguage } from '../../../renderer/base/translation/translate.ts';

const BAD_VALUES = [undefined, null, Number.NaN, -1e39, 1e39, -1, 0.5, '', [], [9, 1], [-1e39, 0, 0], {}];

function refusal(edit, given) {
  try {
    prepareEdit(edit, given, {});
  } catch (error) {
    return showError(error);
  }
}

afterEach(() => switchLanguage('en', {}));

test('a bad value is refused with the name of its field, or else of its edit', () => {
  expect(refusal(EDITS['keys.reduce'], { tolerance: -1e39 })).toMatch(
    /^Tolerance: The value must be at least [\d.]+\.$/,
  );
  expect(refusal(EDITS['keys.scale'], { kind: 'bone', add: [-1e39] })).toBe(
    `${EDITS['keys.scale'].label}: The value is too far from zero to be stored.`,
  );
});

test('every bad value of every parameter of every edit is refused in the language of the window', () => {
  switchLanguage('ja', ja);
  const shown = new Set();
  for (const edit of Object.values(EDITS)) {
    for (const [name, field] of Object.entries(edit.params.shape ?? {})) {
      // Each is checked alone, since only the first bad field is reported.
      const alone = { ...edit, params: z.object({ [name]: field }) };
      for (const value of BAD_VALUES) if (!field.safeParse(value).success) shown.add(refusal(alone, { [name]: value }));
    }
  }
  expect(shown.size).toBeGreaterThan(300);
  expect([...shown].filter((text) => !/^[^:]*[^ -~][^:]*: [^ -~]/.test(text) || /undefined|e\+\d/.test(text))).toEqual(
    [],
  );
});
