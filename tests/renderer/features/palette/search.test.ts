import { expect, test } from 'vitest';
import ja from '../../../../renderer/base/locales/ja.ts';
import { MMD_WORDS } from '../../../../renderer/features/palette/mmd-words.ts';
import { matcher } from '../../../../renderer/ui/matches.ts';

test('a typed apostrophe finds a printed one', () => {
  expect(matcher("video's")('Use the video’s sound as the song')).toBe(true);
});

test("MMD's words belong to commands that exist", () => {
  expect(Object.keys(MMD_WORDS).filter((id) => !(`command.${id}` in ja))).toEqual([]);
});
