import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readKana } from '../../../../../engine/tools/lips/text/kana.ts';
import { spreadLines } from '../../../../../engine/tools/lips/text/spread-lines.ts';
import type { LyricLine } from '../../../../../formats/lyrics/lyrics.ts';

const EIGHT = 'あかさたなまやら';
const inSeconds = (lines: LyricLine[], sung?: [number, number][]) =>
  spreadLines(lines, (line) => readKana(line), sung).map(({ start, end }) => [start / 30, end / 30]);

test("a line before a break keeps the song's pace, and dense lines leave a breath", () => {
  const spans = inSeconds([0, 2, 4, 30, 32].map((start) => ({ text: EIGHT, start })));
  expect(spans[8][0]).toBe(2);
  expect(spans[7][1]).toBeCloseTo(1.76);
  expect(spans[23][1]).toBeCloseTo(6, 1);
  expect(spans[39][1]).toBeCloseTo(34, 1);
});

test('the last syllable and a long vowel are held, and a comma is a pause', () => {
  const spans = inSeconds([{ text: 'あかーさ、たな', start: 0, end: 2 }, { text: 'ら' }]);
  const lengths = spans.map(([from, to]) => to - from);
  expect(spans).toHaveLength(5);
  expect(Math.min(lengths[1], lengths[4])).toBeGreaterThan(lengths[0] * 1.5);
  expect(spans[3][0]).toBeGreaterThan(spans[2][1]);
  expect(spans[4][1]).toBe(2);
});

test('word marks are followed, unless they run backwards', () => {
  const marks = [1.2, 2, 0.5].map((time, index) => ({ at: index * 2, time }));
  const spans = inSeconds([{ text: 'あかさたなま', start: 1, end: 3, marks }]);
  expect([spans[0][0], spans[2][0], spans[5][1]]).toEqual([1.2, 2, 3]);
});

test('a line is sung where a voice is heard, if there is room for it there', () => {
  const lines = [{ text: EIGHT, start: 0 }];
  const heard = (...edges: number[]) =>
    edges.flatMap((from, index): [number, number][] => (index % 2 ? [] : [[from, edges[index + 1]]]));
  const spans = inSeconds(lines, heard(0.5, 1.5, 2, 3.25, 10, 12));
  expect([spans[0][0], spans[3][1], spans[4][0], spans[7][1]]).toEqual([0.5, 1.5, 2, 3.25]);
  expect(inSeconds(lines, heard(0, 0.2))).toEqual(inSeconds(lines));
});

test('whatever the times, syllables are in order and never overlap', () => {
  const time = fc.nat(2000).map((hundredths) => hundredths / 100);
  const marks = fc.array(fc.record({ at: fc.nat(9), time }));
  const line = fc.record({ text: fc.constantFrom('', 'あ', 'あ、か', EIGHT), start: time, end: time, marks });
  fc.assert(
    fc.property(fc.array(line), fc.array(fc.tuple(time, time)), (lines, sung) =>
      inSeconds(lines, sung).every(([from, to], index, all) => to > from && from >= (all[index - 1]?.[1] ?? 0)),
    ),
  );
});
