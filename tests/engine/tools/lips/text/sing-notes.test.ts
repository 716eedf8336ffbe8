import { expect, test } from 'vitest';
import { singNotes } from '../../../../../engine/tools/lips/text/sing-notes.ts';
import type { ScoreNote } from '../../../../../formats/score/score.ts';

/** Notes of one second each. */
const sung = (...notes: (string | Partial<ScoreNote>)[]) =>
  singNotes(
    notes.map((note, start) => ({
      start,
      end: start + 1,
      lyric: '',
      ...(typeof note === 'string' ? { lyric: note } : note),
    })),
  );
const sing = async (...notes: Parameters<typeof sung>) => (await sung(...notes)).syllables;
const shown = async (...notes: Parameters<typeof sing>) =>
  (await sing(...notes)).map(({ text, vowel, start, end }) => `${text}:${vowel} ${start}-${end}`).join(', ');

test('a scale is the same in kana and in romaji', async () => {
  const shapes = async (scale: string) =>
    (await sing(...scale.split(' '))).map(({ text: _, written: __, ...rest }) => rest);
  const kana = await shapes('ど れ み ふぁ そ ら し ど');
  expect(kana.map(({ vowel }) => vowel).join('')).toBe('oeiaoaio');
  expect(await shapes('do re mi fa so ra si do')).toEqual(kana);
  expect(await shapes('Do Re Mi Fa Sol La Ti Do')).toEqual(kana);
});

test('a lyric that cannot be read is sung as あ with a warning, and a note without one needs none', async () => {
  const { syllables, warnings } = await sung('み', '★', '', 'ー', '★', '♪');
  expect(syllables.map(({ vowel }) => vowel).join('')).toBe('iaaaa');
  expect(warnings.map(({ values }) => values)).toEqual([{ count: 3, words: '★, ♪' }]);
  expect((await sung('み', '', 'ー', 'っ')).warnings).toEqual([]);
});

test('morae share a note, and っ ends in silence', async () => {
  expect(await shown('らん', 'あい', 'かっ', 'i', 'っ')).toBe(
    'ら:a 0-26, ん:n 26-30, あ:a 30-45, い:i 45-60, かっ:a 60-86, i:i 90-146',
  );
});

test('a vowel is held, or sung anew after a rest', async () => {
  expect(await shown('み', { holds: true }, 'ー', { holds: true, start: 3.5 })).toBe('み:i 0-90, :i 105-120');
});

test('a word is read whole, however its notes share it', async () => {
  const [next, hold] = [{ continuesWord: true }, { holds: true }];
  const parts = 'beau:u 0-30, ti:i 30-60, ful:u 60-90';
  expect(await shown('beau-', 'ti-', 'ful')).toBe(parts);
  expect(await shown('beau', { ...next, lyric: 'ti' }, { ...next, lyric: 'ful' })).toBe(parts);
  expect(await shown('beautiful', next, next)).toBe(parts);
  expect(await shown('window', hold, next, next)).toBe('win:i 0-60, dow:o 60-120');
  expect(await shown('银', '行')).toBe('银:i 0-30, 行:a 30-60');
});

test('a missing or unknown lyric is sung as "a"', async () => {
  expect(await shown('', '?!', 'окно')).toBe(':a 0-30, ?!:a 30-60, окно:a 60-90');
});
