import { expect, test } from 'vitest';
import { linesOf } from '../../../renderer/editor/view/ink.ts';

const lengthOf = (line: string) => line.length;

test('a label that is wider than the picture breaks between words, and never before punctuation', () => {
  expect(linesOf('Drag the sun.', 13, lengthOf)).toEqual(['Drag the sun.']);
  expect(linesOf('Drag the sun. It shines.', 12, lengthOf)).toEqual(['Drag the', 'sun. It', 'shines.']);
  expect(linesOf('太陽をドラッグ。', 7, lengthOf)).toEqual(['太陽を', 'ドラッグ。']);
});
