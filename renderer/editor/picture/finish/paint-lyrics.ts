import type { Lyrics, TypeLanguage } from '../../../../engine/document/finish.ts';
import { clamp } from '../../../../engine/math/numbers.ts';
import {
  type LyricLine,
  type LyricPiece,
  textOf,
  withPhraseEnds,
} from '../../../../engine/playback/finish/lyric-lines.ts';
import { fadedOpacity } from '../../../../engine/playback/finish/veils.ts';
import { memoizeLast } from '../../../../formats/base/memoize.ts';
import type { Size } from '../../../ui/canvas.tsx';
import { languageOf } from './fonts.ts';
import { type Context, cornerOf, layOut, paintBlock } from './text-block.ts';

/** In frames: how long a line takes to appear, and the longest that the highlight takes to cross one character. */
const [FADE, LONGEST_WIPE] = [3, 20];

function sungLength(pieces: readonly LyricPiece[], frame: number): number {
  const sungOf = (start: number, end: number, { length }: string): number =>
    length * clamp((frame - start) / Math.min(end - start, LONGEST_WIPE * length), 0, 1);
  return pieces.reduce((sum, { start, end, text }) => sum + sungOf(start, end, text), 0);
}

/** All the lines tell the language, since one line may have no kana. */
const languageOfAll = memoizeLast((all: readonly LyricLine[], chosen?: TypeLanguage) =>
  languageOf(all.map(({ text }) => text).join(''), chosen),
);

/** Further lanes stack towards the middle of the picture. */
export function paintLyrics(
  context: Context,
  page: Size,
  { style, language: chosen }: { readonly style: Lyrics; readonly language?: TypeLanguage },
  all: readonly LyricLine[],
  frame: number,
): void {
  const shown = all.filter(({ start, end }) => start <= frame && frame < end).sort((a, b) => a.lane - b.lane);
  const language = languageOfAll(all, chosen);
  const opacity = context.globalAlpha;
  let [offset, lane] = [0, 0];
  for (const line of shown) {
    const pieces = withPhraseEnds(line.pieces);
    const block = layOut(context, page, textOf(pieces), style, language);
    const [x, y] = cornerOf(page, block);
    offset += ((line.lane - lane) * block.height) / block.rows.length;
    context.globalAlpha = opacity * fadedOpacity(line, FADE, frame);
    const highlight = style.highlight && { color: style.highlight, length: sungLength(pieces, frame) };
    paintBlock(context, block, [x, style.y < 0.5 ? y + offset : y - offset], highlight);
    [offset, lane] = [offset + block.height, line.lane + 1];
  }
}
