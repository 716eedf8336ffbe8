import { OVERLAY } from '../../ui/colors.ts';
import { pixelRatio } from '../../ui/scale.ts';
import type { Point } from './screen.ts';

const HALO = 'rgb(14 16 20 / 55%)';

export function pathOf(lines: Iterable<readonly Point[]>): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    for (const [index, [x, y]] of line.entries()) path[index === 0 ? 'moveTo' : 'lineTo'](x, y);
  }
  return path;
}

export function addCircle(path: Path2D, [x, y]: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Strokes a path with a dark outline, so that it shows on any background. */
export function ink(
  context: CanvasRenderingContext2D,
  path: Path2D,
  color: string,
  width: number,
  fill?: string,
): void {
  Object.assign(context, { lineJoin: 'round', lineCap: 'round', strokeStyle: HALO, lineWidth: width + 1.6 });
  context.stroke(path);
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  Object.assign(context, { strokeStyle: color, lineWidth: width });
  context.stroke(path);
}

const LINE_HEIGHT = 16;

/** Breaks a text between words into lines that are no wider than `room`. Punctuation stays with the word before it. */
export function linesOf(text: string, room: number, widthOf: (line: string) => number): string[] {
  if (widthOf(text) <= room) return [text];
  const words: string[] = [];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text))
    words.push(isWordLike ? segment : (words.pop() ?? '') + segment);
  const lines: string[] = [];
  for (const word of words) {
    const fits = lines.length > 0 && widthOf((lines.at(-1) + word).trimEnd()) <= room;
    lines.push(fits ? lines.pop() + word : word);
  }
  return lines.map((line) => line.trimEnd());
}

/** Draws a label to the right of the point, kept inside the canvas. */
export function paintLabel(
  context: CanvasRenderingContext2D,
  text: string,
  [x, y]: Point,
  color: string = OVERLAY.text,
): void {
  const [across, down] = [context.canvas.width / pixelRatio(), context.canvas.height / pixelRatio()];
  const widthOf = (line: string): number => context.measureText(line).width + 12;
  const lines = linesOf(text, across - 4, widthOf);
  const [width, height] = [Math.max(...lines.map(widthOf)), lines.length * LINE_HEIGHT + 4];
  const left = Math.max(2, Math.min(x, across - width - 2));
  const top = Math.max(2, Math.min(y - 10, down - height - 2));
  context.fillStyle = 'rgb(20 22 26 / 90%)';
  context.beginPath();
  context.roundRect(left, top, width, height, 4);
  context.fill();
  context.fillStyle = color;
  for (const [at, line] of lines.entries()) context.fillText(line, left + 6, top + 10.5 + at * LINE_HEIGHT);
}
